"""Finds which group of a pool each face can have come from, when faces are given in any order."""

from collections.abc import Sequence
from typing import NamedTuple

from .effort import Work
from .groups import Group
from .runs import chain_runs, exploded_counts, face_runs, hidden_faces, kept_exploded_counts, meets, merged

_SHARE_STEPS = 20  # what it costs to give one face to one group


class _Share(NamedTuple):
    """What one group has been given so far."""

    stood: int = 0
    exploded: int = 0
    hidden: tuple[bool, bool] = (True, True)


def group_faces(group: Group[int], work: Work) -> list[tuple[int, int]]:
    standing, exploding = face_runs(group)
    return chain_runs(group, work) if group.compounds else merged(standing + exploding)


def matched(groups: Sequence[Group[int]], faces: Sequence[int], are_kept: bool, work: Work) -> tuple[int, ...] | None:
    """The group of each face, or None if they cannot be all the dice or, with `are_kept`, the kept ones."""
    runs = [group_faces(group, work) for group in groups]
    states: dict[tuple[_Share, ...], tuple[int, ...]] = {(_Share(),) * len(groups): ()}
    for face in faces:
        fitting = [index for index in range(len(groups)) if meets(runs[index], face, face)]
        work.spend(len(states) * len(fitting) * (len(groups) + _SHARE_STEPS))
        following: dict[tuple[_Share, ...], tuple[int, ...]] = {}
        for shares, owners in states.items():
            for index in fitting:
                share = _with_face(groups[index], shares[index], face)
                if share.stood <= groups[index].count:
                    following.setdefault((*shares[:index], share, *shares[index + 1 :]), (*owners, index))
        states = following
    for shares, owners in states.items():
        if all(_is_whole(group, share, are_kept) for group, share in zip(groups, shares, strict=True)):
            return owners
    return None


def _with_face(group: Group[int], share: _Share, face: int) -> _Share:
    if not (group.explode and group.adds_dice):
        return _Share(share.stood + 1)
    standing, exploding = hidden_faces(group, face)
    hidden = (share.hidden[0] and standing, share.hidden[1] and exploding)
    if group.explode.holds(face):
        return _Share(share.stood, share.exploded + 1, hidden)
    return _Share(share.stood + 1, share.exploded, hidden)


def _is_whole(group: Group[int], share: _Share, are_kept: bool) -> bool:
    if not (group.keep and are_kept):
        return share.exploded in exploded_counts(group, share.stood) if group.adds_dice else share.stood == group.count
    kept = len(group.keep.places(group.count))
    if not group.adds_dice or share.stood + share.exploded == 0:
        return share.stood == kept
    return share.exploded in kept_exploded_counts(group, share.stood, *share.hidden)

"""Odds that depend on the order of the dice, found a face at a time: how many dice show it, and how many are left?

The method is from Liu, "Icepool: Efficient Computation of Dice Pool Probabilities".
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import comb
from typing import NamedTuple

from .effort import Work
from .parts import Part
from .sums import Weights, add_shifted, uniform_ways

_MOVE_STEPS = 10  # what it costs to work out one way of going on


class Tally(NamedTuple):
    """What a kept face adds to the outcome: wherever it lies, and in each place from the top and from the bottom."""

    anywhere: dict[int, int]
    from_top: Sequence[dict[int, int]] = ()
    from_bottom: Sequence[dict[int, int]] = ()


Hand = tuple[int, int, int, int]
"""What a part has yet to show: dice that stand, dice that explode, how many to skip, and how many then to keep."""
_DONE: Hand = (0, 0, 0, 0)
States = dict[tuple[tuple[Hand, ...], int], Weights]
"""The outcomes so far, by each part's hand and the number of places filled."""


def dealt(parts: Sequence[Part], tally: Tally, work: Work) -> Weights:
    return _Dealer(parts, tally, work).deal()


class _Dealer:
    def __init__(self, parts: Sequence[Part], tally: Tally, work: Work) -> None:
        self.parts = parts
        self.work = work
        self.bits = sum([part.bits for part in parts])
        self.anywhere = tally.anywhere
        # Start from the end that matters, so as to stop as soon as it is settled.
        if tally.from_top or tally.from_bottom:
            self.descends = bool(tally.from_top)
        else:
            self.descends = all(part.keep is None or part.keep.favors_high for part in parts)
        self.near, self.far = (tally.from_top, tally.from_bottom) if self.descends else (tally.from_bottom, ())
        self.reads_all = bool(self.far) or any(self.anywhere.values())
        self.undealt = [[sum(part.standing.values()), sum(part.exploding.values())] for part in parts]

    def deal(self) -> Weights:
        states = self.first_states()
        for faces in self.alike_faces():
            for index, part in enumerate(self.parts):
                for stock, weights in enumerate((part.standing, part.exploding)):
                    if weight := sum([weights.get(face, 0) for face in faces]):
                        self.undealt[index][stock] -= weight
                        states = self.after(states, faces[0], index, stock, weight)
        outcomes: Weights = {}
        for weights in states.values():
            add_shifted(outcomes, weights, 0, 1)
        return outcomes

    def alike_faces(self) -> list[list[int]]:
        """The faces in order. Neighbours that add the same are dealt as one."""
        faces = sorted(
            {face for part in self.parts for face in (*part.standing, *part.exploding)}, reverse=self.descends
        )
        places = [self.anywhere, *self.near, *self.far]
        if len(places) == 1 and not any(part.keep for part in self.parts):
            faces.sort(key=self.anywhere.__getitem__)
        return [list(alike) for _, alike in groupby(faces, lambda face: [place[face] for place in places])]

    def first_states(self) -> States:
        starts: dict[tuple[Hand, ...], int] = {(): 1}
        for index in range(len(self.parts)):
            hands = self.first_hands(index)
            self.work.spend(len(starts) * len(hands) * _MOVE_STEPS, self.bits)
            starts = {(*before, hand): ways * more for before, ways in starts.items() for hand, more in hands.items()}
        return {(hands, 0): {0: ways} for hands, ways in starts.items()}

    def first_hands(self, index: int) -> dict[Hand, int]:
        part = self.parts[index]
        hands: dict[Hand, int] = {}
        for standing, exploding, ways in self.sizes(part):
            count = standing + exploding
            kept = part.keep.places(count) if part.keep else range(count)
            skip = kept.start if self.descends else count - kept.stop
            hand = (standing, exploding, skip, len(kept) if self.reads_all else min(len(kept), len(self.near)))
            if not hand[3]:
                hand, ways = _DONE, ways * self.any_way(index, 0, standing) * self.any_way(index, 1, exploding)
            hands[hand] = hands.get(hand, 0) + ways
        return hands

    def sizes(self, part: Part) -> Iterator[tuple[int, int, int]]:
        """How many dice can stand and explode, and in how many orders. Rolls not made count as any face."""
        if not part.depth:
            yield part.dice, 0, 1
            return
        chain, one_roll = part.depth + 1, part.one_roll
        self.work.spend(part.dice * part.dice * chain * _MOVE_STEPS // 2, self.bits)
        for standing in range(part.dice + 1):
            endless = part.dice - standing
            choices = comb(part.dice, endless)
            for exploding, orders in enumerate(uniform_ways(standing, chain, self.work), endless * chain):
                yield standing, exploding, choices * orders * one_roll ** (part.dice * chain - standing - exploding)

    def any_way(self, index: int, stock: int, dice: int, more: int = 0) -> int:
        """The ways for dice to show faces that are not dealt yet, and faces of `more` weight."""
        weight = self.undealt[index][stock] + more
        return comb(weight, dice) if self.parts[index].is_deck else int(weight**dice)

    def moves(self, hand: Hand, index: int, stock: int, weight: int) -> list[tuple[Hand, int, int]]:
        """For each number of dice that can show the face: the next hand, how many are kept, and the ways."""
        left, other, skip, keep = hand[stock], hand[1 - stock], hand[2], hand[3]
        if not left:
            return [(hand, 0, 1)]
        is_deck, undealt = self.parts[index].is_deck, self.undealt[index][stock]
        counts = range(0 if undealt else left, min(left + 1, skip + keep))
        self.work.spend((len(counts) + 1) * _MOVE_STEPS, self.bits)
        moves: list[tuple[Hand, int, int]] = []
        enough = self.any_way(index, stock, left, weight) if left >= skip + keep else 0
        for count in counts:
            if is_deck and (count > weight or left - count > undealt):
                continue
            ways = comb(weight, count) if is_deck else comb(left, count) * weight**count
            kept = max(count - skip, 0)
            standing, exploding = (other, left - count) if stock else (left - count, other)
            moves.append(((standing, exploding, max(skip - count, 0), keep - kept), kept, ways))
            if enough:
                enough -= ways * self.any_way(index, stock, left - count)
        if enough:  # all the ways that fill the hand's places end alike
            moves.append((_DONE, keep, enough * self.any_way(index, 1 - stock, other)))
        return moves

    def after(self, states: States, face: int, index: int, stock: int, weight: int) -> States:
        """Deals one face to one part."""
        known = {hand: self.moves(hand, index, stock, weight) for hand in {hands[index] for hands, _ in states}}
        steps = sum([len(known[hands[index]]) * (len(each) + _MOVE_STEPS) for (hands, _), each in states.items()])
        self.work.spend(steps, self.bits)
        anywhere, near, far = self.anywhere[face], _running(self.near, face), _running(self.far, face)
        following: States = {}
        for (hands, filled), weights in states.items():
            to_keep = sum([hand[3] for hand in hands])
            for hand, kept, ways in known[hands[index]]:
                now_filled = min(filled + kept, len(self.near))
                shift = kept * anywhere + near[now_filled] - near[filled]
                if self.far:
                    shift += far[min(to_keep, len(self.far))] - far[min(to_keep - kept, len(self.far))]
                state = ((*hands[:index], hand, *hands[index + 1 :]), now_filled)
                if now_filled == len(self.near) and not self.reads_all:
                    for each, (standing, exploding, _, _) in enumerate(state[0]):
                        ways *= self.any_way(each, 0, standing) * self.any_way(each, 1, exploding)
                    state = ((_DONE,) * len(hands), now_filled)
                add_shifted(following.setdefault(state, {}), weights, shift, ways)
        return following


def _running(places: Sequence[dict[int, int]], face: int) -> list[int]:
    """What the face adds by filling the first 0, 1, 2... of the places."""
    sums = [0]
    for place in places:
        sums.append(sums[-1] + place[face])
    return sums

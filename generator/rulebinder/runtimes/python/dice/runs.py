"""Which totals dice can show, as runs `(low, high)` of whole numbers. No weights are needed for that."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import product
from math import inf

from .effort import Work
from .groups import Group

Runs = list[tuple[int, int]]
_RUN_STEPS = 10  # what it costs to make and sort one run


def face_runs(group: Group[int]) -> tuple[Runs, Runs]:
    """The faces that stand, and those that explode."""
    if group.kind == "digits":
        tens = [int("".join(digits)) * 10 for digits in product("123456", repeat=len(str(group.sides)) - 1)]
        return [(ten + 1, ten + 6) for ten in tens], []
    low, high = group.ends
    if not group.explode:
        return [(low, high)], []
    first = low if group.explode.holds(low) else group.explode.number
    last = high if group.explode.holds(high) else group.explode.number
    return [(start, end) for start, end in ((low, first - 1), (last + 1, high)) if start <= end], [(first, last)]


def chain_runs(group: Group[int], work: Work) -> Runs:
    """The totals of one die with all its explosions."""
    standing, exploding = face_runs(group)
    chain = merged(standing + exploding)
    for _ in range(group.depth):
        chain = merged(standing + added(exploding, chain, work))
    return chain


def group_ends(group: Group[int]) -> tuple[int, int]:
    """Its lowest and highest total, before its multiplier."""
    if group.adds_dice and group.keep:
        ends = [
            standing[end][end] * stood + exploding[end][end] * exploded
            for standing, stood, exploding, counts in _shapes(group)
            for exploded in (counts[0], counts[-1])
            for end in (0, -1)
        ]
        return min(ends), max(ends)
    standing, exploding = face_runs(group)
    ends = [standing[0][0], standing[-1][1]]
    for face in exploding[0] if exploding else ():
        ends += [ends[0] + face * group.depth, ends[1] + face * group.depth, face * (group.depth + 1)]
    return min(ends) * _kept(group), max(ends) * _kept(group)


def group_runs(group: Group[int], work: Work) -> Runs:
    """Its totals, before its multiplier."""
    if not (group.adds_dice and group.keep):
        return _repeated(chain_runs(group, work), _kept(group), work)  # the dropped dice may equal the last one kept
    runs: Runs = []
    for standing, stood, [(low, high)], counts in _shapes(group):
        work.spend(len(counts))
        exploded = merged((low * count, high * count) for count in counts)
        runs += added(_repeated(standing, stood, work), exploded, work)
    return merged(runs)


def exploded_counts(group: Group[int], stood: int) -> range:
    """How many faces that explode can lie beside `stood` that do not, when all of a `!` group is seen."""
    if stood > group.count:
        return range(0)
    chain = group.depth + 1  # a die that never stands shows this many faces
    return range((group.count - stood) * chain, group.count * chain - stood + 1)


def kept_exploded_counts(group: Group[int], stood: int, hides_standing: bool, hides_exploding: bool) -> range:
    """As `exploded_counts`, among the kept dice. The flags say which faces could be among the dropped ones."""
    seen = exploded_counts(group, stood)
    if not group.keep or not seen:
        return seen
    number = group.keep.number
    if not group.keep.drops:
        room = number - stood
        return range(min(seen.start, room), min(seen.stop, room + 1)) if room >= 0 else range(0)
    hidden = min(number, group.count - stood) if hides_standing else 0
    if hidden < number and not hides_exploding:
        return range(0)
    fewest = exploded_counts(group, stood + hidden).start - (number - hidden)
    return range(max(fewest, 0), seen.stop - number)


def hidden_faces(group: Group[int], edge: int) -> tuple[bool, bool]:
    """Whether a face that stands, and one that explodes, could be dropped while `edge` is kept."""
    standing, exploding = face_runs(group)
    if group.keep and group.keep.favors_high:
        return standing[0][0] <= edge, exploding[0][0] <= edge
    return standing[-1][1] >= edge, exploding[-1][1] >= edge


def _shapes(group: Group[int]) -> Iterator[tuple[Runs, int, Runs, range]]:
    """What a `!` group can keep: so many of these faces that stand, with any of so many of those that explode."""
    nothing = [(0, 0)]
    if not _kept(group):
        yield nothing, 0, nothing, range(1)
    favors_high = group.keep is not None and group.keep.favors_high
    faces = face_runs(group)
    for edge in [runs[0][0] if favors_high else runs[-1][1] for runs in faces]:
        standing, exploding = [_from_edge(runs, edge, favors_high) for runs in faces]
        hidden = hidden_faces(group, edge)
        for stood in range(group.count + 1 if standing else 1):
            counts = kept_exploded_counts(group, stood, *hidden)
            if counts and exploding:
                yield standing or nothing, stood, exploding, counts
            elif 0 in counts:
                yield standing, stood, nothing, range(1)


def _from_edge(runs: Runs, edge: int, upwards: bool) -> Runs:
    if upwards:
        return [(max(low, edge), high) for low, high in runs if high >= edge]
    return [(low, min(high, edge)) for low, high in runs if low <= edge]


def _kept(group: Group[int]) -> int:
    return len(group.keep.places(group.count)) if group.keep else group.count


def merged(runs: Iterable[tuple[int, int]]) -> Runs:
    joined: Runs = []
    for low, high in sorted(runs):
        if joined and low <= joined[-1][1] + 1:
            joined[-1] = (joined[-1][0], max(high, joined[-1][1]))
        else:
            joined.append((low, high))
    return joined


def added(left: Runs, right: Runs, work: Work) -> Runs:
    work.spend(len(left) * len(right) * _RUN_STEPS)
    return merged((low + start, high + end) for low, high in left for start, end in right)


def scaled(runs: Runs, times: int, work: Work) -> Runs:
    if abs(times) <= 1:
        return merged((min(low * times, high * times), max(low * times, high * times)) for low, high in runs)
    work.spend(size(runs) * _RUN_STEPS)
    return merged((total * times, total * times) for low, high in runs for total in range(low, high + 1))


def size(runs: Runs) -> int:
    return sum([high - low + 1 for low, high in runs])


def meets(runs: Runs, low: int, high: int) -> bool:
    """Whether any number from `low` to `high` is in the runs."""
    index = bisect_right(runs, (high, inf))
    return low <= high and index > 0 and runs[index - 1][1] >= low


def _repeated(runs: Runs, count: int, work: Work) -> Runs:
    if count == 0:
        return [(0, 0)]
    half = _repeated(runs, count // 2, work)
    doubled = added(half, half, work)
    return added(doubled, runs, work) if count % 2 else doubled

"""Works out the die of a new table, and what must be added to it to reach every row."""

from rulebinder.exchange.draft import DraftRow, NewColumn, Roles
from rulebinder.exchange.infer.rolling.ranges import die_covered, is_roll, ranges_of
from rulebinder.exchange.request import Request, listed
from rulebinder.exchange.sheet import Sheet
from rulebinder.load.scalars import parse_dice
from rulebinder.model.values import Dice, Range
from rulebinder.present.notation import Bare, Written

_LISTS_DICE = {(2, 8): "2d4", (2, 12): "2d6", (3, 18): "3d6", (2, 20): "2d10", (11, 66): "d66", (111, 666): "d666"}


def new_die(
    request: Request, sheet: Sheet, roles: Roles, columns: list[NewColumn], rows: list[DraftRow]
) -> Dice | None:
    """The die that was given or named, else the one that every column of rolls covers."""
    names = [column.name for column in columns if column.type.kind == "range"]
    spans = [_ranges_in(rows, name) for name in names]
    covered = {die_covered(ranges) if ranges else None for ranges in spans}
    if sheet.die and (len(names) == 1 or sheet.about.columns or covered == {sheet.die}):
        return sheet.die
    if sheet.die:
        message = f"a {sheet.die} table needs one column of rolls, and this has {listed(names) or 'none'}"
        if names:
            advice = "keep the others as text: --type COLUMN=text"
        else:
            advice = "put rolls such as 1-3 under the heading Roll, or use --weights COLUMN or --bounds COLUMN"
        raise request.failure("import-rolls", message, advice, sheet.lines[0])
    if sheet.about.columns or len(covered) != 1:
        return None
    if len(names) > 1:
        return covered.pop()
    if not is_roll(roles.columns[names[0]]):
        return None
    return covered.pop() or (_die_of_list(request, spans[0]) if sheet.about.is_list else None)


def _ranges_in(rows: list[DraftRow], column: str) -> list[Range]:
    return ranges_of([str(row.values[column]) for row in rows if column in row.values], hundred=False) or []


def _ends(ranges: list[Range]) -> tuple[int, int]:
    ends = [end for span in ranges for end in (span.low, span.high) if end is not None]
    return min(ends), max(ends)


def _die_of_list(request: Request, ranges: list[Range]) -> Dice | None:
    """A list is there to be rolled on, so its ends are taken to be its die's."""
    if not ranges:
        return None
    low, high = _ends(ranges)
    if low == 1 and high > 1:
        return Dice(1, high)
    if (low, high) not in _LISTS_DICE:
        request.remark(f"No usual die gives {low} to {high}: name it with --die, or the table cannot be rolled on.")
        return None
    request.remark(f"It runs from {low} to {high}, so its die is taken to be {_LISTS_DICE[low, high]}: else use --die.")
    return parse_dice(_LISTS_DICE[low, high])


def needed_modifier(request: Request, die: Dice, columns: list[NewColumn], rows: list[DraftRow]) -> dict[str, Written]:
    """Other tools let rows run past the die, for rolls to which something is added. Empty if these do not."""
    ranges = [span for column in columns if column.type.kind == "range" for span in _ranges_in(rows, column.name)]
    low, high = _ends(ranges) if ranges else (die.low, die.high)
    needed = {"min": min(0, low - die.low), "max": max(0, high - die.high)}
    if not any(needed.values()):
        return {}
    request.remark(
        f"The rows run past the {die}: they go from {low} to {high}. Only a modifier reaches the outer ones, "
        "so the table gets one. If the die is wrong, use --die."
    )
    return {key: Bare(value) for key, value in needed.items() if value}

"""Reads a game's `units`, numbers that carry their unit, and lists with quantities."""

import re
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction

from rulebinder import limits
from rulebinder.check.entries import read_flag, read_label, read_scalar, require_scalar
from rulebinder.diagnostics.budget import Meter
from rulebinder.load.document import Node
from rulebinder.load.scalars import ScalarError, is_fraction, parse_integer, parse_number
from rulebinder.model.entries import Display, Unit
from rulebinder.model.values import WrittenFraction, WrittenInteger
from rulebinder.present.amounts import read_amount
from rulebinder.runtimes.python.amounts import read_quantity, unit_key

_UNIT_NAME = re.compile(r"[^-+0-9,.\s/][^-+0-9,/]{0,39}")


def read_units(node: Node) -> dict[str, tuple[Unit, ...]]:
    """A set with an error is empty."""
    return {name: _set_of_units(units) for name, units in node.items()}


def _set_of_units(node: Node) -> tuple[Unit, ...]:
    units: list[Unit] = []
    waiting = dict(node.items())
    while waiting:  # a worth may be given in a unit that comes later
        ready = next((name for name, one in waiting.items() if _can_be_valued(one, units)), next(iter(waiting)))
        unit = _unit(ready, waiting.pop(ready), units)
        if unit is None:
            return ()
        units.append(unit)
    if not any(unit.worth == 1 and unit.in_totals for unit in units):
        advice = "give the smallest the worth 1, and leave it in totals: `{cp: 1, sp: 10 cp}`"
        node.error("bad-value", "these units have none to count in", advice, key=True)
        return ()
    return tuple(sorted(units, key=lambda unit: -unit.worth))


def _worth(node: Node) -> Node:
    return node["worth"] if isinstance(node.value, dict) else node


def _can_be_valued(node: Node, known: Sequence[Unit]) -> bool:
    text = _worth(node).text
    return not any(map(str.isalpha, text)) or read_amount(text, known) is not None


def _unit(name: str, node: Node, known: Sequence[Unit]) -> Unit | None:
    one = read_label(node["one"]) or name
    taken = {unit_key(spelling) for unit in known for spelling in (unit.name, unit.one)}
    for spelling in (name, one):
        if not _UNIT_NAME.fullmatch(spelling) or unit_key(spelling) in taken:
            advice = "give each a short name of its own, with no digit, comma or dash: `gp`"
            node.error("bad-name", f"`{spelling}` cannot be the name of a unit here", advice, key=True)
            return None
    worth = read_scalar(_worth(node), lambda text: _parse_worth(text, known))
    return Unit(name, worth, one, not node["in_totals"] or read_flag(node["in_totals"])) if worth else None


def _parse_worth(text: str, known: Sequence[Unit]) -> int:
    advice = "give the smallest unit the worth 1, and the others in a smaller one: `{cp: 1, sp: 10 cp, gp: 10 sp}`"
    worth = read_amount(text, known)
    if worth is None and any(map(str.isalpha, text)):
        raise ScalarError(f"`{text[:60]}` is not in a unit whose own worth is known", advice)
    worth = parse_number(text) if worth is None else worth
    if worth.denominator != 1 or not 1 <= worth <= limits.NUMBER:
        raise ScalarError("a unit is worth a whole number of the smallest", advice)
    return worth.numerator


def parse_amount(text: str, display: Display) -> Fraction:
    """A number, which may have its own unit after it, as `35%` has. One in mixed units must have them."""
    units = display.mixed_units
    if not units:
        return parse_number(_without_unit(text, display))
    amount = Fraction() if text == "0" else read_amount(text, units)
    if amount is None:
        advice = f"give each figure one of the units {', '.join(unit.name for unit in units)}: `5 {units[-1].name}`"
        raise ScalarError(f"`{text[:60]}` is not an amount of {display.unit}", advice)
    if abs(amount) > limits.NUMBER:
        message = f"`{text}` is past the limit on numbers, {limits.NUMBER:,} {units[-1].name}"
        raise ScalarError(message, "use fewer digits", "limit")
    return amount


def _without_unit(text: str, display: Display) -> str:
    return text.removesuffix(display.unit).strip() or text


def parse_whole_amount(text: str, display: Display) -> int:
    if not display.mixed_units:
        return parse_integer(_without_unit(text, display))
    amount = parse_amount(text, display)
    if amount.denominator != 1:
        message = f"`{text}` is not a whole number of {display.mixed_units[-1].name}"
        raise ScalarError(message, "round it, or make the type `number`")
    return amount.numerator


def parse_number_cell(text: str, display: Display) -> Fraction:
    """An amount in mixed units or a fraction keeps its spelling."""
    number = parse_amount(text, display)
    figure = text if display.mixed_units else _without_unit(text, display)
    if display.mixed_units or is_fraction(figure):
        return WrittenFraction.of(number, " ".join(figure.split()))
    return number


def parse_integer_cell(text: str, display: Display) -> int:
    number = parse_whole_amount(text, display)
    return WrittenInteger(number, " ".join(text.split())) if display.mixed_units else number


def repeated_items(items: Sequence[Node], known: Collection[str]) -> list[Node]:
    """Each item once for each of it that there is. A name among `known`, such as `10 foot pole`, has no quantity."""
    repeated: list[Node] = []
    for quantity, item in (pair for node in items for pair in _quantities(node, known)):
        if quantity < 0:
            item.error("bad-value", "a quantity cannot be below 0", "write how many there are: `10 torch`")
        elif len(repeated) + quantity > limits.QUANTITIES:
            message = f"this list is past the limit of {limits.QUANTITIES:,} items, counting each of a quantity"
            item.error("limit", message, "count them in bundles, or keep money in a column of its own")
            break
        else:
            item.spend(Meter.CELLS, quantity)
            repeated += [item] * quantity
    return repeated


def _quantities(node: Node, known: Collection[str]) -> Iterator[tuple[int, Node]]:
    if isinstance(node.value, dict):
        for name, quantity in node.items():
            count = read_scalar(quantity, parse_integer) if quantity else 1
            yield count or 0, Node(name, node.document, quantity.path)
    elif require_scalar(node):
        count, name = (1, node.text) if node.text in known else read_quantity(node.text)
        yield count, Node(name, node.document, node.path)

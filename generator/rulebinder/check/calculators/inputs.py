"""Reads a calculator's inputs and their domains."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import ceil, floor
from typing import assert_never

from rulebinder import limits
from rulebinder.check.cells import PLAIN, items_of, read_cell
from rulebinder.check.declared_types import read_type, refuse_keys
from rulebinder.check.entries import is_percentage, read_display, read_flag, read_scalar, require_scalar
from rulebinder.check.formulas import GameWorld
from rulebinder.check.printed.amounts import parse_amount, parse_whole_amount, repeated_items
from rulebinder.check.prose import read_prose
from rulebinder.diagnostics import suggest
from rulebinder.diagnostics.budget import Meter
from rulebinder.formula import AlreadyReported
from rulebinder.load.document import Node
from rulebinder.load.scalars import parse_boolean, parse_dice, parse_integer
from rulebinder.model.calculators import Input
from rulebinder.model.entries import Display
from rulebinder.model.formulas.extents import Extent, extent_of, join
from rulebinder.model.tables import Table
from rulebinder.model.types import Type, list_of
from rulebinder.model.values import Plain, number_text
from rulebinder.present import wording

_DEFAULT_STEP = Fraction(1, 100)
_DEFAULT_MAX_ITEMS = 30
_USUAL_PERCENTAGE = {"min": 0, "max": 100, "step": 1}
_OPTION_STEPS = 50  # what it costs to offer one row


def read_input(name: str, node: Node, world: GameWorld) -> Input | None:
    """None after an error."""
    faults = world.catalog.faults()
    type = read_type(node, world.catalog)
    if type is None:
        return None
    item, is_list = type.item, type.kind == "list"
    bounded = item.is_numeric and not node["options"]
    belongs = {"min": bounded, "max": bounded, "step": item.kind == "number", "where": item.kind == "row"}
    refuse_keys(node, belongs | {"max_items": is_list, "unique": is_list})
    display = read_display(name, node, world.catalog.units)
    _refuse_clashes(node, display, is_list)
    if is_percentage(node):
        node = Node({**_USUAL_PERCENTAGE, **node.value}, node.document, node.path)
    try:
        options = _options(node, item, display, world)
    except AlreadyReported:
        return None
    usual_step = _DEFAULT_STEP if item.kind == "number" else 1
    step = read_scalar(node["step"], partial(parse_amount, display=display)) if node["step"] else usual_step
    low, high = _ends(node, item, display, options, step) if item.is_numeric else (None, None)
    input = Input(
        name=name,
        type=type,
        display=display,
        text=read_prose(node["text"], world.catalog),
        required=not (node["default"] or type.optional or is_list),
        default=() if is_list else None,
        low=low,
        high=high,
        step=step or 1,
        options=options,
        max_items=_max_items(node["max_items"], display) if is_list else 0,
        unique=read_flag(node["unique"]),
        remember=node["remember"].text,
        shown_for={},
    )
    if node["default"] and world.catalog.faults() == faults:
        input = replace(input, default=read_allowed(node["default"], input, type))
    return input if world.catalog.faults() == faults else None


def _refuse_clashes(node: Node, display: Display, is_list: bool) -> None:
    if display.quantities and read_flag(node["unique"]):
        node["unique"].error("unknown-key", "`unique` does not go with `quantities`", "remove one", key=True)
    if display.mixed_units and is_list:
        message = "an input cannot be a list of amounts, since a comma may stand inside one"
        node["unit"].error("bad-value", message, "give each amount an input of its own")


def _options(node: Node, item: Type, display: Display, world: GameWorld) -> tuple[int | str, ...]:
    if item.kind == "integer":
        parse = partial(parse_whole_amount, display=display)
        return tuple(sorted({read_scalar(option, parse) or 0 for option in node["options"]}))
    if item.kind != "row":
        return item.options
    table = world.table(item.target)
    node.spend(Meter.STEPS, _OPTION_STEPS * len(table.rows) * (1 + len(node["where"].value or ())))
    ids = tuple(table.rows)
    for name, wanted in node["where"].items():
        ids = _rows_where(table, ids, name, wanted, world)
    if not ids and node["where"]:
        node["where"].error("bad-value", f"no row of `{table.id}` has these cells", "loosen or remove `where`")
    return ids


def _rows_where(table: Table, ids: tuple[str, ...], name: str, wanted: Node, world: GameWorld) -> tuple[str, ...]:
    usable = [key for key, column in table.columns.items() if column.type.kind not in ("list", "nothing")]
    if name != "id" and name not in usable:
        message = f"`{table.id}` has no column `{name}` that holds one written value"
        wanted.error("unknown-name", message, suggest(name, usable), key=True)
        return ids
    type = Type("choice", options=tuple(table.rows)) if name == "id" else table.columns[name].type
    display = PLAIN if name == "id" else table.columns[name].display
    values = read_cell(wanted, list_of(type), world.catalog, display=display) if wanted else (None,)
    allowed = set(values if isinstance(values, tuple) else ())
    return tuple(id for id in ids if (id if name == "id" else table.rows[id].cells[name]) in allowed)


def _ends(
    node: Node, item: Type, display: Display, options: tuple[int | str, ...], step: int | Fraction | None
) -> tuple[int | Fraction | None, int | Fraction | None]:
    if options:
        return int(options[0]), int(options[-1])
    if missing := [key for key in ("min", "max") if not node[key]]:
        message = f"`{node.path[-1]}` has no `{'` and no `'.join(missing)}`"
        node.error("missing-key", message, "say which values it allows: `min: 0, max: 100`", key=True)
    read: Callable[..., int | Fraction] = parse_whole_amount if item.kind == "integer" else parse_amount
    parse = partial(read, display=display)
    low: int | Fraction | None = read_scalar(node["min"], parse)
    high: int | Fraction | None = read_scalar(node["max"], parse)
    if step is not None and (step <= 0 or 10**6 % step.denominator):
        node["step"].error(
            "bad-value", "a step is a decimal above 0, of six places at most", "write a step such as 0.5"
        )
    elif step and low is not None and high is not None:
        if low > high:
            node["max"].error("bad-value", "`max` is below `min`", "swap them")
        elif low % step or high % step:
            node["min"].error(
                "bad-value", f"`min` and `max` must be multiples of {number_text(step)}", "change them or `step`"
            )
        elif item.kind == "number" and max(-low, high) * step.denominator >= 10**15:
            node["max"].error("limit", "this input is past the limit of 15 digits", "narrow it, or raise `step`")
    return low, high


def _max_items(node: Node, display: Display) -> int:
    most = read_scalar(node, parse_integer)
    if most is not None and not 1 <= most <= limits.LIST_INPUT_ITEMS:
        node.error(
            "limit", f"a list input holds from 1 to the limit of {limits.LIST_INPUT_ITEMS} items", "change the number"
        )
    return most or (limits.LIST_INPUT_ITEMS if display.quantities else _DEFAULT_MAX_ITEMS)


def input_extent(input: Input) -> Extent:
    if input.low is None or input.high is None:
        return replace(join(map(extent_of, input.options)), items=input.max_items)
    return Extent(floor(input.low), ceil(input.high), input.step.denominator, items=input.max_items)


def read_plain(node: Node, type: Type, display: Display = PLAIN, *, digits: bool = True) -> Plain:
    """A value as a caller would pass it, whether or not an input allows it. `parse_dice` says what `digits` does."""
    match type.kind:
        case "list":
            items = items_of(node)
            if isinstance(node.value, str) and type.item.kind != "text":
                items = [Node(part, node.document, node.path) for part in node.text.split(",") if part]
            if display.quantities:
                items = repeated_items(items, type.item.options)
            return tuple(read_plain(item, type.item, display, digits=digits) for item in items)
        case "integer":
            number = read_scalar(node, partial(parse_amount, display=display))
            return number.numerator if number is not None and number.denominator == 1 else number
        case "number":
            return read_scalar(node, partial(parse_amount, display=display))
        case "boolean":
            return read_scalar(node, parse_boolean)
        case "dice":
            return read_scalar(node, lambda text: str(parse_dice(text, digits)))
        case "text" | "choice" | "row":
            return node.text if node and require_scalar(node) else None
        case "range" | "reference" | "pick" | "table" | "result" | "nothing":
            return None  # no input or output is one of these
        case _:
            assert_never(type.kind)


def read_allowed(node: Node, input: Input, type: Type) -> Plain:
    """One value of an input, or a list of them, that must lie in its domain."""
    value = read_plain(node, type, input.display)
    items = value if isinstance(value, tuple) else (value,)
    spell = partial(wording.amount, display=input.display) if input.display.mixed_units else number_text
    for item in dict.fromkeys(items):
        if item is None or isinstance(item, bool):
            continue
        if isinstance(item, str) or input.options:
            if item not in input.options:
                node.error(
                    "bad-value", f"`{input.name}` does not allow `{item}`", suggest(str(item), map(str, input.options))
                )
        elif isinstance(item, int | Fraction) and input.low is not None and input.high is not None:
            low, high, step = map(spell, (input.low, input.high, input.step))
            if not input.low <= item <= input.high or item % input.step:
                advice = f"it runs from {low} to {high} in steps of {step}"
                node.error("bad-value", f"`{input.name}` does not allow {spell(item)}", advice)
    if input.max_items and len(items) > input.max_items:
        node.error("bad-value", f"`{input.name}` holds {input.max_items} items at most", "raise `max_items`")
    return value


def read_shown_for(node: Node, inputs: Mapping[str, Input]) -> dict[str, tuple[Plain, ...]]:
    conditions = {}
    for name, values in node["shown_for"].items():
        others = [key for key, input in inputs.items() if key != node.path[-1] and input.type.kind != "list"]
        if name in others:
            allowed = read_allowed(values, inputs[name], list_of(inputs[name].type))
            conditions[name] = allowed if isinstance(allowed, tuple) else ()
        else:
            values.error(
                "unknown-name", f"`{name}` is not another input with one value", suggest(name, others), key=True
            )
    return conditions

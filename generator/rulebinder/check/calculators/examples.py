"""Reads a calculator's examples. They are run once its code exists."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction

from rulebinder.check.calculators.inputs import read_plain
from rulebinder.check.catalog import Catalog
from rulebinder.check.entries import read_label, read_scalar
from rulebinder.diagnostics import nearest, suggest
from rulebinder.load.document import Node
from rulebinder.load.scalars import ScalarError, parse_number, parse_range
from rulebinder.model.calculators import Calculator, Example, Mean, OddsKey
from rulebinder.model.entries import Display
from rulebinder.model.types import INTEGER, Type, list_of
from rulebinder.model.values import Plain


def read_example(node: Node, calculator: Calculator, catalog: Catalog) -> Example:
    digits = node.reads_digits
    outputs = {name: output.type for name, output in calculator.outputs.items()}
    displays = {name: output.display for name, output in calculator.outputs.items()}
    known = _known(node["given"], calculator.given_types, "input or roll")
    given = {name: _given(name, value, calculator) for name, value in known}
    misspelt = set(node["given"].value or ()) - set(given)
    for name, input in calculator.inputs.items():
        if input.required and name not in given and not nearest(name, misspelt):
            advice = "add it, or give the input a `default`"
            node["given"].error("missing-key", f"this example gives no `{name}`", advice, key=True)
    _check_purpose(node, calculator)
    single = {name: type for name, type in outputs.items() if type.kind != "list"}
    expected = list(_known(node["expect"], outputs, "output"))
    with_odds = _known(node["odds"], single, "output with one value")
    return Example(
        title=read_label(node["title"]),
        given=given,
        expect={name: read_plain(value, outputs[name], displays[name], digits=digits) for name, value in expected},
        odds={name: _chances(value, single[name], displays[name], digits) for name, value in with_odds},
        warns=tuple(part.text for part in node["warns"]) if node["warns"] else None,
        raises=node["raises"].text,
    )


def _given(name: str, node: Node, calculator: Calculator) -> Plain:
    """A total may be given as the dice that fell."""
    if name in calculator.inputs:
        return read_plain(node, calculator.given_types[name], calculator.inputs[name].display)
    is_faces = calculator.rolls[name].is_total and isinstance(node.value, list)
    return read_plain(node, list_of(INTEGER) if is_faces else calculator.given_types[name])


def _known(node: Node, types: Mapping[str, Type], noun: str) -> Iterator[tuple[str, Node]]:
    for name, value in node.items():
        if name in types:
            yield name, value
        else:
            value.error("unknown-name", f"this calculator has no {noun} `{name}`", suggest(name, types), key=True)


def _check_purpose(node: Node, calculator: Calculator) -> None:
    answers = [key for key in ("expect", "odds") if node[key].value]
    if node["warns"]:  # even an empty list says something
        answers.append("warns")
    if node["raises"] and answers:
        message = "an example that raises an error has no answer"
        node[answers[0]].error("bad-value", message, "keep `raises` or this", key=True)
    elif not node["raises"] and not answers and not node.is_damaged:
        node.error("missing-key", "this example checks nothing", "add the answer from the book: `expect: {output: …}`")
    elif node["odds"] and not calculator.rolls:
        node["odds"].error("bad-value", "this calculator rolls no dice", "use `expect`", key=True)


def _chances(node: Node, type: Type, display: Display, digits: bool) -> dict[OddsKey, Fraction]:
    chances = {}
    for key, chance in node.items():
        value = _odds_key(Node(key, node.document, chance.path), type, display, digits)
        if type.kind == "choice" and value is not None and value not in type.options:
            chance.error("unknown-name", f"this output can never be `{key}`", suggest(key, type.options), key=True)
        chances[value] = read_scalar(chance, _parse_chance) or Fraction()
    return chances


def _parse_chance(text: str) -> Fraction:
    return parse_number(text.removesuffix("%")) / (100 if text.endswith("%") else 1)


def _odds_key(key: Node, type: Type, display: Display, digits: bool) -> OddsKey:
    if key.text == "null" and type.optional:
        return None
    if key.text == "mean" and type.kind in ("integer", "number", "boolean"):
        return Mean()
    if type.is_numeric:
        with suppress(ScalarError):
            span = parse_range(key.text)
            if span.low != span.high:
                return span
    return read_plain(key, type, display, digits=digits)

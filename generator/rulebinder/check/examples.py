"""Reads a calculator's examples. They are run once its code exists."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from rulebinder.check.entries import read_label, read_scalar
from rulebinder.check.inputs import read_plain
from rulebinder.diagnostics import nearest, suggest
from rulebinder.load.document import Node
from rulebinder.load.scalars import parse_number
from rulebinder.model.calculators import Calculator, Example
from rulebinder.model.types import INTEGER, Type
from rulebinder.model.values import Plain


def read_example(node: Node, calculator: Calculator) -> Example:
    inputs = {name: input.type for name, input in calculator.inputs.items()} | dict.fromkeys(calculator.rolls, INTEGER)
    outputs = {name: output.type for name, output in calculator.outputs.items()}
    given = {name: read_plain(value, inputs[name]) for name, value in _known(node["given"], inputs, "input or roll")}
    misspelt = set(node["given"].value or ()) - set(given)
    for name, input in calculator.inputs.items():
        if input.required and name not in given and not nearest(name, misspelt):
            advice = "add it, or give the input a `default`"
            node["given"].error("missing-key", f"this example gives no `{name}`", advice, key=True)
    _check_purpose(node, calculator)
    single = {name: type for name, type in outputs.items() if type.kind != "list"}
    return Example(
        title=read_label(node["title"]),
        given=given,
        expect={name: read_plain(value, outputs[name]) for name, value in _known(node["expect"], outputs, "output")},
        odds={
            name: _chances(value, single[name]) for name, value in _known(node["odds"], single, "output with one value")
        },
        warns=tuple(part.text for part in node["warns"]) if node["warns"] else None,
        raises=node["raises"].text,
    )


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


def _chances(node: Node, type: Type) -> dict[Plain, Fraction]:
    chances = {}
    for key, chance in node.items():
        value = None if key == "null" and type.optional else read_plain(Node(key, node.document, chance.path), type)
        if type.kind == "choice" and value is not None and value not in type.options:
            chance.error("unknown-name", f"this output can never be `{key}`", suggest(key, type.options), key=True)
        chances[value] = read_scalar(chance, parse_number) or Fraction()
    return chances

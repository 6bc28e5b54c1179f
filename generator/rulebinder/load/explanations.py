"""Says in a contributor's words how a value breaks the schema."""

from typing import TYPE_CHECKING, Any

from rulebinder.diagnostics import suggest
from rulebinder.load.definitions import definitions, rules_of
from rulebinder.load.document import Node, as_text
from rulebinder.load.spelling import words_of

if TYPE_CHECKING:
    from jsonschema import ValidationError


def explain(node: Node, error: "ValidationError") -> None:
    rules, value = rules_of(error), node.value
    wanted = rules.get("title", "something else")
    match error.validator:
        case "required":
            _missing_keys(node, rules)
        case "enum":
            node.error(
                "bad-value", f"{_subject(node)} cannot be {_found(value)}", suggest(as_text(value), rules["enum"])
            )
        case "minItems" | "minProperties" | "minLength":
            node.error("bad-value", f"{_subject(node)} is empty", f"it should be {wanted}")
        case "type" if "string" in rules["type"] and (opening := _opening(node)):
            node.error("needs-quotes", f"text that starts with `{opening}` needs quotes", 'put it in quotes: "…"')
        case "type":
            message = f"{_subject(node)} should be {wanted}, but is {_found(value)}"
            node.error("bad-value", message, _advice_on_shape(value, rules))
        case _:  # a pattern, or any other of JSON Schema's many keywords
            node.error("bad-value", f"`{as_text(value)[:100]}` is not {wanted}", _advice_on_spelling(value, wanted))


def _subject(node: Node) -> str:
    return "this" if not node.path or isinstance(node.path[-1], int) else f"`{node.path[-1]}`"


def _missing_keys(node: Node, rules: dict[str, Any]) -> None:
    missing = [key for key in rules["required"] if key not in node.value]
    subject = _subject(node) if node.path else "this file"
    listed = " and no ".join(f"`{key}`" for key in missing)
    hint = rules["properties"][missing[0]].get("description", f"this should be {rules.get('title', 'something else')}")
    node.error("missing-key", f"{subject} has no {listed}", f"add `{missing[0]}: …`. {hint}", key=True)


def _advice_on_shape(value: object, rules: dict[str, Any]) -> str:
    if value is None or isinstance(value, dict | list):
        return "check the indentation and the dashes of the lines here"
    if rules["type"] != "array":
        example = rules.get("title", "").partition("such as ")[2]
        return f"write it in the form `{example}`" if example else "say what the value is, as `{key: value}`"
    item = definitions().get(rules["items"].get("$ref", "").rpartition("/")[2], rules["items"])
    if item.get("type") == "object":
        keys = ", ".join(f"{key}: …" for key in item.get("required", ["key"]))
        return f"put each on a line of its own below: `- {{{keys}}}`"
    return f"put it in brackets: [{as_text(value)[:40]}]"


def _opening(node: Node) -> str:
    """The bracket or brace that made a list or mapping of what may have been meant as text."""
    if not isinstance(node.value, list | dict):
        return ""
    span = node.document.locate(node.path)
    character = span.excerpt[span.column - 1 : span.column]
    return character if character in ("[", "{") else ""


def _found(value: object) -> str:
    if isinstance(value, dict):
        return "a set of `key: value` pairs"
    if isinstance(value, list):
        return "a list"
    return "empty" if value is None else f"`{as_text(value)[:40]}`"


def _advice_on_spelling(value: object, wanted: str) -> str:
    words = words_of(as_text(value)[:60])
    if words and wanted.startswith("an id"):
        return f"write `{'-'.join(words)}`"
    if words and wanted.startswith("a name"):
        return f"write `{'_'.join(words)}`"
    return f"write {wanted}"

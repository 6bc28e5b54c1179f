"""Validates a document against its schema, and mends it enough for checking to go on."""

import json
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

import jsonschema_rs

from rulebinder.diagnostics import nearest, suggest
from rulebinder.diagnostics.budget import Meter
from rulebinder.load.document import Document, Node, Path, as_text
from rulebinder.load.headings import NAMED_PARTS, SECTIONS, report_sunken_heading
from rulebinder.resources import shipped

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

FileKind = Literal["project", "game", "topic"]

_MOST_FAULTS = 2_000  # in one pass over a file
_FAULT_STEPS = 8_000  # what it costs to find one
# Without one of these, what holds it can still be checked.
_DISPENSABLE = frozenset(
    {"text", "aliases", "source", "notes", "label", "unit", "prefix", "signed", "empty", "group", "remember"}
    | {"layout", "matrix", "name_label", "text_label", "backlink", "hidden", "beside", "presets", "shown_for"}
)
_INDEPENDENT_ITEMS = frozenset({"rows", "examples", "warnings", "checks"})


@cache
def definitions() -> dict[str, Any]:
    schema = json.loads((shipped("schemas") / "rules.schema.json").read_bytes())
    return dict(schema["$defs"])


def _schema(kind: str) -> dict[str, Any]:
    return {"$defs": definitions(), "$ref": f"#/$defs/{kind}"}


@cache
def _quick_validator(kind: str) -> jsonschema_rs.Draft202012Validator:
    return jsonschema_rs.Draft202012Validator(_schema(kind))


@cache
def _explaining_validator(kind: FileKind) -> "Validator":
    from jsonschema import Draft202012Validator, validators  # slow to load, and needed only for a file with an error

    def follow(validator: "Validator", reference: str, value: Any, schema: Any) -> Iterator["ValidationError"]:
        """The sound parts of a large file are passed quickly."""
        if not _quick_validator(reference.rpartition("/")[2]).is_valid(value):
            yield from Draft202012Validator.VALIDATORS["$ref"](validator, reference, value, schema)

    # In Python's patterns `$` also matches before a last line break, which would let one into an id.
    schema = json.loads(json.dumps(_schema(kind)).replace('$"', r'\\Z"'))
    explaining: Validator = validators.extend(Draft202012Validator, {"$ref": follow})(schema)  # type: ignore[no-untyped-call]
    return explaining


def validate(document: Document, kind: FileKind) -> None:
    """jsonschema-rs passes a valid file a hundred times faster; jsonschema gives the detail to explain a bad one."""
    quick = _quick_validator(kind)
    if quick.is_valid(document.data):
        return
    if kind == "topic" and report_sunken_heading(document):
        document.data = None
        document.losses.append(())
        return
    validator = _explaining_validator(kind)

    def problems() -> Iterator["ValidationError"]:
        found = 0
        for error in validator.iter_errors(document.data):
            document.report.spend(Meter.STEPS, _FAULT_STEPS, document.shown)
            # The check stage judges names, with more to say about them than a pattern has.
            if "propertyNames" not in error.schema_path:
                yield error
                if (found := found + (error.instance is not None)) == _MOST_FAULTS:
                    return

    # Keys come first: with a misspelt key put right, "`title` is missing" is no longer true.
    while sum(_mend_keys(document, error) for error in list(problems())):
        pass
    errors = list(problems())
    faults = {(tuple(error.absolute_path), error.validator): error for error in errors}
    for error in faults.values():
        _explain(_node(document, error), error)
    if len(errors) >= _MOST_FAULTS:
        document.report.give_up(document.locate(tuple(errors[-1].absolute_path)))
    for (path, _), error in faults.items():
        _set_aside(document, path, error)


def _node(document: Document, error: "ValidationError") -> Node:
    return Node(error.instance, document, tuple(error.absolute_path))


def _rules(error: "ValidationError") -> dict[str, Any]:
    return error.schema if isinstance(error.schema, dict) else {}


def _mend_keys(document: Document, error: "ValidationError") -> bool:
    """Deals with unknown, misspelt and empty keys. Returns whether it changed the document."""
    node = _node(document, error)
    known = _rules(error).get("properties", {})
    if error.validator == "additionalProperties":
        unknown = [key for key in node.value if key not in known]
        for key in unknown:
            _unknown_key(node, key, list(known))
        return bool(unknown)
    if error.validator == "required" and _rules(error).get("additionalProperties"):
        for missing in set(_rules(error)["required"]) - set(node.value):
            if key := nearest(missing, (key for key in node.value if key not in known)):
                _unknown_key(node, key, [missing])
                return True
    holder = _holder(document, node.path)
    if node.value is None and isinstance(holder, dict) and not _is_name(node.path) and node.path[-1] in holder:
        del holder[node.path[-1]]  # a key with nothing after it is as good as left out
        return True
    return False


def _unknown_key(node: Node, key: str, known: list[str]) -> None:
    meant = nearest(key, (name for name in known if name not in node.value))
    advice = f"did you mean `{meant}`?" if meant else f"check its indentation, or {suggest('', known)}"
    if not node.path and key == "format":
        advice = "a game's settings belong in a file named game.yaml"
    node[key].error("unknown-key", f"`{key}` is not a key that belongs here", advice, key=True)
    value = node.value.pop(key)
    if meant:
        node.value[meant] = value
        node.document.misspelt[(*node.path, meant)] = key
    else:
        node.document.losses.append((*node.path, key))


def _is_name(path: Path) -> bool:
    """Whether the path ends in a name that the author chose."""
    return (len(path) == 2 and path[0] in SECTIONS) or (len(path) == 4 and path[2] in NAMED_PARTS)


def _holder(document: Document, path: Path) -> Any:
    holder = document.data if path else None
    for step in path[:-1]:
        holder = holder.get(step) if isinstance(holder, dict) else holder[step] if holder else None
    return holder


def _explain(node: Node, error: "ValidationError") -> None:
    rules, value = _rules(error), node.value
    what = "this" if not node.path or isinstance(node.path[-1], int) else f"`{node.path[-1]}`"
    wanted = rules.get("title", "something else")
    if error.validator == "required":
        missing = [key for key in rules["required"] if key not in value]
        hint = rules["properties"][missing[0]].get("description", f"this should be {wanted}")
        message = f"{what if node.path else 'this file'} has no {' and no '.join(f'`{key}`' for key in missing)}"
        node.error("missing-key", message, f"add `{missing[0]}: …`. {hint}", key=True)
    elif error.validator == "enum":
        written = f"`{as_text(value)}`" if not isinstance(value, dict | list) else _found(value)
        node.error("bad-value", f"{what} cannot be {written}", suggest(as_text(value), rules["enum"]))
    elif error.validator in ("minItems", "minProperties", "minLength"):
        node.error("bad-value", f"{what} is empty", f"it should be {wanted}")
    elif error.validator != "type":
        node.error("bad-value", f"`{as_text(value)[:100]}` is not {wanted}", _respelt(value, wanted))
    elif isinstance(value, list | dict) and "string" in rules["type"] and (opening := _opening(node)):
        node.error("needs-quotes", f"text that starts with `{opening}` needs quotes", 'put it in quotes: "…"')
    else:
        node.error("bad-value", f"{what} should be {wanted}, but is {_found(value)}", _reshaped(value, rules))


def _reshaped(value: object, rules: dict[str, Any]) -> str:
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
    span = node.document.locate(node.path)
    character = span.excerpt[span.column - 1 : span.column]
    return character if character in ("[", "{") else ""


def _found(value: object) -> str:
    if isinstance(value, dict):
        return "a set of `key: value` pairs"
    return "a list" if isinstance(value, list) else "empty" if value is None else f"`{as_text(value)[:40]}`"


def _respelt(value: object, wanted: str) -> str:
    words = "".join(c if c.isascii() and c.isalnum() else " " for c in as_text(value)[:60].lower()).split()
    if words and wanted.startswith(("an id", "a name")):
        return f"write `{('-' if wanted.startswith('an id') else '_').join(words)}`"
    return f"write {wanted}"


def _set_aside(document: Document, path: Path, error: "ValidationError") -> None:
    """Takes out the least that makes the rest of the document safe to check."""
    if error.validator == "required" and isinstance(error.instance, dict):
        missing = set(_rules(error)["required"]) - set(error.instance)
        if missing <= {"title", "name"} or not path:
            error.instance.update(dict.fromkeys(missing, "?"))
            return
    if not path:
        document.data = None
        document.losses.append(())
        return
    for depth in range(len(path), 0, -1):
        part, key = path[:depth], path[depth - 1]
        if _is_name(part):
            if depth == 2:
                break
        elif depth == 1 or key in (*_DISPENSABLE, "title", "name") or (depth == 4 and part[2] in _INDEPENDENT_ITEMS):
            break
    document.losses.append(part)
    holder = _holder(document, part)
    if isinstance(holder, dict | list):
        holder[key] = "?" if key in ("title", "name") and not _is_name(part) else None  # type: ignore[index]

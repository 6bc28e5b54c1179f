"""Validates a document against its schema, and mends it enough for checking to go on."""

import json
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

import jsonschema_rs

from rulebinder.diagnostics import nearest, suggest
from rulebinder.diagnostics.budget import Meter
from rulebinder.load.damage import UNKNOWN_TITLE, is_name, set_aside
from rulebinder.load.dashes import report_stray_dashes
from rulebinder.load.definitions import definitions, partial_definitions, rules_of
from rulebinder.load.document import Document, Node, Path
from rulebinder.load.explanations import explain
from rulebinder.load.headings import report_sunken_heading, take_out_sunken_entries

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

FileKind = Literal["project", "game", "topic"]

_MOST_FAULTS = 2_000  # in one pass over a file
_FAULT_STEPS = 8_000  # what it costs to find one


def _schema(kind: str, partial: bool) -> dict[str, Any]:
    return {"$defs": partial_definitions() if partial else definitions(), "$ref": f"#/$defs/{kind}"}


@cache
def _quick_validator(kind: str, partial: bool) -> jsonschema_rs.Draft202012Validator:
    return jsonschema_rs.Draft202012Validator(_schema(kind, partial))


@cache
def _explaining_validator(kind: FileKind, partial: bool) -> "Validator":
    from jsonschema import Draft202012Validator, validators  # slow to load, and needed only for a file with an error

    def follow(validator: "Validator", reference: str, value: Any, schema: Any) -> Iterator["ValidationError"]:
        """The sound parts of a large file are passed quickly."""
        if not _quick_validator(reference.rpartition("/")[2], partial).is_valid(value):
            yield from Draft202012Validator.VALIDATORS["$ref"](validator, reference, value, schema)

    # In Python's patterns `$` also matches before a last line break, which would let one into an id.
    schema = json.loads(json.dumps(_schema(kind, partial)).replace('$"', r'\\Z"'))
    explaining: Validator = validators.extend(Draft202012Validator, {"$ref": follow})(schema)  # type: ignore[no-untyped-call]
    return explaining


def validate(document: Document, kind: FileKind, partial: bool = False) -> None:
    """jsonschema-rs passes a valid file a hundred times faster; jsonschema gives the detail to explain a bad one."""
    if _quick_validator(kind, partial).is_valid(document.data):
        return
    if kind == "topic":
        if report_sunken_heading(document):
            set_aside(document, ())
            return
        take_out_sunken_entries(document)
    # Keys come first: with a misspelt key put right, "`title` is missing" is no longer true.
    errors = _errors(document, kind, partial)
    while _mend_all_keys(document, errors):
        errors = _errors(document, kind, partial)
    pieces = _report_stray_dashes(document, errors)
    distinct = {(_path(error), error.validator): error for error in errors if _path(error) not in pieces}
    for error in distinct.values():
        explain(_node(document, error), error)
    if len(errors) >= _MOST_FAULTS:
        document.report.give_up(document.locate(_path(errors[-1])))
    for error in distinct.values():
        _contain(document, error)
    for path in pieces:
        set_aside(document, path)


def _errors(document: Document, kind: FileKind, partial: bool) -> list["ValidationError"]:
    errors = []
    counted = 0
    for error in _explaining_validator(kind, partial).iter_errors(document.data):
        document.report.spend(Meter.STEPS, _FAULT_STEPS, document.shown)
        if "propertyNames" in error.schema_path:
            continue  # the check stage judges names, with more to say about them than a pattern has
        if error.instance is None and _path(error) in document.losses:
            continue  # set aside in a variant's own file, before that was laid over its base's
        errors.append(error)
        if error.instance is not None:  # an empty key may yet turn out to be no fault
            counted += 1
        if counted == _MOST_FAULTS:
            break
    return errors


def _path(error: "ValidationError") -> Path:
    return tuple(error.absolute_path)


def _node(document: Document, error: "ValidationError") -> Node:
    return Node(error.instance, document, _path(error))


def _mend_all_keys(document: Document, errors: list["ValidationError"]) -> bool:
    changes = [_mend_keys(document, error) for error in errors]
    return any(changes)


def _mend_keys(document: Document, error: "ValidationError") -> bool:
    """Deals with unknown, misspelt and empty keys. Returns whether it changed the document."""
    node = _node(document, error)
    known = rules_of(error).get("properties", {})
    if error.validator == "additionalProperties":
        unknown = [key for key in node.value if key not in known]
        for key in unknown:
            _unknown_key(node, key, list(known))
        return bool(unknown)
    if error.validator == "required" and rules_of(error).get("additionalProperties"):
        for missing in set(rules_of(error)["required"]) - set(node.value):
            if key := nearest(missing, (key for key in node.value if key not in known)):
                _unknown_key(node, key, [missing])
                return True
    holder = document.holder(node.path)
    if node.value is None and isinstance(holder, dict) and not is_name(node.path) and node.path[-1] in holder:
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


def _report_stray_dashes(document: Document, errors: list["ValidationError"]) -> set[Path]:
    """The paths of the items that stray dashes have made."""
    lists = {}
    for error in errors:
        path = _path(error)
        if error.validator == "required" and path and isinstance(path[-1], int):
            lists[path[:-1]] = Node(document.holder(path), document, path[:-1]), rules_of(error)["required"]
    return {piece for items, required in lists.values() for piece in report_stray_dashes(items, required)}


def _contain(document: Document, error: "ValidationError") -> None:
    """Makes the rest of the document safe to check."""
    path = _path(error)
    if error.validator == "required" and isinstance(error.instance, dict):
        missing = set(rules_of(error)["required"]) - set(error.instance)
        if missing <= {"title", "name"} or not path:
            error.instance.update(dict.fromkeys(missing, UNKNOWN_TITLE))
            return
    set_aside(document, path)

"""The parts of the format's schema."""

import json
import re
from functools import cache
from typing import TYPE_CHECKING, Any

from rulebinder.resources import shipped

if TYPE_CHECKING:
    from jsonschema import ValidationError


@cache
def definitions() -> dict[str, Any]:
    schema = json.loads((shipped("schemas") / "rules.schema.json").read_bytes())
    return dict(schema["$defs"])


@cache
def partial_definitions() -> dict[str, Any]:
    """For a variant's files, which leave out whatever stays as it is. Only the items of a list must be whole."""
    parts = definitions()
    items = set(re.findall(r'"items": \{"\$ref": "#/\$defs/(\w+)"', json.dumps(parts)))
    partial = {name: part if name in items or name == "game" else _partial(part) for name, part in parts.items()}
    for holder, key, member in (("table", "rows", "row"), ("procedure", "steps", "step")):
        del partial[holder]["properties"][key]["minItems"]
        partial[member] = parts[member] | {"required": ["id"]}
    return partial


def _partial(rules: dict[str, Any]) -> dict[str, Any]:
    relaxed = {key: value for key, value in rules.items() if key not in ("required", "minProperties")}
    if "properties" in rules:
        relaxed["properties"] = {key: _partial(part) for key, part in rules["properties"].items()}
    for key in relaxed.keys() & {"then", "else"}:
        relaxed[key] = _partial(rules[key])
    return relaxed


def rules_of(error: "ValidationError") -> dict[str, Any]:
    """The part of the schema that was broken."""
    return error.schema if isinstance(error.schema, dict) else {}

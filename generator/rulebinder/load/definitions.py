"""The parts of the format's schema."""

import json
from functools import cache
from typing import TYPE_CHECKING, Any

from rulebinder.resources import shipped

if TYPE_CHECKING:
    from jsonschema import ValidationError


@cache
def definitions() -> dict[str, Any]:
    schema = json.loads((shipped("schemas") / "rules.schema.json").read_bytes())
    return dict(schema["$defs"])


def rules_of(error: "ValidationError") -> dict[str, Any]:
    """The part of the schema that was broken."""
    return error.schema if isinstance(error.schema, dict) else {}

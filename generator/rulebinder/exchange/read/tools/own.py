"""Reads what our own exports keep of a table that the other tool has no place for."""

from dataclasses import replace
from typing import Any

from rulebinder import limits
from rulebinder.exchange.read.tools.fields import items_of, label_of, mapping_of, text_of, whole_of
from rulebinder.exchange.sheet import About, Declared
from rulebinder.model.entries import Display
from rulebinder.model.types import TEXT, Type, list_of
from rulebinder.present.exports.declarations import CARRIED_KINDS, SETTINGS
from rulebinder.present.notation import Bare, Written


def with_own(about: About, own: dict[str, Any]) -> About:
    columns = {name: _column(name, mapping_of(keys)) for name, keys in mapping_of(own.get("columns")).items()}
    settings = {key: _written(own[key], 0) for key in SETTINGS if own.get(key)}
    return replace(about, columns=columns, settings=settings)


def _column(name: str, keys: dict[str, Any]) -> Declared:
    options = tuple(map(label_of, items_of(keys.get("options"))))
    type = next((Type(kind, options=options) for kind in CARRIED_KINDS if kind == keys.get("type")), TEXT)
    type = list_of(type) if keys.get("list") is True else replace(type, optional=keys.get("optional") is True)
    label, unit, prefix = (label_of(keys.get(key)) for key in ("label", "unit", "prefix"))
    if prefix and str(keys.get("prefix")).endswith(" "):
        prefix += " "
    display = Display(label or name, unit, prefix, signed=keys.get("signed") is True)
    return Declared(type, display, hidden=keys.get("hidden") is True)


def _written(value: Any, depth: int) -> Written:
    has_room = depth < limits.NESTING // 2
    if has_room and isinstance(value, dict):
        return {label_of(key): _written(item, depth + 1) for key, item in value.items()}
    if has_room and isinstance(value, list):
        return [_written(item, depth + 1) for item in value]
    text = text_of(value)
    return Bare(text) if text == str(whole_of(value)) else text

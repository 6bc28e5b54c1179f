"""Runs a YAML parser and hands its events to a builder."""

from collections.abc import Callable
from typing import Any, TypeVar

from ruamel.yaml import YAML
from ruamel.yaml.cyaml import CParser  # type: ignore[attr-defined]
from ruamel.yaml.error import YAMLError

Built = TypeVar("Built")


def build_from_events(text: str, build: Callable[[Callable[[], Any]], Built]) -> Built:
    """Only the parsers are used: ruamel's own builders recurse without bound and expand aliases without limit."""
    try:
        return build(CParser(text).get_event)
    except YAMLError:
        # The C parser is ten times faster, but refuses some valid YAML, such as `{text: Is it? Yes}`.
        events = YAML(typ="safe", pure=True).parse(text)
        return build(lambda: next(events))

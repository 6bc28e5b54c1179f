"""Runs a YAML parser and hands its events to a builder.

Only ruamel's parsers are used: its own builders recurse without bound and expand aliases without limit.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

from ruamel.yaml import YAML, __with_libyaml__
from ruamel.yaml.error import YAMLError
from ruamel.yaml.events import ScalarEvent

Built = TypeVar("Built")

_BLOCK_HEADER = re.compile(r"\s[|>][-+0-9]*$")
_ANCHOR_AND_TAG = re.compile(r"([&!]\S*\s+(#.*\s+)*)*")
_LINE_BREAKS = re.compile(r"[ \t]*\n[ \t\n]*")


def build_from_events(text: str, build: Callable[[Callable[[], Any]], Built]) -> Built:
    """ruamel parses in C where `ruamel.yaml.clib` is installed, which is ten times faster, and else in Python.

    Each of the two refuses some valid YAML: the first `{text: Is it? Yes}`, the second a tab between words. So the
    second is helped with tabs, and has the last word: a file then reads the same on every installation.
    """
    if __with_libyaml__:
        with suppress(YAMLError):
            return build(YAML(typ="safe").parse(text).__next__)
    return build(_lenient_events(text).__next__)


def _python_events(text: str) -> Iterator[Any]:
    events: Iterator[Any] = YAML(typ="safe", pure=True).parse(text)
    return events


def _lenient_events(text: str) -> Iterator[Any]:
    """Parses with a space for each tab that is no indentation, and gives the values their tabs back."""
    for event in _python_events("\n".join(_spaced_lines(text))):
        if isinstance(event, ScalarEvent):
            written = text[event.start_mark.index : event.end_mark.index]
            if "\t" in written:
                event.value = _scalar_value(_ANCHOR_AND_TAG.sub("", written, count=1), event)
        yield event


def _spaced_lines(text: str) -> Iterator[str]:
    is_at_start_of_block = False  # where spaces on an empty line would count as the block's indentation
    for line in text.split("\n"):
        content = line.lstrip(" \t")
        if content:
            yield line.removesuffix(content) + content.replace("\t", " ")
            is_at_start_of_block = bool(_BLOCK_HEADER.search(line.rstrip()))
        else:
            yield line if is_at_start_of_block else line.replace("\t", " ")


def _scalar_value(written: str, event: Any) -> str:
    if not event.value:
        return ""
    if not event.style:
        return _LINE_BREAKS.sub(_folded, written)
    if event.style in "|>":
        header, _, body = written.partition("\n")
        written = header.replace("\t", " ") + "\n" + body
    # Inside quotes and blocks, the Python parser takes tabs.
    return str(next(one.value for one in _python_events(written) if isinstance(one, ScalarEvent)))


def _folded(breaks: re.Match[str]) -> str:
    """In plain text a line break is a space, and each empty line is a line break."""
    empty_lines = breaks[0].count("\n") - 1
    return "\n" * empty_lines if empty_lines else " "

"""Reads JSON into lists, mappings that know their line, and text."""

import json
import re
from collections.abc import Iterator
from typing import Any

from rulebinder.diagnostics import Failure
from rulebinder.exchange.limits import MOST_PARTS, check_limit, check_size, too_deep
from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import StoredNumber
from rulebinder.load.yaml_reader import Mapping

_NOT_SPACE = re.compile(r"\S")
_STRING_OR_BRACE = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{}]')


def read_json(request: Request, text: str) -> Any:
    """One document; or several, one after another, as a list."""
    check_limit(request, sum(map(text.count, ",[{")), MOST_PARTS, "commas and brackets")
    decoder = _decoder(request, text)
    documents = []
    end = 0
    try:
        while start := _NOT_SPACE.search(text, end):
            document, end = decoder.raw_decode(text, start.start())
            documents.append(document)
            check_size(request, len(documents), 1)
    except json.JSONDecodeError as error:
        raise _not_json(request, text, error) from error
    except RecursionError as error:
        raise too_deep(request) from error
    return documents[0] if len(documents) == 1 else documents


def _decoder(request: Request, text: str) -> json.JSONDecoder:
    lines = _object_lines(text)

    def mapping(pairs: list[tuple[str, Any]]) -> Mapping:
        entries = Mapping()
        entries.line = next(lines)
        for key, value in pairs:
            if key in entries:
                raise request.failure("duplicate-key", f"{quoted(key)} is given twice", "remove one", entries.line)
            entries[key] = value
        return entries

    return json.JSONDecoder(
        parse_float=StoredNumber, parse_int=StoredNumber, parse_constant=str, object_pairs_hook=mapping, strict=False
    )


def _object_lines(text: str) -> Iterator[int]:
    """The line on which each object starts, in the order in which they end: that in which the decoder gives them."""
    open_objects = []
    line, counted = 1, 0
    for token in _STRING_OR_BRACE.finditer(text):
        if token[0] == "{":
            line += text.count("\n", counted, token.start())
            counted = token.start()
            open_objects.append(line)
        elif token[0] == "}":
            yield open_objects.pop()


def _not_json(request: Request, text: str, error: json.JSONDecodeError) -> Failure:
    position = error.pos
    if text.startswith(",", position):  # from Python 3.13 it points at a last comma, not past it
        position += 1
    before, after = text[:position].rstrip(), text[position:].lstrip()
    if before.endswith(",") and after.startswith(("]", "}")):
        message = "JSON allows no comma after the last item"
        return request.failure("import-unreadable", message, "remove the comma", before.count("\n") + 1)
    advice = "look for a missing comma, quotation mark or bracket; JSON has no comments and no single quotes"
    return request.failure("import-unreadable", f"this is not JSON: {error.msg}", advice, error.lineno)

"""Parses JSON and YAML into lists, mappings that know their line, and text."""

import json
import json.scanner
import re
from bisect import bisect_right
from typing import Any

from ruamel.yaml.error import YAMLError

from rulebinder import limits
from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import MOST_PARTS, Figure, check_limit, check_size
from rulebinder.load.decode import with_plain_spaces
from rulebinder.load.syntax import explain_syntax
from rulebinder.load.yaml_reader import Mapping, Slip, read_yaml

_SPACE = re.compile(r"\s*")


def read_json(request: Request, text: str) -> Any:
    """One document; or several, one after another, as a list."""
    check_limit(request, sum(map(text.count, ",[{")), MOST_PARTS, "commas and brackets")
    decoder = _decoder(request, text)
    documents = []
    position = len(text) - len(text.lstrip())
    try:
        while position < len(text):
            document, position = decoder.raw_decode(text, position)
            documents.append(document)
            check_size(request, len(documents), 1)
            position += len(_SPACE.match(text, position)[0])  # type: ignore[index]
    except json.JSONDecodeError as error:
        end = error.pos + text.startswith(",", error.pos)  # from Python 3.13 it points at the comma, not past it
        before = text[:end].rstrip()
        if before.endswith(",") and text[end:].lstrip().startswith(("]", "}")):
            message, advice = "JSON allows no comma after the last item", "remove the comma"
            raise request.failure("import-unreadable", message, advice, before.count("\n") + 1) from error
        advice = "look for a missing comma, quotation mark or bracket; JSON has no comments and no single quotes"
        raise request.failure("import-unreadable", f"this is not JSON: {error.msg}", advice, error.lineno) from error
    except RecursionError as error:
        raise too_deep(request) from error
    return documents[0] if len(documents) == 1 else documents


def too_deep(request: Request) -> Exception:
    message = f"the file is nested deeper than the limit of {limits.NESTING} levels"
    return request.failure("limit", message, "look for brackets that are never closed")


def _decoder(request: Request, text: str) -> json.JSONDecoder:
    line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
    decoder: Any = json.JSONDecoder(
        parse_float=Figure, parse_int=Figure, parse_constant=str, object_pairs_hook=list, strict=False
    )
    parse_pairs = decoder.parse_object

    def parse_object(start: tuple[str, int], *rest: Any) -> tuple[Mapping, int]:
        pairs, end = parse_pairs(start, *rest)
        entries = Mapping()
        entries.line = bisect_right(line_starts, start[1] - 1)
        for key, value in pairs:
            if key in entries:
                raise request.failure("duplicate-key", f"{quoted(key)} is given twice", "remove one", entries.line)
            entries[key] = value
        return entries, end

    # Only the scanner that is written in Python tells where an object starts.
    decoder.parse_object = parse_object
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    return decoder  # type: ignore[no-any-return]


def parse_yaml(text: str) -> Any:
    """Raises Slip."""
    try:
        document, slips, *_ = read_yaml(text)
    except YAMLError as error:
        raise explain_syntax(error, text.split("\n")) from error
    except (ValueError, AssertionError, OverflowError) as error:
        raise Slip("yaml-syntax", "this is not YAML", "look for a stray `\\` or `%`", 0, 0) from error
    if slips:
        raise slips[0]
    return document


def read_yaml_document(request: Request, text: str) -> Any:
    try:
        return parse_yaml(with_plain_spaces(text))
    except Slip as slip:
        raise request.failure(slip.code, slip.message, slip.help, slip.line + 1) from slip

"""Reads Foundry VTT's roll tables: one as it exports it, a list of them, or a pack with one on each line."""

import html
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from rulebinder.exchange.limits import MOST_CELLS, MOST_TABLES, check_limit, check_size
from rulebinder.exchange.names import table_names
from rulebinder.exchange.read.tools.fields import (
    RESULT,
    ROLL,
    UNNAMED,
    as_markdown,
    brackets,
    carried_as_words,
    followed_by,
    grid_of,
    items_of,
    label_of,
    line_of,
    mapping_of,
    text_of,
    whole_of,
    without_our_marks,
)
from rulebinder.exchange.read.tools.foundry_text import FoundryText, notation
from rulebinder.exchange.read.tools.own import with_own
from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import About, Grid, GridRow
from rulebinder.present.exports.foundry import FLAG, checksum

_Document = dict[str, Any]


class _Result(NamedTuple):
    document: _Document
    low: int
    high: int


def read_foundry(request: Request, document: Any) -> list[Grid]:
    """Empty for any other file."""
    held = mapping_of(document).get("tables") or mapping_of(document).get("items")
    tables = [node for node in (document, *items_of(document), *items_of(held)) if _is_table(node)]
    if request.options.path:
        return []
    check_limit(request, len(tables), MOST_TABLES, "tables")
    request.remark("It is from Foundry VTT.")
    names = table_names([[label_of(_flags(table).get("name") or table.get("name"))] for table in tables])
    named = list(zip(tables, names, strict=True))
    known = {label_of(table[key]): name for table, name in named for key in ("name", "_id") if table.get(key)}
    return [_grid(request, FoundryText(known), table, name) for table, name in named]


def _is_table(node: Any) -> bool:
    results = list(map(mapping_of, items_of(mapping_of(node).get("results"))))
    has_ranges = any(isinstance(result.get("range"), list) for result in results)
    has_words = any(result.keys() & {"text", "name", "description", "documentUuid"} for result in results)
    return has_words and ("formula" in node or (has_ranges and "name" in node))


def _flags(node: _Document) -> _Document:
    return mapping_of(mapping_of(node.get("flags")).get(FLAG))


def _grid(request: Request, text: FoundryText, table: _Document, name: str) -> Grid:
    own, results = _flags(table), _results(request, text, table)
    about = About(
        name=name,
        title=label_of(table.get("name")),
        text=text.markdown(table.get("description"), rolls=False),
        die=notation(label_of(table.get("formula"))) or f"1d{max(result.high for result in results)}",
        credit=text_of(own.get("credit")),
        licence=text_of(own.get("licence")),
        is_markdown=True,
    )
    if own.get("shown") == checksum(table):
        about = replace(about, text=text_of(own.get("text")), die=label_of(own.get("die")))
    if own:
        return _exported(request, text, table, results, with_own(about, own))
    rows = _drawn_together(request, text, results)
    remarks = list(carried_as_words(text.as_words))
    if len({result[1:] for result in results}) != len(results) or len(rows) != len(results):
        remarks.append("Results whose ranges overlap are drawn together, so they share a row.")
    if table.get("replacement") is False:
        remarks.append("Not carried: drawing without replacement. `[[roll:3 different TABLE]]` draws so.")
    pictures = [label_of(result.document.get("img")) for result in results]
    if any(picture and not picture.startswith("icons/") for picture in pictures):
        remarks.append("Not carried: pictures.")
    return grid_of(request, line_of(table), [ROLL, RESULT], rows, replace(about, result=RESULT, remarks=tuple(remarks)))


def _results(request: Request, text: FoundryText, table: _Document) -> list[_Result]:
    """If none has a range, they follow from the weights, as when Foundry normalises a table."""
    documents = [node for node in table["results"] if isinstance(node, dict)]
    check_size(request, len(documents), 1)
    has_ranges = any(items_of(document.get("range")) for document in documents)
    results: list[_Result] = []
    for document in documents:
        ends = [end for end in map(whole_of, items_of(document.get("range"))) if end is not None]
        if not has_ranges:
            last = results[-1].high if results else 0
            ends = [last + 1, last + max(1, whole_of(document.get("weight")) or 1)]
        if len(ends) != 2 or ends[0] > ends[1]:
            message = f"the result {quoted(_words(text, document))} has no proper range"
            raise request.failure("import-rolls", message, 'give it one such as "range": [1, 3]', line_of(document))
        results.append(_Result(document, ends[0], ends[1]))
    return results


def _drawn_together(request: Request, text: FoundryText, results: list[_Result]) -> list[GridRow]:
    """A row for each stretch of totals that gives the same results."""
    edges = sorted({edge for result in results for edge in (result.low, result.high + 1)})
    places = {edge: place for place, edge in enumerate(edges)}
    stretches = [range(places[result.low], places[result.high + 1]) for result in results]
    check_limit(request, sum(map(len, stretches)), MOST_CELLS, "cells")
    drawn: list[list[tuple[int, str]]] = [[] for _ in edges[1:]]
    for result, stretch in zip(results, stretches, strict=True):
        found = line_of(result.document), _words(text, result.document)
        for place in stretch:
            drawn[place].append(found)
    return [
        GridRow(found[0][0], [f"{low}..{past - 1}", "; ".join(words for _, words in found)])
        for (low, past), found in zip(pairwise(edges), drawn, strict=True)
        if found
    ]


def _name(text: FoundryText, result: _Document) -> str:
    return label_of(result.get("name")) or without_our_marks(text.untagged(text_of(result.get("text")), rolls=False))


def _words(text: FoundryText, result: _Document) -> str:
    name = text.markdown(html.escape(label_of(result.get("name")), quote=False), rolls=True)
    words = text.markdown(result.get("description") or result.get("text"), rolls=True)
    collection = label_of(result.get("documentCollection") or result.get("collection"))
    target = label_of(result.get("documentUuid") or result.get("documentId") or result.get("resultId"))
    if target and label_of(result.get("type")) not in ("text", "0"):
        if table := text.table(f"{collection}.{target}", _name(text, result)):
            name = as_markdown(brackets(f"roll:{table}", _name(text, result)))
            words = text.markdown(result.get("description"), rolls=True)
        else:
            text.as_words["links to documents"] = None
    if not name or not words or words.lstrip("*").startswith(name):
        return words or name or UNNAMED
    return followed_by(name, words)


def _exported(request: Request, text: FoundryText, table: _Document, results: list[_Result], about: About) -> Grid:
    """One of our own. A result that was not changed in Foundry comes back from its flag, as it was written."""
    own = _flags(table)
    rows = [(flags, line_of(flags), _kept_row(flags)) for flags in map(mapping_of, items_of(own.get("unrolled")))]
    for result, low, high in results:
        flags = _flags(result)
        values = _kept_row(flags)
        if items_of(flags.get("range")) != items_of(result.get("range")):
            values[label_of(own.get("by"))] = f"{low}..{high}"
        if flags.get("shown") != checksum(result):
            name = as_markdown(_name(text, result) or UNNAMED)
            words = text.markdown(result.get("description") or result.get("text"), rolls=True)
            values |= {"name": name, "text": "" if words == name else words}
        rows.append((flags, line_of(result), values))
    last = len(rows)
    rows.sort(key=lambda row: whole_of(row[0].get("place", last)) or 0)
    headings = ["id", "name", *about.columns, "text", "aliases"]
    body = [GridRow(line, [values.get(key, "") for key in headings]) for _, line, values in rows]
    return grid_of(request, line_of(table), headings, body, about)


def _kept_row(flags: _Document) -> dict[str, str]:
    return {key: text_of(value) for key, value in mapping_of(flags.get("row")).items()}

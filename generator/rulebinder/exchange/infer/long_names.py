"""Splits cells that hold both a row's name and its text."""

from dataclasses import replace

from rulebinder.exchange.request import Request, quoted
from rulebinder.exchange.sheet import Field
from rulebinder.present.table_rolls import LONGEST_NAME, start_of


def split_names(request: Request, names: Field, texts: Field | None) -> dict[str, Field]:
    """The rows' new `name` and `text`, or nothing if the names stay whole."""
    mark = request.options.split
    if texts and mark:
        advice = f"leave out --split, or --skip {quoted(texts.heading)}"
        raise request.failure("import-layout", "the rows already have a column of text", advice)
    if mark:
        parts = [_split_at(mark, cell) for cell in names.texts]
    elif not texts and names.key != "name" and any(map(_is_long, names.texts)):
        request.remark(f"Long cells under {quoted(names.heading)} are a row's text, and their start is its name.")
        parts = [_name_and_text(cell) for cell in names.texts]
    else:
        return {}
    return {
        "name": replace(names, cells=tuple(name for name, _ in parts)),
        "text": replace(names, cells=tuple(text for _, text in parts)),
    }


def _is_long(cell: str) -> bool:
    return len(cell) > LONGEST_NAME or "\n" in cell


def _split_at(mark: str, cell: str) -> tuple[str, str]:
    name, _, text = cell.partition(mark)
    return name.strip(), text.strip()


def _name_and_text(cell: str) -> tuple[str, str]:
    if not _is_long(cell):
        return cell, ""
    name = start_of(cell)
    return name, cell.removeprefix(name).strip()

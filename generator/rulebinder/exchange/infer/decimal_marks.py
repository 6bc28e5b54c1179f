"""Works out whether a point or a comma marks the decimals of each column."""

from rulebinder.exchange.infer.numbers import is_ambiguous, marks_shown, measure
from rulebinder.exchange.request import DecimalMark, Request, quoted
from rulebinder.exchange.sheet import Field, Sheet


class DecimalMarks:
    def __init__(self, request: Request, sheet: Sheet) -> None:
        self._request = request
        self._separator = sheet.separator
        self._by_place = {field.place: marks_shown(field.texts) for field in sheet.fields if _is_numeric(field)}
        self._in_file = {mark for marks in self._by_place.values() for mark in marks}

    def of(self, field: Field) -> DecimalMark | None:
        """The user's word, else what the column's other numbers show, else what the file's do."""
        if self._request.options.decimal:
            return self._request.options.decimal
        shown = self._by_place.get(field.place) or self._in_file
        if shown:
            return next(iter(shown)) if len(shown) == 1 else None
        has_commas = any("," in text for text in field.texts)
        if self._separator in (",", "") and not has_commas:
            return "point"
        return None

    def report(self, field: Field, decimal: DecimalMark | None, digits: str) -> None:
        """Says how a number was read, if that was not plain."""
        under = f"Under {quoted(field.heading)}"
        if decimal and is_ambiguous(digits):
            mark = "point" if "." in digits else "comma"
            meaning = "decimals" if mark == decimal else "thousands"
            self._request.remark(f"{under}, a {mark} marks {meaning}: --decimal changes that.")
        elif marks_shown([digits]) == {"comma"}:
            self._request.remark(f"{under}, a comma marks decimals.")


def _is_numeric(field: Field) -> bool:
    texts = set(field.texts) - {""}
    numbers = [text for text in texts if measure(text)]
    return len(numbers) * 2 > len(texts)

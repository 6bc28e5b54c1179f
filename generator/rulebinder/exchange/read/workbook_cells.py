"""Gives a workbook's cell as text."""

import datetime
from typing import Any

from rulebinder.exchange.sheet import StoredNumber, cleaned
from rulebinder.present.csv import unguarded


def shown_text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case int() | float() if "%" in (cell.number_format or ""):
            return f"{value * 100:.15g}%"
        case int():
            return StoredNumber(value)
        case float():
            return StoredNumber(f"{value:.15g}")  # the digits that a spreadsheet shows: beyond them is binary noise
        case datetime.datetime():
            return str(value).removesuffix(" 00:00:00")
    return unguarded(cleaned(str(value).replace("_x000D_", "")))

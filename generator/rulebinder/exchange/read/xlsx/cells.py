"""Gives a workbook's cell as the text that the spreadsheet shows."""

import datetime
from typing import Any

from rulebinder.exchange.read.xlsx.dates import shown_date
from rulebinder.exchange.read.xlsx.numbers import shown_number
from rulebinder.exchange.sheet import cleaned
from rulebinder.present.csv import unguarded


def shown_text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case int() | float():
            return shown_number(value, cell.number_format or "General")
        case datetime.date() | datetime.time() | datetime.timedelta():
            return shown_date(value, cell.number_format or "General")
        case _:
            return unguarded(cleaned(str(value).replace("_x000D_", "")))

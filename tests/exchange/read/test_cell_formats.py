"""The expected texts are those that ECMA-376 lays down for each format code."""

import datetime

import pytest

from rulebinder.exchange.read.xlsx.dates import shown_date
from rulebinder.exchange.read.xlsx.numbers import shown_number

ACCOUNTING = r'_-* #,##0.00\ "€"_-;\-* #,##0.00\ "€"_-;_-* "-"??\ "€"_-;_-@_-'


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (2.5, "0", "3"),
        (-2.5, "0", "-3"),
        (1.005, "0.00", "1.01"),
        (-0.004, "0.0", "0.0"),
        (0.5, "#.0#", ".5"),
        (7, "000", "007"),
        (1234567.891, "#,##0.00", "1,234,567.89"),
        (0.055, "0.0%", "5.5%"),
        (5, '0"%"', "5%"),
        (5, r"0\%", "5%"),
        (1.5, 'General" lb"', "1.5 lb"),
        (-1500, '"$"#,##0_);[Red]("$"#,##0)', "($1,500)"),
        (-5, "[$£-809]0.00", "-£5.00"),
        (-5, ACCOUNTING, "-5.00 €"),
        (0, ACCOUNTING, "0 €"),
        (0, '0;-0;"-"', "0"),
        (3, "+0;-0;0", "+3"),
        (0, '0;-0;"none"', "none"),
        (4, ";;;", "4"),
        (1 / 3, "# ?/?", "1/3"),
        (2.75, "# ??/??", "2 3/4"),
        (2, "# ?/?", "2"),
        (1.5, "?/?", "3/2"),
        (0.5, "# ?/8", "4/8"),
        (0.25, "[<1]?/?;0", "1/4"),
        (1, '[=1]0" day";0" days"', "1 day"),
        (12345, "0.00E+00", "1.23E+04"),
        (12345, '0.0,"k"', "12.3k"),
        (26, '0"d"0', "2d6"),
        (5, "@", "5"),
    ],
)
def test_numbers(value, code, shown):
    assert shown_number(value, code) == shown


MOMENT = datetime.datetime(2026, 1, 3, 13, 5)


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (MOMENT, "d-mmm", "3-Jan"),
        (MOMENT, "DD/MM/YYYY", "03/01/2026"),
        (MOMENT, "[$-409]dddd, mmmm d;@", "Saturday, January 3"),
        (MOMENT, "m/d/yy h:mm AM/PM", "1/3/26 1:05 PM"),
        (MOMENT.replace(hour=0, minute=0), "mm-dd-yy", "2026-01-03"),
        (datetime.time(0, 1, 30), "mm:ss", "01:30"),
        (datetime.timedelta(hours=36, minutes=5), "[h]:mm", "36:05"),
    ],
)
def test_dates(value, code, shown):
    assert shown_date(value, code) == shown

"""All the English of a working in words. The packages are handed this table, and hold no words of their own.

`{0}`, `{1}` and so on are filled in. Labels come from the rules and may be nouns or whole clauses, so no phrase bends
its grammar to them.
"""

from collections.abc import Mapping
from types import MappingProxyType

PHRASES: Mapping[str, str] = MappingProxyType(
    {
        # A line: its label, its value, and how the value came about.
        "stated": "{0}: {1}",
        "worked": "{0}: {2} = {1}",
        "taken": "{0}: {1}, from {2}",
        "why": "Why: {0}",
        "explained": "{0}. {1}",
        # Values
        "yes": "Yes",
        "no": "No",
        "none": "none",
        "labelled": "{0} {1}",
        "of": "{0} ({1})",
        "bracketed": "({0})",
        "comma": "{0}, {1}",
        "semicolon": "{0}; {1}",
        "and": "{0} and {1}",
        "more": "and so on",
        "lookup": "{0} at {1}: {2}",
        "cell": "{0}, under {1}",
        # Arithmetic
        "plus": "{0} + {1}",
        "minus": "{0} − {1}",
        "negative": "−{0}",
        "times": "{0} × {1}",
        "over": "{0} ÷ {1}",
        "over_down": "{0} ÷ {1}, rounded down",
        "over_up": "{0} ÷ {1}, rounded up",
        "remainder": "the remainder of {0} ÷ {1}",
        "power": "{0} to the power of {1}",
        "down": "{0}, rounded down",
        "up": "{0}, rounded up",
        "nearest": "{0}, rounded",
        "unsigned": "{0}, without its sign",
        "capped": "{0}, but at most {1}",
        "raised": "{0}, but at least {1}",
        "lowest": "the lowest of {0}",
        "highest": "the highest of {0}",
        "lowest_of_two": "the lower of {0}",
        "highest_of_two": "the higher of {0}",
        "dice_count": "the dice in {0}",
        "dice_sides": "the sides of {0}",
        "dice_bonus": "the bonus of {0}",
        "dice_low": "the least on {0}",
        "dice_high": "the most on {0}",
        "mean": "the mean of {0}",
        # Lists
        "sorted": "{0}, from lowest to highest",
        "first": "the first {1} of {0}",
        # Reasons
        "equals": "{0} equals {1}",
        "differs": "{0} is not {1}",
        "less": "{0} is less than {1}",
        "at_most": "{0} is at most {1}",
        "greater": "{0} is more than {1}",
        "at_least": "{0} is at least {1}",
        "among": "{1}: {0}",
        "not_among": "{1}: not {0}",
        "within": "{0} is within {1}",
        "outside": "{0} is outside {1}",
        # Sources and notes
        "rows_from": "Rows from: {0}",
        "warning": "Warning: {0}",
        "erratum": "Erratum",
        "assumption": "Assumption",
        "gap": "Gap",
        "supplement": "Supplement",
        "printed": "{0} The source prints “{1}”.",
        "credit": "{0} Credit: {1}",
    }
)

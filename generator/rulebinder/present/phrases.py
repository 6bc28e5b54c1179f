"""All the wording of a working in words. The packages are handed this table, and hold no words of their own.

`{0}`, `{1}` and so on are filled in. Labels come from the rules and may be nouns or whole clauses, so no phrase bends
its grammar to them.
"""

from rulebinder.present.language import _, current_language


def phrases() -> dict[str, str]:
    """A translation's words for an option or a formula's result stand under `=` and that value."""
    terms = {f"={original}": words for original, words in current_language().terms.items()}
    return terms | {
        # A line: its label, its value, and how the value came about.
        "stated": "{0}: {1}",
        "worked": "{0}: {2} = {1}",
        "taken": _("{0}: {1}, from {2}"),
        "why": _("Why: {0}"),
        "explained": "{0}. {1}",
        # Values
        "yes": _("Yes"),
        "no": _("No"),
        "none": _("none"),
        "labelled": "{0} {1}",
        "of": "{0} ({1})",
        "bracketed": "({0})",
        "comma": "{0}, {1}",
        "semicolon": "{0}; {1}",
        "and": _("{0} and {1}"),
        "more": _("and so on"),
        "lookup": _("{0} at {1}: {2}"),
        "cell": _("{0}, under {1}"),
        # Arithmetic
        "plus": "{0} + {1}",
        "minus": "{0} − {1}",
        "negative": "−{0}",
        "times": "{0} × {1}",
        "over": "{0} ÷ {1}",
        "over_down": _("{0} ÷ {1}, rounded down"),
        "over_up": _("{0} ÷ {1}, rounded up"),
        "remainder": _("the remainder of {0} ÷ {1}"),
        "power": _("{0} to the power of {1}"),
        "down": _("{0}, rounded down"),
        "up": _("{0}, rounded up"),
        "nearest": _("{0}, rounded"),
        "unsigned": _("{0}, without its sign"),
        "capped": _("{0}, but at most {1}"),
        "raised": _("{0}, but at least {1}"),
        "lowest": _("the lowest of {0}"),
        "highest": _("the highest of {0}"),
        "lowest_of_two": _("the lower of {0}"),
        "highest_of_two": _("the higher of {0}"),
        "dice_count": _("the dice in {0}"),
        "dice_sides": _("the sides of {0}"),
        "dice_bonus": _("the bonus of {0}"),
        "dice_low": _("the least on {0}"),
        "dice_high": _("the most on {0}"),
        "mean": _("the mean of {0}"),
        # Lists
        "sorted": _("{0}, from lowest to highest"),
        "first": _("the first {1} of {0}"),
        # Reasons
        "equals": _("{0} equals {1}"),
        "differs": _("{0} is not {1}"),
        "less": _("{0} is less than {1}"),
        "at_most": _("{0} is at most {1}"),
        "greater": _("{0} is more than {1}"),
        "at_least": _("{0} is at least {1}"),
        "among": "{1}: {0}",
        "not_among": _("{1}: not {0}"),
        "within": _("{0} is within {1}"),
        "outside": _("{0} is outside {1}"),
        # Sources and notes
        "rows_from": _("Rows from: {0}"),
        "warning": _("Warning: {0}"),
        "erratum": _("Erratum"),
        "assumption": _("Assumption"),
        "gap": _("Gap"),
        "supplement": _("Supplement"),
        "printed": _("{0} The source prints “{1}”."),
        "credit": _("{0} Credit: {1}"),
        "decimal": current_language().decimal_mark,
    }

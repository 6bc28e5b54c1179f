"""What all the rule files may ask for together: files that each keep to the limits could still add up to anything."""

from enum import Enum

from rulebinder import limits

_SPLIT = "split the games between several projects"


class Meter(Enum):
    FILES = limits.RULES_FILES, "files", "merge small topics"
    BYTES = limits.RULES_BYTES, "bytes", "shorten the files"
    VALUES = limits.RULES_VALUES, "values, with aliases written out", "repeat less with aliases"
    NAMES = limits.RULES_NAMES, "tables, calculators, procedures, constants and functions", "merge some"
    ROWS = limits.RULES_ROWS, "rows and steps", "leave some out"
    PAGES = limits.RULES_PAGES, "rows with pages of their own", "let small rows stand in place, with `belongs_to`"
    CELLS = limits.RULES_CELLS, "cells, with defaults and derived lists written out", "use fewer columns"
    CHARACTERS = limits.RULES_CHARACTERS, "characters, with repeated text written out", "repeat less text"
    FORMULAS = limits.RULES_FORMULAS, "formulas", "use fewer"
    FORMULA_CHARACTERS = (
        limits.RULES_FORMULA_CHARACTERS,
        "characters of formulas, calls written out",
        "shorten them",
    )
    STEPS = limits.RULES_STEPS, "steps to check", "narrow the lists and ranges that formulas loop over"
    PROOF_EFFORT = limits.RULES_PROOF_EFFORT, "steps of proof", "narrow the inputs"
    MARKUP = limits.RULES_MARKUP, "pieces of Markdown", "leave some text out"
    PICTURE_BYTES = limits.RULES_PICTURE_BYTES, "bytes of pictures", "scale them down"

    def __init__(self, most: int, what: str, advice: str) -> None:
        self.most = most
        self.message = f"with this, the rules are past the limit of {most:,} {what}"
        self.help = f"{advice}, or {_SPLIT}"


class Budget:
    def __init__(self) -> None:
        self.spent = dict.fromkeys(Meter, 0)

    def allows(self, meter: Meter, amount: int) -> bool:
        """Spends the amount, and says whether there was room for it."""
        self.spent[meter] += amount
        return self.spent[meter] <= meter.most

"""Parses a cell's number format, such as `#,##0.00" gp";[Red]-0`. ECMA-376 defines these codes, under `numFmts`."""

import operator
import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

_LONGEST_CODE = 255  # a spreadsheet's own limit
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"?'
    r"|\\(?P<escaped>.)"
    r"|(?P<padding>[_*].)"
    r"|\[\$(?P<currency>[^\]-]*)[^\]]*\]"
    r"|\[(?P<comparison><=|>=|<>|<|>|=)(?P<limit>-?[0-9]+(?:\.[0-9]+)?)\]"
    r"|(?P<code>general|\[(?:h+|m+|s+)\]|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|[0-9#?.,%/@])"
    r"|(?P<colour>\[[^\]]*\])"
    r"|(?P<end>;)"
    r"|(?P<character>.)",
    re.IGNORECASE | re.DOTALL,
)
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


class Token(NamedTuple):
    text: str
    is_literal: bool

    @property
    def code(self) -> str:
        """In lower case; empty for literal text."""
        return "" if self.is_literal else self.text.lower()


class Condition(NamedTuple):
    comparison: str
    limit: Fraction

    def holds(self, number: Fraction) -> bool:
        return bool(_COMPARISONS[self.comparison](number, self.limit))

    @property
    def is_for_negatives(self) -> bool:
        """Whether no other number meets it, so that its section writes the sign itself."""
        return self.comparison in ("<", "<=", "=") and self.limit <= 0


@dataclass(frozen=True)
class Section:
    """A format has up to three of these for numbers: the positive, the negative and zero."""

    tokens: tuple[Token, ...]
    condition: Condition | None = None


_GENERAL = Section((Token("General", is_literal=False),))


@lru_cache(1024)
def sections(code: str) -> tuple[Section, ...]:
    if len(code) > _LONGEST_CODE:
        return (_GENERAL,)
    found = []
    tokens: list[Token] = []
    condition = None
    for match in _TOKEN.finditer(code):
        if match["end"]:
            found.append(Section(tuple(tokens), condition))
            tokens, condition = [], None
        elif match["comparison"]:
            condition = Condition(match["comparison"], Fraction(match["limit"]))
        elif match["code"]:
            tokens.append(Token(match["code"], is_literal=False))
        elif literal := match["quoted"] or match["escaped"] or match["currency"] or match["character"]:
            tokens.append(Token(literal, is_literal=True))
    found.append(Section(tuple(tokens), condition))
    for_numbers = [section for section in found[:3] if not any(token.code == "@" for token in section.tokens)]
    return tuple(for_numbers) or (_GENERAL,)


def section_for(code: str, number: Fraction) -> Section:
    """The section that shows this number. Its condition is given even where only its place implies one."""
    *earlier, last = sections(code)
    implied = [Condition(">" if len(earlier) == 2 else ">=", Fraction(0)), Condition("<", Fraction(0))]
    for section, usual in zip(earlier, implied, strict=False):
        condition = section.condition or usual
        if condition.holds(number):
            return Section(section.tokens, condition)
    if len(earlier) == 1 and earlier[0].condition is None and last.condition is None:
        return Section(last.tokens, implied[1])
    return last

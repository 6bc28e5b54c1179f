"""Reads dice notation into a template: dice whose numbers may still be holes.

sum     = product {("+" | "-") product}
product = factor {"*" factor}
factor  = ["+" | "-"] (group | number | "(" sum ")")
group   = [number] "d" (number | "%" | "f") {reroll | explode | keep}
"""

import re
from typing import Literal, NamedTuple, NoReturn, TypeAlias, TypeVar

from ..errors import BadInput
from ..frozen import Record
from ..wording import quoted
from .groups import DEPTH, Comparison, Group, Keep, Mode, Test
from .plain import DIGIT_DICE

LONGEST = 1000
LARGEST = 2**53 - 1
_DEEPEST_BRACKETS = 20
_DEEPEST_EXPLOSION = 99

_SPACES = " \t\r\n\xa0\u2009\u202f"
_TIDY = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWYZ‐‑‒–—−×xX", "abcdefghijklmnopqrstuvwyz------***")
_DIGITS = re.compile(r"[0-9]+")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(?![0-9,]| *d)")
_BRACKET_OR_STRING = re.compile(r"""[()]|"[^"]*"|'[^']*'""")
_STARTS_AS_DICE = re.compile(r"[ (]*([0-9]+ *d|d[0-9]+(?![a-z0-9_]))")
_COMPARISONS: dict[str, Comparison] = {">=": ">=", "≥": ">=", "<=": "<=", "≤": "<=", ">": ">", "<": "<", "=": "="}
_MODES: dict[str, Mode] = {"kh": "kh", "kl": "kl", "k": "kh", "dh": "dh", "dl": "dl"}
_HABITS = (
    (r"[kd][hl]|k|!|ro", "only one kind of dice, and no d66, can be kept, exploded or rolled again"),
    (r"d *[0-9]", "to drop the lowest die, write dl1; to add dice, write +"),
    (r"r", "to roll ones again, once, write ro1"),
    (r"[<>=≤≥]", "it gives a total, and counts no successes"),
    (r"/", "dice cannot be divided"),
)
"""What other tools write after dice."""

Role = Literal["count", "sides", "kept", "threshold", "multiplier", "added"]
Meaning = TypeVar("Meaning")


class BadNotation(BadInput):
    """The text is not dice."""

    def __init__(
        self, text: str, problem: str, offset: int, reason: Literal["domain", "range", "limit"] = "domain"
    ) -> None:
        super().__init__(f"{quoted(text)} is not a roll of dice: {problem}.", reason=reason)
        self.problem = problem
        self.offset = offset
        """Where in the text, from 0."""


class Hole(Record):
    """A formula in brackets. `start` and `end` span the text inside them."""

    index: int
    start: int
    end: int
    role: Role


class Combined(Record):
    """A sum or product with a hole in it."""

    operator: Literal["+", "*"]
    left: "Amount"
    right: "Amount"


Amount: TypeAlias = int | Hole | Combined


class Template(Record):
    groups: tuple[Group[Amount], ...]
    constant: Amount
    holes: tuple[Hole, ...]
    """In the order of the text."""
    starts: tuple[int, ...]
    """Where each group begins in the text."""
    text: str
    """Without spaces, and with `()` for each hole."""


class _Part(NamedTuple):
    groups: tuple[Group[Amount], ...]
    constant: Amount
    text: str


def read_template(text: str, digits: bool, allows_holes: bool) -> Template:
    if not isinstance(text, str):
        raise BadInput(f"Dice are written as text, such as 2d6+1, not as {quoted(text)}.")
    if len(text) > LONGEST:
        raise BadNotation(text, f"it is longer than {LONGEST:,} characters", LONGEST, "limit")
    return _Parser(text, digits, allows_holes).template()


class _Parser:
    def __init__(self, text: str, digits: bool, allows_holes: bool) -> None:
        self.written = text
        self.text = text.translate(_TIDY)
        self.digits = digits
        self.allows_holes = allows_holes
        self.at = 0
        self.depth = 0
        self.holes: list[Hole] = []
        self.starts: list[int] = []

    def template(self) -> Template:
        groups, constant, text = self.sum()
        if self.peek():
            for pattern, advice in _HABITS:
                if groups and re.match(pattern, self.text[self.at :]):
                    self.fail(advice, self.at)
            self.expected("+, -, *, kh, kl, dh, dl, ! or ro" if groups else "d, +, - or *")
        return Template(groups=groups, constant=constant, holes=tuple(self.holes), starts=tuple(self.starts), text=text)

    def sum(self) -> _Part:
        left = self.product()
        while (sign := self.peek()) in ("+", "-"):
            self.at += 1
            right = self.product()
            added = self.scaled(right, -1) if sign == "-" else right
            constant = self.combined("+", left.constant, added.constant)
            left = _Part(left.groups + added.groups, constant, f"{left.text}{sign}{right.text}")
        return left

    def product(self) -> _Part:
        left = self.factor("added")
        while self.take("*"):
            start = self.at - 1
            right = self.factor("multiplier")
            if left.groups and right.groups:
                self.fail("dice can be multiplied only by a number", start)
            both = self.scaled(right, left.constant) if right.groups else self.scaled(left, right.constant)
            left = both._replace(text=f"{left.text}*{right.text}")
        return left

    def factor(self, role: Role) -> _Part:
        if self.take("-"):
            part = self.unsigned(role)
            return self.scaled(part, -1)._replace(text=f"-{part.text}")
        self.take("+")
        return self.unsigned(role)

    def unsigned(self, role: Role) -> _Part:
        first = self.peek()
        start = self.at
        if first == "d":
            return self.group(None, start)
        if thousands := _THOUSANDS.match(self.text, start):
            return self.literal(thousands)
        part = self.bracket(role) if first == "(" else self.number(role, "dice or a number")
        if self.peek() != "d":
            return part
        if part.groups:
            self.fail("dice cannot be the number of other dice", start)
        return self.group(part, start)

    def group(self, count: _Part | None, start: int) -> _Part:
        self.take("d")
        self.starts.append(start)
        amount, text = (count.constant, count.text) if count else (1, "")
        group: Group[Amount]
        if self.take("f"):
            group, text = Group(amount, 3, kind="fate"), f"{text}dF"
        elif self.take("%"):
            group, text = Group(amount, 100), f"{text}d100"
        else:
            sides = self.number("sides", "the number of sides")
            if count is None and sides.text in map(str, DIGIT_DICE):
                if self.digits:
                    return _Part((Group(1, sides.constant, kind="digits"),), 0, f"d{sides.text}")
                text = "1"
            group, text = Group(amount, sides.constant), f"{text}d{sides.text}"
        while modified := self.reroll(group) or self.explode(group) or self.keep(group):
            group, text = modified[0], text + modified[1]
        return _Part((group,), 0, text)

    def reroll(self, group: Group[Amount]) -> tuple[Group[Amount], str] | None:
        if not self.take_once("ro", group.reroll):
            return None
        test, text = self.test(self.take_any(_COMPARISONS) or "=")
        return group.but(reroll=test), f"ro{text}"

    def explode(self, group: Group[Amount]) -> tuple[Group[Amount], str] | None:
        if not self.take_once("!", group.explode):
            return None
        compounds = self.take("!")
        comparison = self.take_any(_COMPARISONS)
        test, text = self.test(comparison) if comparison else (Test("highest", 0), "")
        depth = DEPTH
        if self.take("limit"):
            self.peek()
            start = self.at
            given = self.number("threshold", "how often a die may explode").constant
            if not isinstance(given, int) or not 1 <= given <= _DEEPEST_EXPLOSION:
                self.fail(f"`limit` takes a number from 1 to {_DEEPEST_EXPLOSION}", start, "limit")
            depth, text = given, f"{text}limit{given}"
        return group.but(explode=test, compounds=compounds, depth=depth), ("!!" if compounds else "!") + text

    def keep(self, group: Group[Amount]) -> tuple[Group[Amount], str] | None:
        for word, mode in _MODES.items():
            if self.take_once(word, group.keep):
                is_given = self.peek() == "(" or _DIGITS.match(self.text, self.at)
                kept = self.number("kept", "a number") if is_given else _Part((), 1, "1")
                return group.but(keep=Keep(mode, kept.constant)), f"{mode}{kept.text}"
        return None

    def test(self, comparison: Comparison) -> tuple[Test[Amount], str]:
        sign = "-" if self.take("-") else ""
        part = self.number("threshold", "a face")
        face = self.combined("*", part.constant, -1) if sign else part.constant
        return Test(comparison, face), f"{comparison}{sign}{part.text}"

    def number(self, role: Role, wanted: str) -> _Part:
        if self.peek() == "(":
            start = self.at
            part = self.bracket(role)
            if part.groups:
                self.fail(f"{wanted} cannot be dice", start)
            return part
        return self.literal(_DIGITS.match(self.text, self.at) or self.expected(wanted))

    def literal(self, match: re.Match[str]) -> _Part:
        number = self.checked(int(match[0].replace(",", "")))
        self.at = match.end()
        return _Part((), number, str(number))

    def bracket(self, role: Role) -> _Part:
        """A sum in brackets, or else a hole."""
        if self.depth == _DEEPEST_BRACKETS:
            self.fail(f"its brackets go more than {_DEEPEST_BRACKETS} deep", self.at, "limit")
        if not self.allows_holes:
            return self.bracketed_sum()
        start, depth, holes, groups = self.at, self.depth, len(self.holes), len(self.starts)
        try:
            part = self.bracketed_sum()
            if part.groups or all(hole.start == hole.end for hole in self.holes[holes:]):
                return part
        except BadNotation as error:
            if error.reason == "limit" or _STARTS_AS_DICE.match(self.text, start):
                raise
        self.depth = depth
        del self.holes[holes:], self.starts[groups:]
        return self.hole(start, role)

    def bracketed_sum(self) -> _Part:
        self.at += 1
        self.depth += 1
        part = self.sum()
        if not self.take(")"):
            self.expected("a closing bracket")
        self.depth -= 1
        return part._replace(text=f"({part.text})")

    def hole(self, start: int, role: Role) -> _Part:
        depth = 0
        for match in _BRACKET_OR_STRING.finditer(self.text, start):
            depth += {"(": 1, ")": -1}.get(match[0], 0)
            if depth == 0:
                break
        else:
            self.fail("a bracket is not closed", start)
        self.at = match.end()
        if role in ("added", "multiplier") and self.peek() in ("d", "*"):
            role = "count" if self.peek() == "d" else "multiplier"
        self.holes.append(Hole(index=len(self.holes), start=start + 1, end=match.start(), role=role))
        return _Part((), self.holes[-1], "()")

    def scaled(self, part: _Part, by: Amount) -> _Part:
        groups = tuple(group.but(times=self.combined("*", group.times, by)) for group in part.groups)
        return _Part(groups, self.combined("*", part.constant, by), part.text)

    def combined(self, operator: Literal["+", "*"], left: Amount, right: Amount) -> Amount:
        if isinstance(left, int) and isinstance(right, int):
            return self.checked(left + right if operator == "+" else left * right)
        if operator == "*" and 0 in (left, right):
            return 0
        neutral = 0 if operator == "+" else 1
        if neutral in (left, right):
            return right if left == neutral else left
        return Combined(operator=operator, left=left, right=right)

    def checked(self, number: int) -> int:
        if abs(number) > LARGEST:
            self.fail(f"a number in it is past {LARGEST:,}", self.at, "limit")
        return number

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        while self.at < len(self.text) and self.text[self.at] in _SPACES:
            self.at += 1
        return self.text[self.at : self.at + 1]

    def take(self, word: str) -> bool:
        self.peek()
        start = self.at
        for letter in word:
            if self.peek() != letter:
                self.at = start
                return False
            self.at += 1
        return True

    def take_any(self, meanings: dict[str, Meaning]) -> Meaning | None:
        return next((meaning for word, meaning in meanings.items() if self.take(word)), None)

    def take_once(self, word: str, already: object) -> bool:
        self.peek()
        start = self.at
        is_taken = self.take(word)
        if is_taken and already:
            self.fail("dice can have only one reroll, one explosion and one keep or drop", start)
        return is_taken

    def expected(self, wanted: str) -> NoReturn:
        found = f'not "{self.written[self.at]}"' if self.peek() else "but it ends there"
        self.fail(f"{wanted} should come at character {self.at + 1}, {found}", self.at)

    def fail(self, problem: str, offset: int, reason: Literal["domain", "limit"] = "domain") -> NoReturn:
        raise BadNotation(self.written, problem, offset, reason)

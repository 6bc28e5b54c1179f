"""Parses a formula with Python's parser. Nothing in it is ever run as text."""

import ast
import re
from dataclasses import dataclass

from rulebinder import limits
from rulebinder.formula import FormulaError
from rulebinder.formula.dice_terms import tree_with_dice

# One character for one, so that positions hold.
_TYPOGRAPHY = str.maketrans("–—−×÷\xa0‘’“”", "---*/ ''\"\"")
_STRING = re.compile(r"""('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")""")
_SPACED_WORD = re.compile(r"\s*[a-z]+\s*")
_HABITS = (
    (r"^=", "leave out the `=` at the start"),
    (r"\) *[kd][hl]", "roll mixed dice as `{pool: d8+d6}`, and add up the best two with `sum(faces[:2])`"),
    (r"[a-z]\w*(?<!\bif)(?<!\belse) +d\d", "put the number of dice in brackets: `(size)d6`"),
    (r"\d ?x |\d% *([-+*/)]|$)", "multiply with `*`, and write 50% as 0.5"),
    (r"(?<![=!<>])=(?!=)(?![^(]*\))", "to compare, write `==`"),
    (r"&&|\|\|", "write `and` or `or`"),
    (r"\?|\bthen\b", "write a choice as `a if condition else b`"),
    (r"\bif\b(?!.*\belse\b)", "an `if` needs an `else`: `a if condition else b`"),
    (r"[≤≥≠]", "write `<=`, `>=` or `!=`"),
    (r"\b0\d", "write numbers without a leading zero"),
    (r"\bif\b[^(),]*(?<![=!<>])=(?!=)|(?<![=!<>])=(?!=)[^(),]*\bfor\b", "to compare, write `==`"),
)


@dataclass(frozen=True)
class Parsed:
    text: str
    tree: ast.expr
    reads_digits: bool = True
    """Whether a d66 in it is two d6."""

    def span(self, node: ast.AST) -> tuple[int, int]:
        start, end = getattr(node, "col_offset", 0), getattr(node, "end_col_offset", 0)
        if self.text.isascii():
            return start, end
        data = self.text.encode()
        return len(data[:start].decode(errors="ignore")), len(data[:end].decode(errors="ignore"))

    def word_between(self, before: ast.expr, after: ast.expr) -> tuple[int, int]:
        """The place of the `if` or `else` between two nodes, with the spaces around it. Only brackets are there too."""
        word = _SPACED_WORD.search(self.text, self.span(before)[1], self.span(after)[0])
        assert word
        return word.span()


def parse(written: str, reads_digits: bool = True) -> Parsed:
    """`written` has no space at its start."""
    if len(written) > limits.FORMULA_LENGTH:
        message = f"this formula is past the limit of {limits.FORMULA_LENGTH:,} characters"
        raise FormulaError("limit", message, "move parts of it under `values`", (0, 40))
    pieces = _STRING.split(written.replace("\n", " ").replace("\t", " "))
    text = "".join(piece if index % 2 else piece.translate(_TYPOGRAPHY) for index, piece in enumerate(pieces))
    code = _STRING.sub(lambda match: "_" * len(match[0]), text)
    if "#" in code:
        start = code.index("#")
        raise FormulaError(
            "formula-syntax", "a formula cannot hold `#`", "put a comment on its own line", (start, start + 1)
        )
    try:
        tree = tree_with_dice(text, code)
    except SyntaxError as error:
        if "too many" in error.msg:
            raise _too_deep(text) from None
        raise _unreadable(code, error.offset or len(text)) from None
    except (RecursionError, MemoryError):
        raise _too_deep(text) from None
    except ValueError:
        raise _unreadable(code, 1) from None
    if len(text) >= limits.FORMULA_DEPTH - 2:
        _check_shape(text, tree)
    return Parsed(text, tree, reads_digits)


def _check_shape(text: str, tree: ast.AST) -> None:
    """A chain such as `a + b - c` or `a if x else b if y else c` is a deep tree, but one level to a reader."""
    waiting = [(tree, 1, 1, 0)]  # a node, and the levels, terms and `if`s on the way to it
    while waiting:
        node, levels, terms, ifs = waiting.pop()
        rest_of_chain = None
        if isinstance(node, ast.BinOp):
            terms += 1
            rest_of_chain = node.left
        elif isinstance(node, ast.IfExp):
            ifs += 1
            rest_of_chain = node.orelse
        if levels > limits.FORMULA_DEPTH:
            raise _too_deep(text)
        if terms > limits.FORMULA_TERMS:
            raise _too_long(text, f"{limits.FORMULA_TERMS} terms")
        if ifs > limits.FORMULA_IFS:
            raise _too_long(text, f"{limits.FORMULA_IFS} `if`s")
        for child in ast.iter_child_nodes(node):
            waiting.append((child, levels if child is rest_of_chain else levels + 1, terms, ifs))


def _too_long(text: str, limit: str) -> FormulaError:
    message = f"this formula is past the limit of {limit} in a row"
    return FormulaError("limit", message, "move parts of it under `values`, or into a table", (0, len(text)))


def _too_deep(text: str) -> FormulaError:
    message = f"this formula is nested deeper than the limit of {limits.FORMULA_DEPTH} levels"
    return FormulaError("limit", message, "move parts of it under `values`", (0, len(text)))


def _unreadable(code: str, column: int) -> FormulaError:
    start = max(0, min(column, len(code)) - 1)
    advice = next((advice for pattern, advice in _HABITS if re.search(pattern, code)), None)
    if code.count("(") != code.count(")") or code.count("[") != code.count("]"):
        advice = "its brackets do not pair up"
    advice = advice or "look for a missing operator, comma or quote here"
    return FormulaError("formula-syntax", "this formula cannot be read", advice, (start, start + 1))

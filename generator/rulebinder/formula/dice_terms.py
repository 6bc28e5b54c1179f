"""Finds the dice in a formula, such as `2d6` or `(size)d10!>=9`, which Python's parser cannot read."""

import ast
import re
import warnings

from rulebinder.formula import FormulaError
from rulebinder.load.scalars import DICE_EXAMPLES
from rulebinder.runtimes.python import dice

_START = re.compile(r"(?:(?<![\w.])[0-9]*|(?<=\)))d(?=[0-9%(]|f)", re.IGNORECASE)
_PIECE = re.compile(r"(?:(?<=!)|(?<=ro))(?:[<>]=?|[=≤≥])-?|(?<=d)%|[0-9a-z!]", re.IGNORECASE)
_MOST_NESTED = 10


class DiceTerm(ast.expr):
    """Its place in the text holds the notation."""

    _fields = ("holes",)
    holes: list[ast.expr]
    """The formulas in its brackets."""


def tree_with_dice(text: str, code: str, depth: int = 0) -> ast.expr:
    """`code` is `text` with its strings blanked. Raises FormulaError, and what `ast.parse` does.

    Dice that Python can read, such as `d6` or `d(step)`, are left as names and calls: a game's own names come first.
    """
    try:
        return _tree(text)
    except SyntaxError as error:
        if depth == _MOST_NESTED:
            raise
        try:
            return _with_terms(text, code, _term_spans(code), depth)
        except (SyntaxError, FormulaError) as later:
            if _is_notation(text):  # with spaces in it, as in `4 d6 kh 3`
                return dice_term(text, code, (0, len(text)), depth)
            raise (later if _term_spans(code) else error) from None


def dice_term(text: str, code: str, span: tuple[int, int], depth: int = 0) -> DiceTerm:
    start, end = span
    try:
        holes = dice.template(text[start:end]).holes
    except dice.BadNotation as error:
        at = min(start + error.offset, end - 1)
        message = f"`{text[start:end][:60]}` is not a roll of dice: {error.problem}"
        raise FormulaError(
            "limit" if error.reason == "limit" else "bad-value", message, DICE_EXAMPLES, (at, at + 1)
        ) from None
    term = DiceTerm()
    term.col_offset, term.end_col_offset = _width(text[:start]), _width(text[:end])
    term.holes = [_hole(text, code, (start + hole.start, start + hole.end), depth) for hole in holes]
    return term


def _hole(text: str, code: str, span: tuple[int, int], depth: int) -> ast.expr:
    """It is parsed alone, but in its own place."""
    start, end = span
    if not text[start:end].strip():
        raise FormulaError("formula-syntax", "these brackets are empty", "put a formula in them", (start - 1, end + 1))
    before = "(" + " " * (_width(text[:start]) - 1)
    return tree_with_dice(f"{before}{text[start:end]})", f"{before}{code[start:end]})", depth + 1)


def _tree(text: str) -> ast.expr:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(text, mode="eval").body


def _width(text: str) -> int:
    """Python's parser counts places in bytes."""
    return len(text.encode())


def _with_terms(text: str, code: str, spans: list[tuple[int, int]], depth: int) -> ast.expr:
    terms = [dice_term(text, code, span, depth) for span in spans]
    for start, end in reversed(spans):
        text = text[:start] + "_" * _width(text[start:end]) + text[end:]
    by_place = {(term.col_offset, term.end_col_offset): term for term in terms}

    class Placing(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return by_place.pop((node.col_offset, node.end_col_offset), node)

    tree: ast.expr = Placing().visit(_tree(text))
    if by_place:
        start, end = spans[terms.index(next(iter(by_place.values())))]
        advice = "put a formula for the number of dice in brackets of its own: `(max(a, b))d6`"
        raise FormulaError("formula-syntax", "these dice run into what stands before them", advice, (start, end))
    return tree


def _term_spans(code: str) -> list[tuple[int, int]]:
    closers, openers = _bracket_pairs(code)
    spans: list[tuple[int, int]] = []
    for found in _START.finditer(code):
        start, end = found.span()
        if spans and start < spans[-1][1]:
            continue
        if found[0].lower() == "d" and start - 1 in openers:
            start = openers[start - 1]
        while (piece := _PIECE.match(code, end)) or end in closers:
            end = piece.end() if piece else closers[end] + 1
        if not _is_python(code[start:end]) and not code[end:].startswith("_"):
            spans = [span for span in spans if span[0] < start] + [(start, end)]
    return spans


def _bracket_pairs(code: str) -> tuple[dict[int, int], dict[int, int]]:
    """Where each round bracket closes, and where each opened."""
    closers, waiting = {}, []
    for place, character in enumerate(code):
        if character == "(":
            waiting.append(place)
        elif character == ")" and waiting:
            closers[waiting.pop()] = place
    return closers, {end: start for start, end in closers.items()}


def _is_python(text: str) -> bool:
    try:
        return isinstance(_tree(text), ast.Name | ast.Call)
    except SyntaxError:
        return False


def _is_notation(text: str) -> bool:
    try:
        return bool(dice.template(text).groups)
    except dice.BadNotation:
        return False

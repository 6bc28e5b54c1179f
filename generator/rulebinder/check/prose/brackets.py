"""Reads what stands between double brackets: a link to an entry, or a roll."""

import re
from collections.abc import Callable

from rulebinder.check.catalog import Catalog
from rulebinder.check.prose.rolls import RollReader
from rulebinder.diagnostics import nearest, suggest
from rulebinder.load.document import Node
from rulebinder.model.addresses import TOPIC_KEY
from rulebinder.model.prose import Inline, Line, Link


def _roll_pattern(letter: str) -> str:
    """What stands before the bar of a roll. A chance holds links and rolls of its own, down to a few levels."""
    inner = rf"(?:{letter}|\|)"
    for _ in range(_DEEPEST_BRACKETS):
        nested = rf"\[\[{inner}++\]\]"
        inner = rf"(?:{letter}|\||{nested})"
    return rf" *roll:(?:{letter}|{nested})+?"


_DEEPEST_BRACKETS = 3
_ONE_LINE_ROLL = _roll_pattern(r"[^\[\]|\n]")
BRACKETS = re.compile(rf"\[\[({_ONE_LINE_ROLL}|[^\[\]|\n]+)(?:\|([^\[\]\n]+))?\]\]")
_WRAPPED_ROLL = _roll_pattern(r"(?:[^\[\]|\n]|\n(?![ \t]*\n))")
# A wrapped line may break in a roll or a label, and other programs write the bar as `\|` in a table.
WRAPPED_BRACKETS = re.compile(rf"\[\[({_WRAPPED_ROLL}|[^\[\]|\n\\]+)(?:\\?\|((?:[^\[\]\n]|\n(?![ \t]*\n))+))?\]\]")
HALF_LINK = re.compile(r"\[\[[\w:/-]+(?:\|[^\[\]\n]*)?\]?(?![\]\w:/|-])")
_ROLL = re.compile(r"\s*roll:\s*(\S.*)", re.DOTALL)
_DICE = re.compile(r"[0-9]*d[0-9]+\b")
_HOW_TO_LINK = "a link is `[[table/row]]`, `[[name]]` or `[[topic:name]]`"


def read_brackets(
    found: re.Match[str], node: Node, catalog: Catalog, read_label: Callable[[str], Line] = lambda label: (label,)
) -> Inline:
    """`found` has the target and the label as its groups. After an error, this gives the text as it stands."""
    target, label = found[1].strip(), found[2]
    if target in catalog.titles:
        return Link(target, read_label(label) if label else (catalog.quote_title(target, node),), bool(label))
    if roll := _ROLL.match(found[1]):

        def read_line(start: int, end: int) -> Line:
            parts: list[Inline] = []
            for inner in WRAPPED_BRACKETS.finditer(found.string, start, end):
                parts += read_label(found.string[start : inner.start()])
                parts.append(read_brackets(inner, node, catalog, read_label))
                start = inner.end()
            return tuple(filter(None, (*parts, *read_label(found.string[start:end]))))

        start = found.start(1) + roll.start(1)
        return RollReader(node, catalog, read_line).read(start, start + len(roll[1].rstrip()), label) or found[0]
    _broken_link(node, target, found.span(), catalog)
    return found[0]


def warn_of_half_link(node: Node, span: tuple[int, int]) -> None:
    node.error("broken-link", "this link is never closed", "end it with `]]`", part=span, severity="warning")


def _broken_link(node: Node, target: str, part: tuple[int, int], catalog: Catalog) -> None:
    owner, _, id = target.partition("/")
    if id and owner in catalog.members:
        if not catalog.is_whole(owner):
            return
        advice = suggest(id, catalog.members[owner])
    elif catalog.may_be_declared(owner):
        return
    else:
        meant = f"roll:{target}" if _DICE.match(target) else _meant_target(target, catalog)
        advice = f"did you mean `[[{meant}]]`?" if meant else _HOW_TO_LINK
    catalog.broken_links += 1
    node.error("broken-link", f"`[[{target}]]` leads nowhere", advice, part=part)


def _meant_target(target: str, catalog: Catalog) -> str | None:
    """The key that a broken link most likely stands for."""
    topic = target.removeprefix(TOPIC_KEY)
    guesses = [
        *(f"{owner}/{target}" for owner in catalog.members),
        target.lower(),
        *(TOPIC_KEY + name for name in catalog.contents if name.endswith(f"/{topic}")),
        TOPIC_KEY + target,
    ]
    for guess in guesses:
        if guess in catalog.titles:
            return guess
    if id := target.partition("/")[2]:
        return nearest(target, [f"{owner}/{id}" for owner in catalog.members])
    return nearest(target, [key for key in catalog.titles if "/" not in key])

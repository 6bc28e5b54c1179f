"""Reads text and resolves its links."""

import re

from rulebinder.check.catalog import Catalog
from rulebinder.diagnostics import nearest, suggest
from rulebinder.load.document import Node
from rulebinder.model.addresses import TOPIC_KEY
from rulebinder.model.values import Link, Prose

_LINK = re.compile(r"\[\[([^\[\]|\n]+)(?:\|([^\[\]\n]+))?\]\]")
_HALF_LINK = re.compile(r"\[\[[\w:/-]+(?:\|[^\[\]\n]*)?\]?(?![\]\w:/|-])")
_HOW_TO_LINK = "a link is `[[table/row]]`, `[[name]]` or `[[topic:name]]`"
NO_TEXT = Prose()


def read_prose(node: Node, catalog: Catalog) -> Prose:
    text = node.text
    if "[[" not in text:
        return Prose((text,)) if text else NO_TEXT
    parts: list[str | Link] = []
    read = 0
    for match in _LINK.finditer(text):
        target = match[1].strip()
        if target in catalog.titles:
            label = match[2] or catalog.quote_title(target, node)
            parts += [text[read : match.start()], Link(target, label, match[0][2:-2])]
            read = match.end()
        else:
            _broken_link(node, target, match.span(), catalog)
    has_stray = text.count("[[") > len(parts) // 2
    if has_stray and (half := _HALF_LINK.search(_LINK.sub(lambda link: " " * len(link[0]), text))):
        node.error("broken-link", "this link is never closed", "end it with `]]`", part=half.span(), severity="warning")
    parts.append(text[read:])
    return Prose(tuple(filter(None, parts)))


def _broken_link(node: Node, target: str, part: tuple[int, int], catalog: Catalog) -> None:
    owner, _, id = target.partition("/")
    if id and owner in catalog.members:
        if not catalog.is_whole(owner):
            return
        advice = suggest(id, catalog.members[owner])
    elif catalog.may_be_declared(owner):
        return
    else:
        meant = _meant_target(target, catalog)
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

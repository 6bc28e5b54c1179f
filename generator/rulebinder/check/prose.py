"""Reads text and resolves its links."""

import re

from rulebinder.check.catalog import Catalog
from rulebinder.diagnostics import nearest, suggest
from rulebinder.load.document import Node
from rulebinder.model.values import Link, Prose

_LINK = re.compile(r"\[\[([^\[\]|\n]+)(?:\|([^\[\]\n]+))?\]\]")
_HALF_LINK = re.compile(r"\[\[[\w:/-]+(?:\|[^\[\]\n]*)?\]?(?![\]\w:/|-])")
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
        homes = [f"{name}/{target}" for name, members in catalog.members.items() if target in members]
        homes += [target.lower()] * (target.lower() in catalog.titles)
        homes += [f"topic:{name}" for name in catalog.contents if name.endswith(f"/{target.removeprefix('topic:')}")]
        owners = (
            [f"{name}/{id}" for name in catalog.members] if id else [key for key in catalog.titles if "/" not in key]
        )
        meant = (
            homes[0] if homes else f"topic:{target}" if f"topic:{target}" in catalog.titles else nearest(target, owners)
        )
        advice = (
            f"did you mean `[[{meant}]]`?" if meant else "a link is `[[table/row]]`, `[[name]]` or `[[topic:name]]`"
        )
    catalog.broken_links += 1
    node.error("broken-link", f"`[[{target}]]` leads nowhere", advice, part=part)

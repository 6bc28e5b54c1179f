"""Reads the oracles of a Datasworn package, of version 0.0.10 or 0.1, built or as its YAML source."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rulebinder.exchange.limits import MOST_TABLES, check_depth, check_limit
from rulebinder.exchange.names import kebab, table_names, title_of
from rulebinder.exchange.read.tools.fields import (
    RESULT,
    ROLL,
    UNNAMED,
    brackets,
    credit_for,
    followed_by,
    grid_of,
    is_dice,
    items_of,
    label_of,
    line_of,
    mapping_of,
    text_of,
    whole_of,
    with_bars,
)
from rulebinder.exchange.request import Request, listed
from rulebinder.exchange.sheet import About, Grid, GridRow

_HOLDERS = ("oracles", "contents", "collections")
_LINK = re.compile(r"\[([^\[\]\n]{0,200})\]\((?!https?:|mailto:)([^()\s]{1,300})\)")
_PLACEHOLDER = re.compile(r"\{\{(\w+)[:>]([^{}\s]{1,300})\}\}")
# Where more sentences follow, they speak of the rolls, so the words must stay.
_ROLL_AGAIN = re.compile(r"\broll (?:again|twice|\w+ times)(?: more)?(?: on this table)?(?=\W*$)", re.IGNORECASE)
_NOT_CARRIED = ("suggestions", "tags", "icon", "images", "recommended_rolls", "replaces", "enhances")


@dataclass
class _Oracle:
    path: tuple[str, ...]
    node: dict[str, Any]
    holders: tuple[dict[str, Any], ...]
    """From the package down."""
    name: str = ""
    title: str = ""

    @property
    def keys(self) -> list[str]:
        return [key for key in self.path if key not in _HOLDERS]

    def is_under(self, wanted: str) -> bool:
        """`wanted` is a run of keys with dots between them, with or without those that only hold others."""
        paths = (".".join([*self.path, "rows"]), ".".join(self.keys))
        return not wanted or any(f".{wanted}." in f".{path}." for path in paths)


def read_datasworn(request: Request, document: Any) -> list[Grid]:
    """Empty if this is no Datasworn, or if `--path` leads to none of its oracles."""
    top = mapping_of(document)
    is_package = "datasworn_version" in top or ("oracles" in top and top.get("type") in ("ruleset", "expansion"))
    if not is_package and top.get("type") not in ("oracle_rollable", "oracle_collection"):
        return []
    oracles = list(_oracles(request, top, (), ()))
    check_limit(request, len(oracles), MOST_TABLES, "tables")
    reader = _Reader(request, top, oracles)
    chosen = [oracle for oracle in oracles if oracle.is_under(request.options.path)]
    request.remark("It is Datasworn.")
    sections = [key for key, value in top.items() if mapping_of(value) and not key.startswith("_")]
    if is_package and (others := [key for key in sections if key not in _HOLDERS]):
        request.remark(f"Only oracles are read. Not carried: {listed(others, 20)}.")
    return [reader.grid(oracle) for oracle in chosen]


def _oracles(request: Request, node: Any, path: tuple[str, ...], holders: tuple[Any, ...]) -> Iterator[_Oracle]:
    """Those within moves, assets and truths too."""
    check_depth(request, len(path))
    if isinstance(node, list):
        for place, item in enumerate(node, 1):
            yield from _oracles(request, item, (*path, str(place)), holders)
    elif isinstance(node, dict):
        if any(isinstance(row, dict) for row in items_of(node.get("rows"))):
            yield _Oracle(path, node, holders)
        for key, inner in node.items():
            if key != "rows" and not key.startswith("_"):
                yield from _oracles(request, inner, (*path, key), (*holders, node))


@dataclass
class _Reader:
    request: Request
    package: dict[str, Any]
    oracles: list[_Oracle]
    by_id: dict[str, _Oracle] = field(default_factory=dict)

    def __post_init__(self) -> None:
        names = table_names([one.keys or [label_of(one.node.get("name"))] for one in self.oracles])
        titles = Counter(label_of(one.node.get("name")) for one in self.oracles)
        for oracle, name in zip(self.oracles, names, strict=True):
            oracle.name, oracle.title = name, label_of(oracle.node.get("name")) or title_of(name)
            holder = next(filter(None, (label_of(one.get("name")) for one in reversed(oracle.holders))), "")
            if holder and (titles[oracle.title] > 1 or label_of(oracle.node.get("oracle_type")).startswith("column")):
                oracle.title = f"{holder}: {oracle.title}"
            package, keys = label_of(self.package.get("_id")), "/".join(oracle.keys)
            ids = [label_of(oracle.node.get("_id"))]
            if oracle.path[:1] == ("oracles",):
                ids += [f"{package}/oracles/{keys}", f"oracle_rollable:{package}/{keys}"]
            self.by_id.update(dict.fromkeys(filter(None, ids), oracle))

    def find(self, id: str) -> _Oracle | None:
        return self.by_id.get(id.removeprefix("id:").removeprefix("datasworn:"))

    def grid(self, oracle: _Oracle) -> Grid:
        node, missing = oracle.node, list[str]()
        rows = [row for row in node["rows"] if isinstance(row, dict)]
        labels = mapping_of(node.get("column_labels"))
        extras = [key for key in ("text2", "text3") if any(text_of(row.get(key)) for row in rows)]
        headings = [label_of(labels.get(key)) or ("Details" if key == "text2" else "More") for key in extras]
        body = []
        for row in rows:
            others = [self.markdown(_with_template(row, key), missing) for key in extras]
            body.append(GridRow(line_of(row), [_roll(row), self.result(oracle, row, missing) or UNNAMED, *others]))
        texts = [node.get("summary"), node.get("description"), mapping_of(node.get("match")).get("text")]
        remarks = []
        if missing:
            remarks.append(f"The file lacks {listed(list(dict.fromkeys(missing)))}, so a roll on it stays as words.")
        if dropped := [key for key in _NOT_CARRIED if any(one.get(key) for one in (node, *rows))]:
            remarks.append(f"Not carried: {listed(dropped)}.")
        source = self.source(oracle)
        collection = next((one for one in oracle.holders[1:] if one.get("name")), {})
        about = About(
            name=oracle.name,
            title=oracle.title,
            text="\n\n".join(filter(None, (self.markdown(text, []) for text in texts))),
            die=label_of(node.get("dice")) or "d100",
            work=label_of(source.get("title")),
            page=label_of(source.get("page")),
            credit=_credit(source),
            licence=label_of(source.get("license")),
            topic=kebab(oracle.keys[0]) if len(oracle.keys) > 1 else "",
            topic_title=label_of(collection.get("name")) if oracle.path[:1] == ("oracles",) else "",
            topic_text=self.markdown(collection.get("summary"), []),
            result=RESULT,
            is_markdown=True,
            remarks=tuple(remarks),
        )
        return grid_of(self.request, line_of(node), [ROLL, RESULT, *headings], body, about)

    def source(self, oracle: _Oracle) -> dict[str, Any]:
        found = {key: self.package.get(key) for key in ("title", "authors", "url", "license")}
        for node in (*oracle.holders, oracle.node):
            found |= mapping_of(node.get("_source"))
        return found

    def markdown(self, value: Any, missing: list[str], rolls: dict[str, str] | None = None) -> str:
        """A link to a table that is in `rolls` becomes that roll, which is taken out of them."""

        def link(found: re.Match[str]) -> str:
            target = self.find(found[2])
            if target and rolls and target.name in rolls:
                return brackets(rolls.pop(target.name), found[1])
            return brackets(target.name, found[1]) if target else found[1]

        def placeholder(found: re.Match[str]) -> str:
            target, is_roll = self.find(found[2]), not found[1].startswith("table")
            if target is None:
                missing.extend([found[2]] if is_roll else [])
                return _words_for(found[2])
            if rolls and is_roll:
                rolls.pop(target.name, None)
            return brackets(f"roll:{target.name}" if is_roll else target.name, target.title)

        return with_bars(_LINK.sub(link, _PLACEHOLDER.sub(placeholder, text_of(value))))

    def result(self, oracle: _Oracle, row: dict[str, Any], missing: list[str]) -> str:
        """Each further roll takes the place of the words that ask for it, or else goes at the end."""
        rolls, titles, absent = dict[str, str](), dict[str, str](), list[str]()
        for roll in map(mapping_of, items_of(row.get("oracle_rolls"))):
            id = label_of(roll.get("oracle"))
            if target := self.find(id) if id else oracle:
                key = target.name if target.name not in rolls else f"{target.name} {len(rolls)}"
                rolls[key], titles[key] = _call(roll, target.name, target is oracle), label_of(target.node.get("name"))
            else:
                absent.append(id)
        written = _with_template(row, "text")
        missing += absent
        text = self.markdown(written, missing, rolls)
        ending = [_words_for(id) for id in absent if id not in written]
        for name, call in rolls.items():
            asking = _ROLL_AGAIN.search(text) if name == oracle.name and "[[" not in text else None
            if asking:
                text = text[: asking.start()] + with_bars(brackets(call, asking[0])) + text[asking.end() :]
            elif text.casefold() == titles[name].casefold():
                text = with_bars(brackets(call, text))
            else:
                ending.append(f"[[{call}]]")
        embedded = self.find(label_of(row.get("embed_table")))
        if embedded and embedded.name not in titles:
            ending.append(f"[[{embedded.name}]]")
        if not (text and ending):
            return text or ", ".join(ending)
        return followed_by(text, ", ".join(ending))


def _with_template(row: dict[str, Any], key: str) -> str:
    return text_of(mapping_of(row.get("template")).get(key) or row.get(key))


def _roll(row: dict[str, Any]) -> str:
    ends = mapping_of(row.get("roll")) or row
    low, high = text_of(ends.get("min")), text_of(ends.get("max"))
    return f"{low or high}..{high or low}" if low or high else ""


def _call(roll: dict[str, Any], table: str, is_own: bool) -> str:
    times, dice = whole_of(roll.get("number_of_rolls")) or 1, label_of(roll.get("dice"))
    is_different = roll.get("duplicates", "reroll") == "reroll" and (times > 1 or is_own)
    words = [str(times)] if times > 1 or is_different else []
    words += ["different", table] if is_different else [table]
    words += ["with", dice] if is_dice(dice) else []
    return f"roll:{' '.join(words)}"


def _words_for(id: str) -> str:
    return title_of(re.split("[/.:]", id)[-1])


def _credit(source: dict[str, Any]) -> str:
    authors = [label_of(mapping_of(author).get("name")) for author in items_of(source.get("authors"))]
    return credit_for(label_of(source.get("title")), authors, label_of(source.get("url")))

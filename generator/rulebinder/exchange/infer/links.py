"""Links and rolls between double brackets: each leads to a table that the game will have, or becomes words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING

from rulebinder.exchange.infer.numbers import is_dice
from rulebinder.exchange.names import title_of
from rulebinder.exchange.request import Request, listed
from rulebinder.exchange.sheet import Grid, Sheet
from rulebinder.model.games import Game
from rulebinder.present.markdown import escaped

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

BRACKETS = re.compile(r"(?<!\\)\[\[(?P<roll>roll:)?(?P<target>[^\[\]|\n]+)(?:\|(?P<label>[^\[\]\n]+))?\]\]")
_CALL = re.compile(
    r"(?P<times>(?:\S+ ){0,3}?)(?P<table>[a-z][a-z0-9_]*)(?P<rest>(?:\.\w+)?(?: ?[-+] ?\d+)?(?: with .+)?)"
)
_CHANCE = re.compile(r"\d+(?: ?%|[ -]in[ -]\d)")
_DEEPEST_CHANCE = 4
_MAY_BE_MARKED = re.compile(r"[\\`*_\[<~&#>|\n]|^[-+\d]")


@dataclass(frozen=True)
class Targets:
    """What a link or a roll may name once the import is done."""

    titles: Mapping[str, str]
    """By key."""
    columns_of_rolls: Mapping[str, int]
    """How many each table that has a die has."""
    renamed: Mapping[str, str]
    """What the file's tables are to be called, by the names that its own links give them."""
    rolled_on: set[str] = field(default_factory=set)
    """Fills up as texts are resolved."""

    @staticmethod
    def of(game: Game | None, coming: Sequence[tuple[Request, Grid | Sheet]]) -> "Targets":
        """Every table that is coming is taken to have a die, and one column of rolls."""
        titles = {key: entry.title for key, entry in game.entries.items()} if game else {}
        tables = game.tables if game else {}
        columns = {name: len(table.range_columns) for name, table in tables.items() if table.die}
        renamed = {}
        for request, cells in coming:
            name = request.options.table
            titles[name] = request.options.title or titles.get(name) or cells.about.title or title_of(name)
            columns.setdefault(name, 1)
            renamed[cells.about.name] = name
        return Targets(titles, columns, renamed)

    def corrected(self, columns_of_rolls: Mapping[str, int]) -> "Targets":
        return replace(self, columns_of_rolls={**self.columns_of_rolls, **columns_of_rolls})

    def resolved(self, request: Request, text: str, *, links: bool) -> str:
        """A roll that cannot be made becomes words. With `links`, so does a link to nothing."""
        missing: list[str] = []

        def resolve(found: re.Match[str]) -> str:
            if found["roll"]:
                return self._roll(found, missing, request.options.table)
            return self._link(found, request.options.table) if links else found[0]

        text = BRACKETS.sub(resolve, text)
        if missing:
            request.remark(f"A roll on {listed(missing)} stays as words: no table of that name has a die.")
        return text

    def _roll(self, found: re.Match[str], missing: list[str], own_table: str) -> str:
        call = self._call(found["target"])
        if call is None:
            return found[0]
        name = self.renamed.get(call["table"], call["table"])
        self.rolled_on.add(name)
        knows_its_column = call["rest"].startswith(".") or self.columns_of_rolls.get(own_table, 0) > 1
        columns = self.columns_of_rolls.get(name, 0)
        if columns == 1 or (columns and knows_its_column):
            return _brackets(f"roll:{call['times']}{name}{call['rest']}", found["label"])
        missing.append(name)
        label = found["label"] or f"{call['times']}{self.titles.get(name) or title_of(name)}"
        return _brackets(name, label) if name in self.titles else escaped(label)

    def _call(self, written: str) -> re.Match[str] | None:
        """None for dice or a chance."""
        call = _CALL.fullmatch(written.strip())
        is_table = call and (call["table"] in self.titles or call["table"] in self.renamed)
        return None if _CHANCE.match(written) or (not is_table and is_dice(written)) else call

    def _link(self, found: re.Match[str], own_table: str) -> str:
        table, slash, row = found["target"].strip().partition("/")
        name = self.renamed.get(table, table)
        if name + slash + row in self.titles or name == own_table:
            return _brackets(name + slash + row, found["label"])
        return escaped(found["label"] or title_of(row or table.removeprefix("topic:")))

    def words(self, text: str, *, is_markdown: bool) -> str:
        """Nearly as a reader sees the text before anything is rolled."""
        for _ in range(_DEEPEST_CHANCE):
            text = BRACKETS.sub(lambda found: self._label(found, is_markdown), text)
        return without_marks(text) if is_markdown else text

    def _label(self, found: re.Match[str], is_markdown: bool) -> str:
        target = found["target"].strip()
        label = found["label"] or self.titles.get(target) or target
        if not found["label"] and found["roll"] and (call := self._call(target)):
            times = call["times"] if len(call["times"].split()) != 1 else f"{call['times']}× "
            label = f"{times}{self.titles.get(call['table'], call['table'])}{call['rest']}"
        return escaped(label) if is_markdown else label


def _brackets(target: str, label: str | None) -> str:
    return f"[[{target}|{label}]]" if label else f"[[{target}]]"


def without_marks(markdown: str) -> str:
    """A line for each paragraph. Double brackets stay as they are."""
    if not _MAY_BE_MARKED.search(markdown):
        return markdown
    lines = []
    for paragraph in re.split(r"\n\n|\n(?=- )", markdown):
        pieces = []
        for token in _parser().parseInline(paragraph)[0].children or ():
            pieces.append(" " if token.type.endswith("break") else token.content)
        lines.append("".join(pieces))
    return "\n".join(lines)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # it takes a while to import

    return MarkdownIt("commonmark", {"html": False}).enable("strikethrough")

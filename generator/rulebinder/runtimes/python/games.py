"""What a game holds, for programs that find things by name at run time."""

from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from types import MappingProxyType
from typing import Any

from .calculators import Calculator
from .dice import Rng
from .entries import Entry, Hit
from .errors import BadInput, UnknownId
from .procedures import Procedure
from .rolled import Rolled
from .tables import Table


class Topic(Entry):
    """One page of the site."""

    id: str
    title: str

    def __repr__(self) -> str:
        return f"<topic {self.id}: {self.title}>"


class Game(Entry):
    """A game's `meta`."""

    id: str
    title: str
    topics: Mapping[str, Topic]
    tables: Mapping[str, Table[Any, Any]]
    calculators: Mapping[str, Calculator]
    procedures: Mapping[str, Procedure[Any]]
    constants: Mapping[str, Any]
    credit: str = ""
    extends: str = ""
    """The id of the game that it is a variant of."""
    printing: str = ""
    """What it is called if it is a later printing of that game."""
    language: str = "en"
    """The BCP 47 tag of its words."""
    _markdown: Mapping[str, Mapping[str, str]] = MappingProxyType({})
    _pieces: Mapping[str, Mapping[str, Any]] = MappingProxyType({})

    def __init__(self, *, module: str, topics: Iterable[dict[str, Any]] = (), **fields: Any) -> None:
        for part in ("tables", "calculators", "procedures"):
            fields[part] = MappingProxyType({each.name: each for each in fields.get(part, ())})
        fields["constants"] = MappingProxyType(fields.get("constants", {}))
        self.__dict__.update(fields, topics=MappingProxyType({topic["id"]: Topic(**topic) for topic in topics}))
        self.__dict__["_found_by"] = _find, (module,)
        for part in ("topics", "calculators", "procedures"):
            for name, entry in getattr(self, part).items():
                object.__setattr__(entry, "_found_by", (_find, (module, part, name)))
        for table in self.tables.values():
            table._link(self.tables)
            object.__setattr__(table, "_game", self)
        for calculator in self.calculators.values():
            calculator._link(self.tables)

    def search(self, query: str, *, limit: int = 10) -> tuple[Hit, ...]:
        """The entries whose name or alias is most like the query, the best first. It forgives a typo."""
        from .search import search

        return search([self], query, limit)

    def markdown(self, entry: Entry, column: str = "text") -> str:
        """An entry's text, or a row's cell in a text column, as Markdown. Its links are addresses on the site."""
        plain = getattr(entry, column, 0)
        if plain is not None and not isinstance(plain, str):
            raise BadInput(f"`{column}` is not a text of this entry.", "column")
        return self._markdown.get(entry.url, {}).get(column, (plain or "").replace("\n", "\n\n"))

    def fill(self, entry: Entry, rng: Rng | None = None) -> Rolled:
        """Makes the rolls in an entry's text, and in a row's cells."""
        from .rolling.tables import fill

        return fill(self, entry, rng)

    def __repr__(self) -> str:
        return f"<game {self.id}: {self.title}>"


def _find(module: str, part: str = "", name: str = "") -> Any:
    game = import_module(module).meta
    return getattr(game, part)[name] if part else game


class Games(Mapping[str, Game]):
    """Each game's `meta` by its id. A game is loaded when it is first asked for."""

    def __init__(self, package: str, ids: tuple[str, ...]) -> None:
        self._package = package
        self._ids = ids

    def __getitem__(self, id: str) -> Game:
        if id not in self._ids:
            raise UnknownId(id, "games", self._ids)
        game: Game = import_module(f"{self._package}.{id.replace('-', '_')}").meta
        return game

    def search(self, query: str, *, limit: int = 10) -> tuple[Hit, ...]:
        """The entries whose name or alias is most like the query, the best first. It loads every game."""
        from .search import search

        return search(self.values(), query, limit)

    def __contains__(self, id: object) -> bool:
        return id in self._ids

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)

    def __repr__(self) -> str:
        return f"<games {', '.join(self._ids)}>"

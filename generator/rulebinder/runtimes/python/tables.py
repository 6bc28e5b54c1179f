"""Tables."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from math import inf
from typing import Any, Generic, TypeVar

from .arithmetic import whole
from .dice import Dice, Rng
from .entries import Entry
from .errors import BadInput, NotInSource, UnknownId
from .frozen import make
from .rolled import TableRoll
from .rows import AnyRow, Pick, Range, Reference, Row
from .wording import quoted

Id = TypeVar("Id", bound=str, contravariant=True)


class Table(Entry, Generic[AnyRow, Id]):
    """Iterate over it for its rows, or index it with a row's id."""

    name: str
    title: str
    columns: tuple[str, ...]
    rows: tuple[AnyRow, ...]
    _by_id: dict[str, AnyRow]
    _links: Mapping[str, str]

    def __init__(self, kind: type[AnyRow], *, rows: Iterable[dict[str, Any]], **fields: Any) -> None:
        formerly, links = fields.pop("formerly", {}), fields.pop("links", {})
        inherited = {"source": fields.get("source")}
        by_id = {cells["id"]: make(kind, inherited | cells) for cells in rows}
        self.__dict__.update(fields, columns=fields.get("columns", ()), rows=tuple(by_id.values()), _links=links)
        self.__dict__["_by_id"] = by_id | {old: by_id[new] for old, new in formerly.items()}
        kind._table = self

    def row(self, id: str) -> AnyRow:
        """As `table[id]`, for an id that is known only at run time. Raises UnknownId."""
        try:
            return self._by_id[id]
        except (KeyError, TypeError):
            raise UnknownId(id, self.name, [row.id for row in self.rows]) from None

    def __getitem__(self, id: Id) -> AnyRow:
        try:
            return self._by_id[id]
        except (KeyError, TypeError):
            pass
        return self.row(id)

    def get(self, id: str) -> AnyRow | None:
        return self._by_id.get(id)

    def __iter__(self) -> Iterator[AnyRow]:
        return iter(self.rows)

    def __reversed__(self) -> Iterator[AnyRow]:
        return reversed(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __contains__(self, row: object) -> bool:
        if isinstance(row, Row):
            return row._table is self
        return isinstance(row, str) and row in self._by_id

    def __repr__(self) -> str:
        return f"<table {self.name}: {len(self.rows)} rows>"

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (type(self.rows[0]), "_table")

    def _link(self, tables: "Mapping[str, Table[Any, Any]]") -> None:
        """Turns ids into rows, once every table exists."""
        for column, target in self._links.items():
            for row in self.rows:
                row.__dict__[column] = tables[target]._resolve(row.__dict__[column])

    def _resolve(self, cell: Any) -> Any:
        if isinstance(cell, tuple):
            return tuple(map(self._resolve, cell))
        if not isinstance(cell, dict):
            return None if cell is None else self._by_id[cell]
        if "row" in cell:
            return Reference(row=self._by_id[cell["row"]], name=cell["name"], parameters=cell.get("parameters", ()))
        return Pick(choose=cell["choose"], options=self._resolve(cell["options"]))


class RangeTable(Table[AnyRow, Id]):
    """A table whose rows can be found by a number."""

    _bands: dict[str, tuple[list[float], list[AnyRow | None]]]
    _only: tuple[list[float], list[AnyRow | None]]
    _gaps: tuple[Mapping[str, Any], ...]

    def __init__(self, kind: type[AnyRow], *, ranges: tuple[str, ...], **fields: Any) -> None:
        Table.__init__(self, kind, _gaps=fields.pop("gaps", ()), **fields)
        bands = {column: self._band(column) for column in ranges}
        self.__dict__.update(_bands=bands, _only=bands[ranges[0]] if len(ranges) == 1 else ([], [None]))

    def _band(self, column: str) -> tuple[list[float], list[AnyRow | None]]:
        """The places where the answer changes, and the answer before, between and after them."""
        answers: dict[float, AnyRow | None] = {}
        for row in self.rows:
            if span := row.__dict__[column]:
                answers[-inf if span.low is None else span.low] = row
                answers.setdefault(inf if span.high is None else span.high + 1, None)
        starts = sorted(answers)
        return starts, [None, *(answers[start] for start in starts)]

    def at(self, value: int, by: str | None = None) -> AnyRow:
        """The row whose range holds the value. Raises NotInSource in a gap, BadInput outside the table."""
        if type(value) is int and by is None:
            starts, rows = self._only
            row = rows[bisect_right(starts, value)]
            if row is not None:
                return row
        return self._find(value, by)

    def _column(self, by: str | None) -> str:
        column = by
        if by is None and len(self._bands) == 1:
            [column] = self._bands
        if not isinstance(column, str) or column not in self._bands:
            raise BadInput(f"`by` must be one of {', '.join(self._bands)}, not {quoted(by)}.", "by")
        return column

    def _find(self, value: int, by: str | None) -> AnyRow:
        column, value = self._column(by), whole(value)
        if isinstance(value, bool) or not hasattr(value, "__index__"):
            raise BadInput(f"`{self.name}` is asked with a whole number, not {quoted(value)}.", "value")
        starts, rows = self._bands[column]
        if row := rows[bisect_right(starts, value)]:
            return row
        missing = f"“{self.title}” has no row for {quoted(value)}"
        for gap in self._gaps:
            if column in gap["ranges"] and value in gap["ranges"][column]:
                raise NotInSource(f"{missing}. {gap['text']}")
        spans = [row.__dict__[column] for row in rows if row]
        raise BadInput(f"{missing}: it covers {Range(spans[0].low, spans[-1].high)}.", reason="range")


class DiceTable(RangeTable[AnyRow, Id]):
    """A table that can be rolled on."""

    die: Dice
    _game: Any

    def __init__(self, kind: type[AnyRow], **fields: Any) -> None:
        RangeTable.__init__(self, kind, **fields)

    def roll(
        self, rng: Rng | None = None, *, by: str | None = None, modifier: int = 0, rolled: int | None = None
    ) -> TableRoll[AnyRow]:
        """Pass a `random.Random` for repeatable rolls. `rolled` is what a real die showed. Raises BadInput."""
        from .rolling.tables import roll_table

        return roll_table(self, rng, by, modifier, rolled)

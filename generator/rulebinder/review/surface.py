"""The public surface: every name and address that a program or a bookmark can hold."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from rulebinder.model import addresses
from rulebinder.model.games import Game, Project

KINDS = (
    *("package", "game", "page", "table", "column", "row"),
    *("calculator", "input", "option", "roll", "output", "procedure", "step", "constant"),
)
_HOLDERS = {
    **dict.fromkeys(("page", "table", "calculator", "procedure", "constant"), "game"),
    **dict.fromkeys(("column", "row"), "table"),
    **dict.fromkeys(("input", "roll", "output"), "calculator"),
    "option": "input",
    "step": "procedure",
}
_DEPTHS = {"game": 1, "table": 2, "calculator": 2, "procedure": 2, "input": 3}


class Name(NamedTuple):
    kind: str
    path: str
    """`demo/surfaces/water`. For a page, its address under the site's root."""

    @property
    def holder(self) -> "Name | None":
        kind = _HOLDERS.get(self.kind)
        if kind is None:
            return None
        steps = self.path.split("/")[: _DEPTHS[kind]]
        return Name(kind, "/".join(steps))

    @property
    def remedy(self) -> str:
        """How to rename it and keep it working, where there is a way."""
        if self.kind == "row":
            return f"if it was renamed, give the row `formerly: [{self.path.rpartition('/')[2]}]`"
        if self.kind == "page":
            return f"if its file was renamed, give the file `formerly: [{self.path.partition('/')[2].rstrip('/')}]`"
        return ""


def surface(project: Project) -> set[Name]:
    """An id that a row or page had `formerly` still works, so it is still on the surface."""
    names = {name for game in project.games.values() for name in _names(game)}
    return names | {Name("package", project.package)} if names else names


def _names(game: Game) -> Iterator[Name]:
    def under(holder: str, kind: str, names: Iterable[object]) -> Iterator[Name]:
        return (Name(kind, f"{holder}/{' '.join(str(name).split())}") for name in names)

    yield Name("game", game.id)
    for topic in game.topics.values():
        yield from (Name("page", addresses.topic_page(game.id, id)) for id in (topic.id, *topic.formerly))
    for kind, named in (("table", game.tables), ("calculator", game.calculators), ("procedure", game.procedures)):
        yield from under(game.id, kind, named)
    yield from under(game.id, "constant", game.constants)
    for name, table in game.tables.items():
        yield from under(f"{game.id}/{name}", "column", table.columns)
        for row in table.rows.values():
            yield from under(f"{game.id}/{name}", "row", (row.id, *row.formerly))
    for name, calculator in game.calculators.items():
        for kind, fields in (("input", calculator.inputs), ("roll", calculator.rolls), ("output", calculator.outputs)):
            yield from under(f"{game.id}/{name}", kind, fields)
        for input in calculator.inputs.values():
            yield from under(f"{game.id}/{name}/{input.name}", "option", input.type.item.options)
    for name, procedure in game.procedures.items():
        yield from under(f"{game.id}/{name}", "step", procedure.steps)


def in_order(names: Iterable[Name]) -> list[Name]:
    return sorted(names, key=lambda name: (name.kind != "package", name.path.split("/"), name.kind))


def outermost(names: Collection[Name]) -> list[Name]:
    """Leaves out what has only gone with its holder."""
    return in_order(name for name in names if name.holder not in names)

"""Procedures."""

from collections.abc import Iterable, Iterator
from operator import getitem
from typing import Any, Generic

from .entries import Entry
from .errors import UnknownId
from .frozen import Record, make
from .tables import Id


class Step(Entry):
    id: str
    name: str
    branches: "tuple[Branch, ...]" = ()
    """Where it leads. Empty at an end."""

    def __repr__(self) -> str:
        return f"<step {self.id}: {self.name}>"


class Branch(Record):
    label: str
    """It is "" where there is one way on."""
    to: Step

    def to_dict(self) -> dict[str, Any]:
        return {"label": self.label, "to": self.to.id}


class Procedure(Entry, Generic[Id]):
    """Iterate over it for its steps, or index it with a step's id."""

    name: str
    title: str
    steps: tuple[Step, ...]
    start: Step
    _by_id: dict[str, Step]

    def __init__(self, *, steps: Iterable[dict[str, Any]], **fields: Any) -> None:
        inherited = {"source": fields.get("source")}
        by_id = {step["id"]: make(Step, inherited | step) for step in steps}
        for step in by_id.values():
            ways = step.__dict__.get("branches", ())
            step.__dict__["branches"] = tuple(Branch(label=way["label"], to=by_id[way["to"]]) for way in ways)
            step.__dict__["_found_by"] = getitem, (self, step.id)
        self.__dict__.update(fields, steps=tuple(by_id.values()), start=next(iter(by_id.values())), _by_id=by_id)

    def step(self, id: str) -> Step:
        """As `procedure[id]`, for an id that is known only at run time. Raises UnknownId."""
        if not isinstance(id, str) or id not in self._by_id:
            raise UnknownId(id, self.name, self._by_id)
        return self._by_id[id]

    def __getitem__(self, id: Id) -> Step:
        return self.step(id)

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __contains__(self, step: object) -> bool:
        return step in self._by_id if isinstance(step, str) else step in self.steps

    def __reversed__(self) -> Iterator[Step]:
        return reversed(self.steps)

    def __len__(self) -> int:
        return len(self.steps)

    def __repr__(self) -> str:
        return f"<procedure {self.name}: {len(self.steps)} steps>"

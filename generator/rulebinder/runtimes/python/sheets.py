"""What a builder or a tracker keeps from one use to the next."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from .frozen import Frozen
from .outputs import Output

if TYPE_CHECKING:
    from .calculators import Calculator

_MAXIMUM = "__max"
_NOTHING: Mapping[str, Any] = MappingProxyType({})


class Start(Frozen):
    """How a sheet starts one in another calculator. Both mappings are keyed by that calculator's figures."""

    copies: Mapping[str, str]
    """The input or output whose value each takes."""
    sets: Mapping[str, Any]


class SheetState(Frozen):
    """What follows from a sheet's figures, before any event."""

    values: dict[str, Any]
    """The value of each of the sheet's `derived`."""
    maxima: dict[str, Any]
    warnings: tuple[str, ...]


class Sheet(Frozen):
    noun: str
    figures: tuple[str, ...] = ()
    """The inputs that a sheet keeps. The others, unless they are gathered, belong to an event."""
    shows: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    derived: Mapping[str, Output]
    """Those of a tracker's `shows` and `conditions` that are worked out from its figures."""
    group_by: str = ""
    gathers: Mapping[str, str]
    event: str = ""
    asks: tuple[str, ...] = ()
    log: Mapping[str, str]
    tells: tuple[str, ...] = ()
    starts: Mapping[str, Start]
    _state: "Calculator | None"

    def __init__(self, state: "Calculator | None", **fields: Any) -> None:
        outputs = state.outputs if state else _NOTHING
        fields["derived"] = {name: output for name, output in outputs.items() if not name.endswith(_MAXIMUM)}
        fields["starts"] = {
            name: Start(copies=MappingProxyType(start["copies"]), sets=MappingProxyType(start["sets"]))
            for name, start in fields.get("starts", _NOTHING).items()
        }
        for name in ("derived", "gathers", "log", "starts"):
            fields[name] = MappingProxyType(fields.get(name, {}))
        self.__dict__.update(fields, _state=state)

    def state(self, figures: Mapping[str, object]) -> SheetState:
        """Runs no event. Figures that are left out take their defaults, and other names are ignored."""
        if self._state is None:
            return SheetState(values={}, maxima={}, warnings=())
        result = self._state.run({name: value for name, value in figures.items() if name in self._state.inputs})
        maxima = [name for name in self._state.outputs if name.endswith(_MAXIMUM)]
        return SheetState(
            values={name: getattr(result, name) for name in self.derived},
            maxima={name.removesuffix(_MAXIMUM): getattr(result, name) for name in maxima},
            warnings=result.warnings,
        )

    def __repr__(self) -> str:
        return f"<sheet {self.noun}({', '.join(self.figures)})>"

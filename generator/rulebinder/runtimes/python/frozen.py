"""Values that cannot change. These do the work of frozen dataclasses, which are too slow to define and to make."""

from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform

Made = TypeVar("Made")


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Frozen:
    def __init__(self, /, **fields: Any) -> None:
        _fill(self, fields)

    if not TYPE_CHECKING:  # a type checker that saw these would allow any assignment

        def __setattr__(self, name, value):
            raise AttributeError(f"a {type(self).__name__} cannot be changed")

        def __delattr__(self, name):
            raise AttributeError(f"a {type(self).__name__} cannot be changed")


_new: Any = object.__new__
_fill = vars(Frozen)["__dict__"].__set__


def make(kind: type[Made], fields: dict[str, Any]) -> Made:
    """As `kind(**fields)`, in half the time."""
    made: Made = _new(kind)
    _fill(made, fields)
    return made


class Record(Frozen):
    """It is equal to another with the same fields."""

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(frozenset(self.__dict__.items()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self.__dict__.items())})"

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data."""
        return {name: plain(getattr(self, name)) for name in type(self).__annotations__}

    def _plain(self) -> Any:
        return self.to_dict()


def plain(value: Any) -> Any:
    """A value as JSON data: a row is its id, dice are their notation, a fraction is the nearest float."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else float(value)
    if isinstance(value, tuple | list | range):
        return [plain(item) for item in value]
    return value._plain()

"""Everything that the rules can raise."""

from collections.abc import Iterable
from typing import Any, Literal

from .spelling import did_you_mean, nearest
from .wording import quoted


class RulesError(Exception):
    """The base of every error that the rules raise."""

    def __str__(self) -> str:
        return str(self.args[0]) if self.args else ""  # a KeyError would put it in quotes

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuilt, (type(self), self.args), self.__dict__


class UnknownId(RulesError, KeyError):
    """No row or step has this id."""

    def __init__(self, id: str, table: str, known: Iterable[str], input: str = "") -> None:
        self.id = id
        self.table = table
        self.input = input
        """The calculator's input that was given the id, or ""."""
        self.suggestions = nearest(id, known) if isinstance(id, str) else ()
        super().__init__(f"`{table}` has no {quoted(id)}.{did_you_mean(self.suggestions)}")


class BadInput(RulesError, ValueError):
    """A value is outside what an input or table allows."""

    def __init__(
        self, message: str, input: str = "", reason: Literal["domain", "requirement", "range", "limit"] = "domain"
    ) -> None:
        super().__init__(message)
        self.input = input
        self.reason = reason
        """It is "requirement" if the value is allowed by itself, but not with the other inputs."""


class NotInSource(RulesError, LookupError):
    """The source has no answer."""


def _rebuilt(kind: type[RulesError], args: tuple[object, ...]) -> RulesError:
    error = kind.__new__(kind)
    error.args = args
    return error

"""What every game, topic, table, row, calculator, procedure and step has."""

from typing import Any, Literal

from .frozen import Frozen, Record

Kind = Literal["table", "calculator", "procedure", "row", "step", "topic", "game"]


class Source(Record):
    title: str = ""
    page: str = ""
    section: str = ""

    def __str__(self) -> str:
        pages = ""
        if self.page:
            pages = f"p. {self.page}" if self.page.isalnum() else f"pp. {self.page}"
        return ", ".join(filter(None, (self.title, self.section, pages)))


class Note(Record):
    """How far to trust a value."""

    kind: Literal["erratum", "assumption", "gap", "supplement"]
    text: str
    printed: str = ""
    """What the source prints in place of our value."""
    credit: str = ""
    column: str = ""
    """The one column that the note is about, or ""."""

    def __str__(self) -> str:
        words = f"{self.kind.capitalize()}: {self.text}"
        if self.printed:
            words += f" The source prints “{self.printed}”."
        if self.credit:
            words += f" Credit: {self.credit}"
        return words


class Entry(Frozen):
    url: str
    """Its place on the site: under the site's root, or whole if the project names its address."""
    text: str = ""
    aliases: tuple[str, ...] = ()
    source: Source | None = None
    notes: tuple[Note, ...] = ()
    _found_by: tuple[Any, ...]
    """A function and its arguments. Each entry exists once, so a pickle or a copy gives the entry itself."""

    def __reduce__(self) -> tuple[Any, ...]:
        return self._found_by


class Hit(Record):
    """An entry that a search found."""

    game: str
    kind: Kind
    id: str
    key: str
    """As a link names it: `surfaces`, `surfaces/water`, `topic:falling`; "" for a game."""
    name: str
    """Its name or title."""
    within: str
    """The title of a row's table or a step's procedure, or ""."""
    matched: str
    """The name or alias that the query matched."""
    url: str
    entry: Any
    """The row, table or other entry itself."""

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data: all but `entry`."""
        return {name: value for name, value in self.__dict__.items() if name != "entry"}

    def __repr__(self) -> str:
        place = f"{self.game} {self.key}" if self.key else self.game
        return f"<{self.kind} {place}: {self.name}>"

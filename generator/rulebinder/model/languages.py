"""The language of a game, and how far a translation has got."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rulebinder.model.frozen import freeze

PLURAL_PERIOD = 100
"""From this number on, a plural form is chosen by the last two digits, as in any language it is below a million."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Language:
    tag: str = "en"
    is_right_to_left: bool = False
    decimal_mark: str = "."
    group_mark: str = ","
    words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The site's own, by their English: one text, or one for each plural form."""
    plural_forms: tuple[int, ...] = ()
    """The form that each number takes, up to twice `PLURAL_PERIOD`."""
    terms: Mapping[str, str] = field(default_factory=dict)
    """How a translation shows what must stay as it is in the rules: a choice's option, a unit, a formula's result."""

    def __post_init__(self) -> None:
        freeze(self, "words", "terms")


@dataclass(frozen=True, slots=True)
class Original:
    """One of a base's texts, as its translator is given it."""

    context: str
    """It names the text's place, and outlasts a change of the text: `spells/fireball.name`."""
    text: str
    kind: Literal["name", "prose", "message", "term"]
    about: str
    """Its place in a reader's words."""
    file: str
    line: int


@dataclass(frozen=True, slots=True)
class Translation:
    file: str
    """The PO file's path under the rules folder."""
    originals: tuple[Original, ...]
    stale: int
    missing: int

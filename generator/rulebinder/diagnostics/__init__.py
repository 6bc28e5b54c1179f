"""Problems as data. `render` draws them; `site/guide/errors.md` has an entry for each code."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from typing import Literal

_MOST_COMPARED = 200
_MOST_OFFERED = 16


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of one line of a file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 0
    excerpt: str = ""
    """The whole line."""


@dataclass(frozen=True, slots=True)
class Diagnostic:
    code: str
    message: str
    span: Span
    help: str
    severity: Literal["error", "warning"] = "error"
    base: Span | None = None
    """For a problem in a variant: the line of its base that it bears on."""


class Failure(Exception):
    """Ends a command: the command line draws the diagnostics and exits with 1."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__("; ".join(diagnostic.message for diagnostic in diagnostics))
        self.diagnostics = diagnostics


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a slip for."""
    wanted = word[:100].lower().replace("-", "_").replace(" ", "_")
    by_spelling = {name.lower().replace("-", "_"): name for name in _shortlist(wanted, list(known))}
    for match in get_close_matches(wanted, by_spelling, cutoff=0.7):
        if not _only_rhymes(wanted, match):
            return by_spelling[match]
    return None


def _only_rhymes(word: str, name: str) -> bool:
    """Whether the two merely end alike, as `edition` and `section` do. People get the start of a word nearly right."""
    if word[:1] == name[:1] or word in name or name in word:
        return False
    is_first_letter_changed = word[1:] == name[1:]
    is_first_letter_swapped = word[1:2] + word[:1] + word[2:] == name
    return not (is_first_letter_changed or is_first_letter_swapped or SequenceMatcher(None, word, name).ratio() >= 0.85)


def _shortlist(word: str, names: list[str]) -> list[str]:
    """Comparing is slow. One slip leaves a half of the word as it was."""
    if len(names) <= _MOST_COMPARED:
        return names
    middle = len(word) // 2
    head, tail = word[:middle], word[middle + 1 :]
    start_alike = [name for name in names if name.startswith((head, head.replace("_", "-")))]
    end_alike = [name for name in names if name.endswith((tail, tail.replace("_", "-")))]
    fewer, more = sorted((start_alike, end_alike), key=len)
    return (fewer + more)[:_MOST_COMPARED]


def suggest(word: str, known: Iterable[str], otherwise: str = "check the spelling") -> str:
    """Help for an unknown name: the nearest known one, else what there is to choose from."""
    names = list(known)
    if match := nearest(word, names):
        return f"did you mean `{match}`?"
    if not names:
        return otherwise
    offered = [f"`{name}`" for name in names[:_MOST_OFFERED]]
    if len(names) > _MOST_OFFERED:
        offered.append("…")
    return f"choose from {', '.join(offered)}"

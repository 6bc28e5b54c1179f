"""Orders entries by how well their names answer a query. `ranking.js` in the JavaScript package is its twin."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_LONGEST = 100
"""Only this many characters of a query or a name count, which bounds the work."""

SAME, SAME_LETTERS, START, WORDS, INITIALS, WORDS_WITHIN, SLIP, SLIP_IN_LETTERS, PART, WORDS_WITH_SLIPS = range(10)
"""The ways to match, the best first. From SLIP on they are guesses."""


class Spelling(NamedTuple):
    plain: str
    """Without case and accents."""
    words: tuple[str, ...]
    letters: str
    """Without spaces and punctuation too."""


class Names(NamedTuple):
    """What an entry can be found by."""

    own: tuple[Spelling, ...]
    """Its name, then its aliases."""
    within: tuple[str, ...]
    """The words of the table or procedure that holds it."""


class Match(NamedTuple):
    way: int
    length: int
    name: int
    """Which of the entry's names matched."""
    place: int
    """Which entry."""


def _spelling(text: str) -> Spelling:
    folded = unicodedata.normalize("NFKD", text[:_LONGEST]).upper().lower()  # upper case spells ß out
    bare = "".join(letter for letter in folded if unicodedata.category(letter)[0] != "M" and letter not in "'’")
    plain = re.sub("[\t-\r ]+", " ", re.sub("[‐-―−]", "-", bare)).strip(" ")
    words = tuple(re.findall(r"[^\W_]+", plain))
    return Spelling(plain, words, "".join(words))


def names(own: Iterable[str], within: str) -> Names:
    return Names(tuple(map(_spelling, own)), _spelling(within).words)


def ranked(query: str, entries: Sequence[Names]) -> list[Match]:
    """The best match of each entry that has one, the best first. A name typed in full leaves no room for guesses."""
    typed = _spelling(query)
    matches = []
    for place, (own, within) in enumerate(entries if typed.plain else ()):
        ways = ((_way(typed, name, within), len(name.letters), which) for which, name in enumerate(own))
        if found := [Match(way, length, which, place) for way, length, which in ways if way is not None]:
            matches.append(min(found))
    matches.sort()
    return [match for match in matches if match.way < SLIP or matches[0].way > SAME_LETTERS]


def _way(typed: Spelling, name: Spelling, within: tuple[str, ...]) -> int | None:
    letters = typed.letters
    if typed.plain == name.plain:
        return SAME
    if not letters:
        return None
    if name.letters.startswith(letters):
        return SAME_LETTERS if letters == name.letters else START
    if _covers(typed.words, name.words, (), slips=False):
        return WORDS
    if letters == "".join([word[0] for word in name.words]):
        return INITIALS
    if _covers(typed.words, name.words, within, slips=False):
        return WORDS_WITHIN
    if len(letters) > 2 and _is_slip(typed.plain, name.plain, whole=True):
        return SLIP
    if len(letters) > 2 and _is_slip(letters, name.letters, whole=True):
        return SLIP_IN_LETTERS
    if letters in name.letters:
        return PART
    return WORDS_WITH_SLIPS if _covers(typed.words, name.words, within, slips=True) else None


def _covers(typed: tuple[str, ...], own: tuple[str, ...], within: tuple[str, ...], *, slips: bool) -> bool:
    """Whether each typed word starts a word of the name or of what holds it, and not all are of the latter."""

    def starts(word: str, known: tuple[str, ...]) -> bool:
        may_slip = slips and len(word) > 3
        return any(each.startswith(word) or (may_slip and _is_slip(word, each, whole=False)) for each in known)

    return all(starts(word, own + within) for word in typed) and any(starts(word, own) for word in typed)


def _is_slip(typed: str, name: str, *, whole: bool) -> bool:
    """Whether one letter added, dropped, changed or swapped gives the name, or its start if not `whole`."""
    if len(typed) > len(name) + 1 or (whole and len(typed) < len(name) - 1):
        return False
    at = 0
    while at < len(typed) and typed[at] == name[at : at + 1]:
        at += 1
    rest, wanted = typed[at:], name[at:]
    mended = (rest[1:], wanted[:1] + rest, wanted[:1] + rest[1:], rest[1:2] + rest[:1] + rest[2:])
    return wanted in mended if whole else wanted.startswith(mended)

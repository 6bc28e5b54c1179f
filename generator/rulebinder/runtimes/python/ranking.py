"""Orders entries by how well their names answer a query. `ranking.js` in the JavaScript package is its twin."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_LONGEST = 100
"""Only this many characters of a query or a name count, which bounds the work."""

(
    SAME,
    SAME_LETTERS,
    START,
    WORDS,
    INITIALS,
    WORDS_WITHIN,
    SLIP,
    SLIP_IN_LETTERS,
    PART,
    WORDS_WITH_SLIPS,
    OTHER_ENDINGS,
) = range(11)
"""The ways to match, the best first. From SLIP on they are guesses."""

_SHORTEST_STEM = 5
_LONGEST_ENDING = 3


# Marks that people leave out as they type: the accents of Latin, Greek and Cyrillic, the vowel points of Hebrew and
# Arabic, and the selectors of a glyph. Others, such as the vowel signs of Hindi and the voicing of kana, make the word.
_LEFT_OUT = re.compile(
    "[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f"
    "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u064b-\u065f\u0670"
    "\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)


class Spelling(NamedTuple):
    marked: str
    """Without case."""
    plain: str
    """Without accents too."""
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
    marks: int
    """It is 1 if a name typed in full has other accents than were typed, else 0."""
    length: int
    name: int
    """Which of the entry's names matched."""
    place: int
    """Which entry."""


def _spelling(text: str) -> Spelling:
    text = unicodedata.normalize("NFKD", text[:_LONGEST]).upper().lower()  # upper case spells ß out
    text = re.sub("[‐-―−]", "-", re.sub("['’]", "", text))
    plain = _single_spaced(_LEFT_OUT.sub("", text))
    words = tuple("".join(letter if _is_in_word(letter) else " " for letter in plain).split())
    return Spelling(_single_spaced(text), plain, words, "".join(words))


def _single_spaced(text: str) -> str:
    return re.sub("[\t-\r ]+", " ", text).strip(" ")


def _is_in_word(character: str) -> bool:
    """Letters, their marks, and numbers."""
    return unicodedata.category(character)[0] in "LMN"


def names(own: Iterable[str], within: str) -> Names:
    return Names(tuple(map(_spelling, own)), _spelling(within).words)


def ranked(query: str, entries: Sequence[Names]) -> list[Match]:
    """The best match of each entry that has one, the best first. A name typed in full leaves no room for guesses."""
    typed = _spelling(query)
    if not typed.plain:
        return []
    matches = []
    for place, entry in enumerate(entries):
        found = []
        for which, name in enumerate(entry.own):
            way = _way(typed, name, entry.within)
            if way is not None:
                marks = 1 if way == SAME and typed.marked != name.marked else 0
                found.append(Match(way, marks, len(name.letters), which, place))
        if found:
            matches.append(min(found))
    matches.sort()
    if matches and matches[0].way <= SAME_LETTERS:
        return [match for match in matches if match.way < SLIP]
    return matches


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
    if _covers(typed.words, name.words, within, slips=True):
        return WORDS_WITH_SLIPS
    if all(any(_is_same_word(word, own) for own in name.words) for word in typed.words):
        return OTHER_ENDINGS
    return None


def _is_same_word(typed: str, known: str) -> bool:
    """Whether the two differ at most in a short ending, as "breathing" and "breather" do."""
    stem = max(_SHORTEST_STEM, len(typed) - _LONGEST_ENDING, len(known) - _LONGEST_ENDING)
    return typed[:stem] == known[:stem]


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
    dropped = rest[1:]
    added = wanted[:1] + rest
    changed = wanted[:1] + rest[1:]
    swapped = rest[1:2] + rest[:1] + rest[2:]
    mended = (dropped, added, changed, swapped)
    return wanted in mended if whole else wanted.startswith(mended)

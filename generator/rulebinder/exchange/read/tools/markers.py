"""The rolls that start the entries of a pasted list, and the headings that name its die."""

import re
from typing import NamedTuple

from rulebinder.exchange.sheet import cleaned, one_line

BULLET = re.compile(r"[-*•·▪◦‣–] +")
_DIE = r"(?P<die>[0-9]{0,2}d(?:[0-9]{1,4}|%))"
DIE_HEADING = re.compile(rf"(?:roll |dice: ?)?\(?{_DIE}\)?:?(?: +(?P<rest>.*))?$", re.IGNORECASE)
TITLE_WITH_DIE = re.compile(rf"(?P<rest>.*\S) \((?:roll )?{_DIE}\):?", re.IGNORECASE)
_MARKER = re.compile(
    r"\(?(?P<roll>(?P<low>[0-9]{1,4})"
    r"(?:(?: ?[-–—‑−] ?| to )(?P<high>[0-9]{1,4})(?![0-9]*d[0-9])|\+| or more| or less)?)"
    r"(?P<mark>[.):]?)(?: +(?:[-–—:] +)?(?P<rest>.*))?",
    re.DOTALL,
)
_SAMPLE_CHARACTERS = 20_000
_MOST_LINES_OF_AN_ENTRY = 12


class Marker(NamedTuple):
    """`3.`, `01-40` or `(6)`, and what follows it on its line."""

    roll: str
    low: int
    high: int
    mark: str
    rest: str

    def is_followed_by(self, other: "Marker") -> bool:
        """On a d66, 21 follows 16. A 0 may be the last face of a d10 or d100."""
        is_next_ten = self.high % 10 == 6 and other.low == self.high + (45 if self.high % 100 == 66 else 5)
        return other.low == self.high + 1 or is_next_ten or (other.low == 0 and self.high in (9, 99))

    @property
    def starts_small(self) -> bool:
        return self.rest[:1].islower()

    def likeness_to(self, other: "Marker") -> int:
        traits = [(marker.mark, bool(marker.rest), marker.starts_small) for marker in (self, other)]
        return sum(own == others for own, others in zip(*traits, strict=True))


def marker_of(line: str) -> Marker | None:
    found = _MARKER.fullmatch(line)
    if not found:
        return None
    high = 100 if found["high"] == "00" else int(found["high"] or found["low"])
    return Marker(found["roll"], int(found["low"]), high, found["mark"], found["rest"] or "")


def is_bulleted(lines: list[str]) -> bool:
    return sum(bool(BULLET.match(line)) for line in lines) * 2 > len(lines)


def is_marked_list(text: str) -> bool:
    """Whether its lines start with rolls or bullets, and not with a first cell."""
    sample = text[:_SAMPLE_CHARACTERS]
    lines = [line.strip() for line in sample.split("\n") if line.strip()]
    found = [marker_of(one_line(cleaned(line))) for line in lines if "\t" not in line]
    markers = [marker for marker in found if marker and not marker.rest.startswith((",", ";", "|"))]
    if len(lines) == 1:
        return bool(markers and re.search(r" 2[.)] ", lines[0]))
    has_sequence = any(
        marker.is_followed_by(later) for place, marker in enumerate(markers) for later in markers[place + 1 : place + 4]
    )
    has_words = any(character.isalpha() for character in sample)
    return is_bulleted(lines) or (has_words and has_sequence and len(markers) * _MOST_LINES_OF_AN_ENTRY > len(lines))

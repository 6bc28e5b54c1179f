"""Finds the dice in plain words, such as `2d10 + 8`, so that a reader can roll them where they stand."""

import re
from collections.abc import Iterator, Mapping

from rulebinder.runtimes.python import BadInput, Dice

# A bare `d8` more often names a die than asks for a roll.
_DICE = (
    r"(?<![\w/.,-])[1-9][0-9]{0,2}d[1-9][0-9]{0,2}"
    r"(?: ?[-+−] ?[0-9]{1,3}(?:d[1-9][0-9]{0,2})?(?![\w%/]|[.,][0-9]))*"
    r"(?: ?[×*] ?(?:[0-9]{1,3},[0-9]{3}|[0-9]{1,5}))?(?![\w%/]|[.,][0-9])"
)


class DiceFinder:
    def __init__(self, added_to: Mapping[str, tuple[str, ...]]) -> None:
        """`added_to` gives, under their dice, the words that follow a bonus to them: `to hit`, as in `+4 to hit`."""
        self._dice_by_words = {words.lower(): dice for dice, phrases in added_to.items() for words in phrases}
        phrases = "|".join(map(re.escape, self._dice_by_words))
        bonus = rf"|(?<![\w)])(?P<bonus>[-+−][0-9]{{1,3}}) (?P<words>(?i:{phrases}))(?!\w)" if phrases else ""
        self._pattern = re.compile(f"(?P<dice>{_DICE}){bonus}")

    def pieces(self, text: str) -> Iterator[tuple[str, str]]:
        """The whole text in order, each piece with the dice that it stands for, if any."""
        start = 0
        for found in self._pattern.finditer(text):
            written = found["dice"] or self._dice_by_words.get(found["words"].lower(), "") + found["bonus"]
            try:
                dice = Dice.parse(written.replace(",", "").replace("−", "-").replace("×", "*"))
            except BadInput:
                continue
            first, last = found.span()
            if text[start:first].endswith("(") and text.startswith(")", last):  # or a line could end in the bracket
                first, last = first - 1, last + 1
            yield text[start:first], ""
            yield text[first:last], str(dice)
            start = last
        yield text[start:], ""

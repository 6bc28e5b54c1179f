"""Turns the entries of 5etools, and their `{@tags}`, into words with our own marks."""

import re
from dataclasses import dataclass, field
from typing import Any

from rulebinder import limits
from rulebinder.exchange.limits import check_depth
from rulebinder.exchange.read.tools.fields import (
    BOLD,
    ITALIC,
    brackets,
    is_dice,
    items_of,
    label_of,
    mapping_of,
    name_for,
    text_of,
    whole_of,
    without_our_marks,
)
from rulebinder.exchange.request import Request

_INNER_KEYS = ("entries", "entry", "items", "text", "value", "rows")
_TAG = re.compile(r"\{[@=#](\w+) ?([^{}]*)\}")
_ASKED_ROLL = re.compile(
    r"\broll (?:(?P<times>once|twice|three times)"
    r"|(?:\{@dice (?P<dice>[^{}|]{1,40})\}|(?P<number>[0-9d+]{1,9})) times)?"
    r" ?on (?:the )?(?P<tag>\{@table (?P<name>[^{}|]+)[^{}]*\})(?: table)?",
    re.IGNORECASE,
)
_TIMES = {"twice": "2", "three times": "3"}
_STYLES = {"b": BOLD, "bold": BOLD, "i": ITALIC, "italic": ITALIC}
# Which of a tag's parts is the text to show, if that is not the third.
_SHOWN_PART = {"deity": 3, "card": 3, "subclass": 4, "quickref": 4, "classFeature": 5, "subclassFeature": 7}
_SHOWN_PART |= dict.fromkeys(("dice", "damage", "autodice", "d20", "hit", "chance", "dc"), 1)
_SHOWN_PART |= dict.fromkeys(("5etools", "adventure", "area", "book", "color", "filter", "footnote", "help"), 0)
_SHOWN_PART |= dict.fromkeys(("font", "highlight", "homebrew", "link", "loader", "style", "tip", "unit"), 0)


@dataclass
class Tags:
    request: Request
    by_title: dict[str, str]
    """The names of the file's tables."""
    as_words: dict[str, None] = field(default_factory=dict)
    """What could only be carried as words."""

    def words(self, value: Any) -> str:
        return without_our_marks(self.entry(value, rolls=False))

    def entry(self, value: Any, *, rolls: bool, depth: int = 0) -> str:
        """A line for each paragraph. With `rolls`, a table that the text names is rolled on."""
        check_depth(self.request, depth)
        if isinstance(value, list):
            return "\n".join(filter(None, (self.entry(item, rolls=rolls, depth=depth + 1) for item in value)))
        if not isinstance(value, dict):
            return self._untagged(text_of(value), rolls)
        kind = label_of(value.get("type"))
        if kind == "dice":
            groups = map(mapping_of, items_of(value.get("toRoll")))
            notations = [f"{text_of(group.get('number'))}d{text_of(group.get('faces'))}" for group in groups]
            return self._dice("+".join(notations), "")
        if kind in ("table", "image", "statblock"):
            self.as_words[f"an inner {kind}"] = None
        inner = next((value[key] for key in _INNER_KEYS if key in value), "")
        text = self.entry(inner, rolls=rolls, depth=depth + 1)
        if kind.startswith("inline"):
            text = text.replace("\n", "")
        elif kind == "list":
            text = "\n".join(f"- {line}" for line in text.split("\n"))
        name = self._untagged(label_of(value.get("name")), rolls=False)
        return f"{BOLD}{name.rstrip('.')}.{BOLD} {text}" if name and text else name or text

    def _untagged(self, text: str, rolls: bool) -> str:
        if rolls:
            text = _ASKED_ROLL.sub(self._asked_roll, text)
        for _ in range(limits.NESTING):  # the innermost first
            text, count = _TAG.subn(lambda found: self._tag(found[1], found[2].split("|"), rolls), text)
            if not count:
                break
        return text

    def _asked_roll(self, found: re.Match[str]) -> str:
        """Words such as "roll twice on the gems table" are replaced as a whole."""
        times = found["dice"] or found["number"] or _TIMES.get((found["times"] or "").lower(), "")
        if times and not (times.isdigit() or is_dice(times)):
            return found[0]
        call = f"{times} {self._table(found['name'])}".strip()
        return brackets(f"roll:{call}", self._untagged(found[0], rolls=False))

    def _table(self, title: str) -> str:
        own_title = title.rpartition(";")[2].strip()  # the name of what holds it may come first
        return self.by_title.get(title.strip().casefold()) or self.by_title.get(own_title.casefold()) or name_for(title)

    def _dice(self, notation: str, label: str) -> str:
        if is_dice(notation):
            return brackets(f"roll:{notation.strip()}", label)
        self.as_words[notation] = None
        without_prompts = re.sub(r"#\$.{0,100}?\$#", "n", notation)
        return label or without_prompts.replace(";", "/")

    def _tag(self, name: str, parts: list[str], rolls: bool) -> str:
        place, first = _SHOWN_PART.get(name, 2), parts[0]
        label = parts[place] if place < len(parts) else ""
        if name in _STYLES:
            return f"{_STYLES[name]}{'|'.join(parts)}{_STYLES[name]}"
        if name in ("dice", "damage", "autodice"):
            return self._dice(first, label)
        if name == "table":
            return brackets(("roll:" if rolls else "") + self._table(first), label or first)
        if name == "chance" and 0 < (whole_of(first) or 0) <= 100:
            return brackets(f"roll:{first}%", label)
        if name in ("d20", "hit"):
            return label or (f"+{first}" if first.isdigit() else first)
        wordings = {"dc": f"DC {label or first}", "h": "Hit: ", "recharge": f"(Recharge {first or 6})"}
        if name not in wordings:
            self.as_words[f"@{name}"] = None
        return wordings.get(name, label or first)

"""Turns Foundry's HTML, inline rolls and links into words with our own marks."""

import html
import re
from dataclasses import dataclass, field
from typing import Any

from rulebinder.exchange.read.tools.fields import BOLD, ITALIC, as_markdown, brackets, is_dice, name_for, text_of
from rulebinder.exchange.sheet import cleaned

_HTML = (
    (re.compile(r"<(script|style)\b(?:(?!<\1).)*?</\1>|<!--(?:(?!<!--).)*?-->", re.DOTALL), ""),
    (re.compile(r"\s+"), " "),
    (re.compile(r"<li\b[^<>]*>\s*(?:<p\b[^<>]*>)?"), "\n- "),
    (re.compile(r"</?(?:p|div|li|ul|ol|tr|h[1-6]|blockquote|br|hr|section)\b[^<>]*>"), "\n"),
    (re.compile(r"</t[dh]>"), " "),
    (re.compile(r"</?(?:b|strong)\b[^<>]*>"), BOLD),
    (re.compile(r"</?(?:i|em)\b[^<>]*>"), ITALIC),
    (re.compile(r"</?[a-zA-Z][^<>]*>"), ""),
)
_LABEL = r"(?:\{(?P<label>[^{}]{1,200})\})?"
_WITH_BRACKETS = r"(?:[^\[\]]|\[[^\[\]]{0,60}\])"
_INLINE_ROLL = re.compile(rf"\[\[(?:/(?P<command>\w+) *)?(?P<formula>{_WITH_BRACKETS}{{0,200}})\]\]{_LABEL}")
_CONTENT_LINK = re.compile(rf"[@&](?P<kind>[A-Z]\w*)\[(?P<target>{_WITH_BRACKETS}{{1,300}})\]{_LABEL}")
_TESTS = {"save": "save", "check": "check", "skill": "check", "tool": "check"}
_ID = re.compile(r"[A-Za-z0-9]{16}")
_OUR_NOTATION = (
    (re.compile(r"#.*|\[[^\[\]]*\]"), ""),  # flavour
    (re.compile(r"(?<=[0-9])x(?=[0-9])"), "!="),
    (re.compile(r"(?<=[0-9])x(?!o)"), "!"),
    (re.compile(r"(?<=[0-9f])r(?![ro<>=0-9])"), "ro1"),
    (re.compile(r"(?<=[0-9f])r(?![ro])"), "ro"),
    (re.compile(r"^(d666?)$"), r"1\1"),
    (re.compile(r"^1?d6 ?\* ?10 ?\+ ?1?d6$"), "d66"),
)


def notation(formula: str) -> str:
    ours = formula.lower()
    for pattern, replacement in _OUR_NOTATION:
        ours = pattern.sub(replacement, ours).strip()
    return ours


def _words_among(options: list[str]) -> list[str]:
    """Without those that only say how a command is shown."""
    return [
        option.rpartition("=")[2] for option in options if not option.startswith(("format=", "average", "extended"))
    ]


def _test_in_words(options: str, noun: str) -> str:
    """`dex 13` and `ability=dex dc=13` are both "DC 13 Dex save"."""
    words = _words_among(options.split())
    difficulty = [f"DC {word}" for word in words if word.isdigit()]
    return " ".join([*difficulty, *(word.capitalize() for word in words if word.isalpha()), noun])


@dataclass
class FoundryText:
    known: dict[str, str]
    """The name of each of the file's tables, by its id and by its title."""
    as_words: dict[str, None] = field(default_factory=dict)
    """What could only be carried as words."""

    def table(self, address: str, title: str) -> str:
        """The name of the table that a link leads to, or nothing if it leads to something else."""
        id = address.rpartition(".")[2]
        if id in self.known and ("RollTable" in address or _ID.fullmatch(id)):
            return self.known[id]
        if "RollTable" not in address.split("."):
            return ""
        title = title or ("" if _ID.fullmatch(id) else id)
        return self.known.get(title) or name_for(title or "another table")

    def markdown(self, value: Any, rolls: bool) -> str:
        return as_markdown(self.untagged(text_of(value), rolls))

    def untagged(self, text: str, rolls: bool) -> str:
        """With `rolls`, a table that the text links to is rolled on."""
        for pattern, replacement in _HTML if re.search("<[a-zA-Z/!]", text) else ():
            text = pattern.sub(replacement, text)
        text = _INLINE_ROLL.sub(self._inline_roll, cleaned(html.unescape(text)))
        return _CONTENT_LINK.sub(lambda link: self._link(link, rolls), text)

    def _inline_roll(self, found: re.Match[str]) -> str:
        formula, label = found["formula"].strip(), found["label"] or ""
        if formula.startswith("roll:"):  # one of ours, in a name
            return found[0]
        if found["command"] in _TESTS and not label:
            return _test_in_words(formula, _TESTS[found["command"]])
        kind = ""
        if found["command"] in ("damage", "heal", "healing"):
            formula, *options = re.split(r" +(?=[a-z]{2})", formula.removeprefix("formula="))
            kind = "".join(f" {word}" for word in _words_among(options))
        if is_dice(notation(formula)):
            return brackets(f"roll:{notation(formula)}", label) + ("" if label else kind)
        self.as_words[formula or found[0]] = None
        return label or re.sub(r"#.*|\w+=|@|[\[\]]", "", formula).strip()

    def _link(self, found: re.Match[str], rolls: bool) -> str:
        target = found["target"].split(" ")[0] if found["kind"] == "Embed" else found["target"]
        last = re.split(r"[.=]", target.partition("#")[0])[-1]
        words = found["label"] or ("" if _ID.fullmatch(last) else re.sub(r"[\[\]|]", " ", last).strip())
        if table := self.table(f"{found['kind']}.{target}", words):
            return brackets(f"roll:{table}" if rolls else table, words)
        self.as_words["links to documents"] = None
        return words or "(unnamed)"

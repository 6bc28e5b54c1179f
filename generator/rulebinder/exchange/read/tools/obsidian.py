"""Turns the markup of Obsidian and of its dice roller into ours."""

import re
from dataclasses import dataclass, field

from rulebinder.exchange.names import title_of
from rulebinder.exchange.read.tools.fields import brackets, is_dice, name_for, with_bars

_ROLLER = re.compile(r"`dice(?:-mod|[+-])?: *([^`]*)`")
_TABLE_ROLLER = re.compile(r"(?P<times>[0-9d+]*?)d? ?\[\[(?P<note>[^\[\]#^|]*)#?\^?(?P<block>[^\[\]|]*)\]\]")
_WIKI_LINK = re.compile(r"(?<!\\)(?P<embeds>!?)\[\[(?!roll:)(?P<target>[^\[\]|\n]+)(?:\|(?P<label>[^\[\]\n]+))?\]\]")
_PICTURE = r"!\[(?P<description>[^\[\]\n]*)\]\([^()\n]*\)"
_FILE_LINK = r"\[(?P<label>[^\[\]\n]*)\]\((?!https?:|mailto:)[^()\n]*\)"
_PICTURE_OR_FILE = re.compile(rf"(?<!\\)(?:{_PICTURE}|{_FILE_LINK})")
_OUR_LINK = re.compile(r"(?:topic:)?[a-z0-9_/-]+")
_LINE_BREAK = re.compile(r"(?<!\\)<br ?/?>")
_COMMENT_TAG_OR_CALLOUT = re.compile(
    r"%%.{0,1000}?%%|(?<!\\)</?(?:b|i|u|em|strong|span|sup|sub|mark|p|div)\b[^<>]*>|\[!\w+\][-+]? *"
)
_HIGHLIGHT = re.compile(r"==(\S[^=\n]{0,200})==")


def blocks_rolled_on(text: str) -> set[str]:
    """The `^id` of each table or list that a note rolls on."""
    rollers = (_TABLE_ROLLER.search(formula) for formula in _ROLLER.findall(text))
    return {found["block"].casefold() for found in rollers if found and found["block"]}


@dataclass
class Obsidian:
    known: dict[str, str]
    """The name of each of the note's tables, by its block id and by its title."""
    as_words: dict[str, None] = field(default_factory=dict)
    """What could only be carried as words."""

    def markdown(self, text: str, *, is_ours: bool) -> str:
        text = _ROLLER.sub(self._roller, _LINE_BREAK.sub("\n", text))
        if not is_ours:
            text = _WIKI_LINK.sub(self._link, _COMMENT_TAG_OR_CALLOUT.sub("", text))
            text = _PICTURE_OR_FILE.sub(self._file, _HIGHLIGHT.sub(r"**\1**", text))
        return with_bars(text).strip()

    def _roller(self, found: re.Match[str]) -> str:
        formula = found[1].partition("|")[0].strip(" \\")
        if table := _TABLE_ROLLER.fullmatch(formula):
            key, times = table["block"] or table["note"], table["times"]
            count = f"{times} " if times != "1" and (times.isdigit() or is_dice(times)) else ""
            return brackets(f"roll:{count}{self.known.get(key.casefold()) or name_for(key)}")
        dice = re.sub(r"\b1?d(666?)%", r"d\1", formula)
        explodes_as_ours_cannot = re.search(r"![0-9i]", dice)
        if is_dice(dice) and not explodes_as_ours_cannot:
            return brackets(f"roll:{dice}")
        self.as_words[formula] = None
        return re.sub(r"[\[\]]", "", formula)

    def _link(self, found: re.Match[str]) -> str:
        target, label = found["target"].strip(" \\"), found["label"] or ""
        last = re.split(r"[#^/]", target)[-1]
        if is_dice(target):
            return brackets(f"roll:{target}")
        if table := self.known.get(last.casefold()):
            return brackets(table, label or ("" if target == table else title_of(last)))
        if _OUR_LINK.fullmatch(target) and not found["embeds"]:
            return found[0]
        self.as_words[target] = None
        return label or last

    def _file(self, found: re.Match[str]) -> str:
        self.as_words["pictures and links to files"] = None
        return found["description"] or found["label"] or ""

"""Which names can be used. They become names in Python, in JavaScript and in addresses."""

import keyword
import re
import sys
from typing import Literal, NamedTuple

from rulebinder import limits
from rulebinder.load.document import Node
from rulebinder.load.spelling import words_of
from rulebinder.model.formulas.operators import RESERVED_NAMES
from rulebinder.model.reserved import JAVASCRIPT_WORDS, is_device_name

Role = Literal[
    "package", "game", "topic", "table", "calculator", "procedure", "constant", "function", "column", "value"
]

_SNAKE = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
_KEBAB = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_PATH = re.compile(r"[a-z0-9]+([-/][a-z0-9]+)*")
_API = frozenset({"explain", "steps", "warnings", "notes", "url", "to_dict", "rng", "search", "meta"})
_GAME_LEVEL = _API | {"unknown", "annotations"}
_TAKEN: dict[Role, frozenset[str]] = {
    "package": frozenset({"rulebinder", *sys.stdlib_module_names}),
    "game": frozenset({"search", "meta", "games", "index", "guide", "downloads", "assets", "templates", "annotations"}),
    "topic": frozenset({"index", "gm-screen"}),
    "table": _GAME_LEVEL,
    "procedure": _GAME_LEVEL,
    "calculator": _GAME_LEVEL | RESERVED_NAMES,
    "constant": frozenset({"true", "false", "null", "row"}),
    "function": RESERVED_NAMES,
    "column": frozenset({"id", "name", "text", "aliases", "source", "notes", "formerly", "url", "to_dict", "meta"}),
    "value": _API,
}
_WHY_TAKEN: dict[Role, str] = {"column": "every row has it already", "package": "another Python module has it"}
_NAMES_FILES = ("package", "game", "topic", "table")
_SHAPES: dict[Role, tuple[re.Pattern[str], str]] = {"game": (_KEBAB, "-"), "topic": (_PATH, "-")}


class Problem(NamedTuple):
    code: str
    message: str
    help: str


def refusal(name: str, role: Role) -> str | None:
    """Why a well-formed name cannot be used in this role, if it cannot."""
    if role == "topic":
        return "Rulebinder uses it for a page of its own" if _TAKEN[role] & set(name.split("/")) else None
    if keyword.iskeyword(name):
        return "Python reserves it"
    if name == "constructor" or (name in JAVASCRIPT_WORDS and role not in ("column", "package")):
        return "JavaScript reserves it"
    if name not in _TAKEN[role]:
        return None
    return _WHY_TAKEN.get(role, "Rulebinder uses it")


def respelt(name: str, joiner: str = "_") -> str:
    return joiner.join(words_of(name))


def problem(name: str, role: Role) -> Problem | None:
    """Why a name cannot be used, if it cannot."""
    pattern, joiner = _SHAPES.get(role, (_SNAKE, "_"))
    if len(name) > limits.NAME_LENGTH:
        return Problem("limit", f"this name is past the limit of {limits.NAME_LENGTH} characters", "shorten it")
    if not pattern.fullmatch(name):
        message = f"`{name}` cannot be a name: it must be lower-case words joined by `{joiner}`, starting with a letter"
        better = joiner.join(_usable_words(name, role))
        return Problem("bad-name", message, f"call it `{better}`, say; a label or title can hold any text")
    if reason := refusal(name, role):
        message = f"`{name}` cannot be a name here: {reason}"
        return Problem("reserved-name", message, f"add a word, as in `{name}{joiner}kind`")
    return None


def _usable_words(name: str, role: Role) -> list[str]:
    words = words_of(name)
    if not words:
        return [role]
    if words[0][0].isdigit() and role != "topic":
        return ["level" if role == "column" else role, *words]
    return words


def problem_on_windows(name: str, role: Role) -> Problem | None:
    """Why a usable name gives a file that Windows refuses, if it does."""
    device = next(filter(is_device_name, name.split("/")), None) if role in _NAMES_FILES else None
    if device is None:
        return None
    joiner = "-" if role in _SHAPES else "_"
    message = f"this gives a file or folder called `{device}`, which Windows and Git for Windows refuse"
    return Problem("windows-name", message, f"add a word, as in `{device}{joiner}{role}`")


def check_name(node: Node, role: Role, name: str = "") -> bool:
    """Reports the key that `node` stands under if it cannot be a name. Give `name` if the key holds more than that."""
    name = name or str(node.path[-1])
    if found := problem(name, role):
        node.error(*found, key=True)
    elif caution := problem_on_windows(name, role):
        node.error(*caution, key=True, severity="warning")
    return found is None

"""Which names can be used. They become names in Python, in JavaScript and in addresses."""

import keyword
import re
import sys
from typing import Literal

from rulebinder import limits
from rulebinder.load.document import Node
from rulebinder.model.operators import RESERVED_NAMES
from rulebinder.model.reserved import JAVASCRIPT_WORDS

Role = Literal["package", "game", "topic", "table", "calculator", "procedure", "column", "value"]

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
    "column": frozenset({"id", "name", "text", "aliases", "source", "notes", "formerly", "url", "to_dict", "meta"}),
    "value": _API,
}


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
    return {"column": "every row has it already", "package": "another Python module has it"}.get(
        role, "Rulebinder uses it"
    )


def respelt(name: str, joiner: str = "_") -> str:
    return joiner.join(re.findall(r"[a-z0-9]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()))


def problem(name: str, role: Role) -> tuple[str, str, str] | None:
    """The code, message and help for a name that cannot be used."""
    pattern, joiner = {"game": (_KEBAB, "-"), "topic": (_PATH, "-")}.get(role, (_SNAKE, "_"))
    if len(name) > limits.NAME_LENGTH:
        return "limit", f"this name is past the limit of {limits.NAME_LENGTH} characters", "shorten it"
    if not pattern.fullmatch(name):
        words = respelt(name, " ").split()
        if not words or (words[0][0].isdigit() and role != "topic"):
            words.insert(0, "level" if words and role == "column" else role)
        message = f"`{name}` cannot be a name: it must be lower-case words joined by `{joiner}`, starting with a letter"
        return "bad-name", message, f"call it `{joiner.join(words)}`, say; a label or title can hold any text"
    if reason := refusal(name, role):
        return "reserved-name", f"`{name}` cannot be a name here: {reason}", f"add a word, as in `{name}{joiner}kind`"
    return None


def check_name(node: Node, role: Role) -> bool:
    """Reports the key that `node` stands under if it cannot be a name."""
    if found := problem(str(node.path[-1]), role):
        node.error(*found, key=True)
    return found is None

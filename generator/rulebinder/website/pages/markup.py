"""Keeps a user's text as text, on its way through Markdown and into HTML."""

import json
import re
from functools import lru_cache

from markupsafe import Markup

# Besides HTML's own characters: the brace that opens a template tag, and the line breaks after which Markdown would
# see a code fence or an include.
_SPECIAL = re.compile(r"""[&<>"'{`\x00-\x1f\x7f-\x9f\u2028\u2029]""")
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;", "{": "&#123;", "`": "&#96;"}


def escape(words: str) -> str:
    return _SPECIAL.sub(lambda found: _ENTITIES.get(found[0], " "), words)


def text(value: object) -> Markup:
    """Every value that a template writes passes through here."""
    return value if isinstance(value, Markup) else _as_markup(str(value))


@lru_cache(8192)
def _as_markup(words: str) -> Markup:
    return Markup(escape(words))


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def front_matter(title: str = "") -> str:
    """Pages bring their own navigation, whose size is bounded. The theme writes the title out as it is."""
    quoted = re.sub(r"[^ -~]|\\", lambda found: _yaml_escape(found[0]), escape(title))
    return "---\n" + (f'title: "{quoted}"\n' if title else "") + "hide: [navigation, toc]\n---\n\n"


def _yaml_escape(character: str) -> str:
    return f"\\U{ord(character):08x}"

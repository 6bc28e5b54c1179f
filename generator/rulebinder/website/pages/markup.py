"""Keeps a user's text as text, on its way through Markdown and into HTML."""

import json
import re
from functools import lru_cache

from markupsafe import Markup

from rulebinder.present.language import current_language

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


def roller(notation: str, html: str) -> str:
    """A tap on it rolls the dice: see browser/rolls/tray.js."""
    return f'<button type="button" class="rb-dice" data-dice="{escape(notation)}">{html}</button>'


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def front_matter(title: str = "") -> str:
    """Pages bring their own navigation, whose size is bounded. The theme writes the title out as it is."""
    lines = ["hide: [navigation, toc]"]
    language = current_language()
    lines += [f"lang: {_yaml_string(language.tag)}", f"dir: {'rtl' if language.is_right_to_left else 'ltr'}"]
    if title:
        lines.insert(0, f"title: {_yaml_string(escape(title))}")
    return "\n".join(["---", *lines, "---", "", ""])


def _yaml_string(words: str) -> str:
    """In plain ASCII, since YAML refuses some characters. The words hold no quote."""
    escaped = re.sub(r"[^ -~]|\\", lambda found: f"\\U{ord(found[0]):08x}", words)
    return f'"{escaped}"'

"""Shrinks our own scripts and styles on their way into the site."""

import re
from functools import lru_cache

import minify_html

# The library parses JavaScript and CSS properly and has wheels for every system, but takes them only inside HTML.
_ELEMENTS = {"js": ("<script type=module>", "</script>"), "css": ("<style>", "</style>")}
_JSDOC = re.compile(r"/\*\*\s.*?\*/", re.DOTALL)


@lru_cache(maxsize=256)
def minified(path: str, content: str | bytes) -> str | bytes:
    """Other kinds of file come back as they are. Never pass a script that holds a rule file's text."""
    element = _ELEMENTS.get(path.rpartition(".")[2])
    if element is None:
        return content
    start, end = element
    source = _JSDOC.sub("", content if isinstance(content, str) else content.decode())
    if end[:-1] in source:
        return content
    return minify_html.minify(start + source + end, minify_js=True, minify_css=True)[len(start) : -len(end)]

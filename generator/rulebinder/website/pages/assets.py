"""Our own scripts and styles, as the site serves them."""

from pathlib import Path

from rulebinder.emit import Files
from rulebinder.model import addresses

_WEBSITE = Path(__file__).parents[1]
_PLAY = _WEBSITE.parent / "play"
_BOOK = _WEBSITE.parent / "book"

_STYLESHEETS = {
    "site.css": (
        "colours",
        "material",
        "page",
        "navigation",
        "contents",
        "controls",
        "tables",
        "entries",
        "prose",
        "dice",
        "flowchart",
        "search",
        "notices",
    ),
    "calculator.css": ("form", "fields", "answer", "chance", "sheets", "tracker", "party"),
    "roller.css": ("roller",),
    "variants.css": ("variants",),
    "book.css": ("list", "block"),
    "screen.css": ("screen",),
    "print.css": ("print", "form-print"),
}
"""Each is made of these files of a styles/ folder, in order. Every page has site.css; the templates link the others."""


def assets() -> Files:
    return {addresses.asset(path): text for path, text in (_browser_files() | _stylesheets()).items()}


def _browser_files() -> dict[str, str]:
    return {
        path.relative_to(folder).as_posix(): path.read_text("utf-8")
        for folder in (_WEBSITE / "browser", _PLAY / "browser", _BOOK / "browser")
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".js", ".svg")
    }


def _stylesheets() -> dict[str, str]:
    paths = {path.stem: path for home in (_WEBSITE, _PLAY, _BOOK) for path in (home / "styles").glob("*.css")}
    return {name: "\n".join(paths[part].read_text("utf-8") for part in parts) for name, parts in _STYLESHEETS.items()}

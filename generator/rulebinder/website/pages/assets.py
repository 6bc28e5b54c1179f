"""Our own scripts and styles, as the site serves them."""

from pathlib import Path

from rulebinder.emit import Files
from rulebinder.model import addresses

_WEBSITE = Path(__file__).parents[1]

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
        "flowchart",
        "search",
        "notices",
    ),
    "calculator.css": ("calculator", "answer"),
    "screen.css": ("screen",),
    "print.css": ("print", "calculator-print"),
}
"""Each is made of these files of styles/, in order. Every page has site.css; templates/frame.html links the others."""


def assets() -> Files:
    return {addresses.asset(path): text for path, text in (_browser_files() | _stylesheets()).items()}


def _browser_files() -> dict[str, str]:
    folder = _WEBSITE / "browser"
    paths = sorted(path for path in folder.rglob("*") if path.suffix in (".js", ".svg"))
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


def _stylesheets() -> dict[str, str]:
    return {
        name: "\n".join((_WEBSITE / "styles" / f"{part}.css").read_text("utf-8") for part in parts)
        for name, parts in _STYLESHEETS.items()
    }

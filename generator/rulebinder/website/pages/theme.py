"""The settings that the pages need from the site builder."""

from rulebinder.model.games import Project
from rulebinder.website.pages.assets import ASSETS
from rulebinder.website.pages.markup import text

_GAMES_IN_MENU = 6
"""Every page holds the menu, so more games than this are listed on the home page alone."""


def settings(project: Project) -> dict[str, object]:
    """The keys of mkdocs.yml that the pages rely on."""
    listed = project.games.values() if len(project.games) <= _GAMES_IN_MENU else ()
    return {
        "theme": {
            "name": "material",
            "variant": "classic",  # Zensical's name for Material's look
            "font": False,
            "favicon": f"{ASSETS}/favicon.svg",
            "icon": {"logo": "material/book-open-page-variant"},
            "features": ["navigation.tabs", "navigation.indexes"],
            "palette": [
                _palette("light", "default", "material/weather-night", "Switch to the dark theme"),
                _palette("dark", "slate", "material/weather-sunny", "Switch to the light theme"),
            ],
        },
        "markdown_extensions": ["tables", "attr_list", "pymdownx.highlight", "pymdownx.superfences"],
        "extra_css": [f"{ASSETS}/site.css"],
        "extra_javascript": [{"path": f"{ASSETS}/site.js", "type": "module"}],
        # The theme writes titles out as they are.
        "nav": [{"Home": "index.md"}, *({str(text(game.title)): f"{game.url}index.md"} for game in listed)],
        "validation": {"nav": {"omitted_files": "ignore"}},
    }


def _palette(preference: str, scheme: str, icon: str, action: str) -> dict[str, object]:
    return {
        "media": f"(prefers-color-scheme: {preference})",
        "scheme": scheme,
        "primary": "custom",
        "accent": "custom",
        "toggle": {"icon": icon, "name": action},
    }

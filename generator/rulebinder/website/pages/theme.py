"""The settings that the pages need from the site builder."""

from rulebinder.model import addresses
from rulebinder.model.games import Project
from rulebinder.present.language import _
from rulebinder.website.pages.markup import escape

_GAMES_IN_MENU = 6
"""Every page holds the menu, so more games than this are listed on the home page alone."""


def settings(project: Project) -> dict[str, object]:
    """The keys of mkdocs.yml that the pages rely on."""
    return {
        "theme": {
            "name": "material",
            "variant": "classic",  # Zensical's name for Material's look
            "font": False,
            "favicon": addresses.asset("favicon.svg"),
            "icon": {"logo": "material/book-open-page-variant"},
            "features": ["navigation.tabs", "navigation.indexes"],
            "palette": [
                _palette("", "default", "material/brightness-auto", _("Switch to the light theme")),
                _palette("light", "default", "material/weather-night", _("Switch to the dark theme")),
                _palette("dark", "slate", "material/weather-sunny", _("Follow the device's theme")),
            ],
        },
        "markdown_extensions": ["tables", "attr_list", "pymdownx.highlight", "pymdownx.superfences"],
        "extra_css": [addresses.asset("site.css")],
        "extra_javascript": [{"path": addresses.asset("site.js"), "type": "module"}],
        "nav": _navigation(project),
        "validation": {"nav": {"omitted_files": "ignore"}},
    }


def _navigation(project: Project) -> list[dict[str, str]]:
    entries = [{escape(_("Home")): addresses.markdown_file(addresses.HOME)}]
    if len(project.games) <= _GAMES_IN_MENU:
        # The theme writes titles out as they are.
        entries += [{escape(game.title): addresses.markdown_file(game.url)} for game in project.games.values()]
    return entries


def _palette(preference: str, scheme: str, icon: str, action: str) -> dict[str, object]:
    """The one with no preference follows the device."""
    return {
        "media": f"(prefers-color-scheme: {preference})" if preference else "(prefers-color-scheme)",
        "scheme": scheme,
        "primary": "custom",
        "accent": "custom",
        "toggle": {"icon": icon, "name": escape(action)},
    }

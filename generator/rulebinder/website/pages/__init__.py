"""The site's pages, as plain Markdown and HTML, with the script and style that they use."""

from rulebinder.website.pages.pages import emit
from rulebinder.website.pages.theme import settings

__all__ = ["emit", "settings"]

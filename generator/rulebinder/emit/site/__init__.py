"""The site's pages, as plain Markdown and HTML, with the script and style that they use."""

from rulebinder.emit.site.pages import emit
from rulebinder.emit.site.theme import settings

__all__ = ["emit", "settings"]

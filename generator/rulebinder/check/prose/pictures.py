"""Finds the file that a picture names, among those in the game's folder."""

import posixpath
import re
import unicodedata
from urllib.parse import unquote

from rulebinder.check.prose.source import Source
from rulebinder.diagnostics import nearest
from rulebinder.diagnostics.budget import Meter
from rulebinder.load.pictures import ENDINGS, BadPicture, is_picture, read_picture_file
from rulebinder.model.prose import Inline, Picture

_ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|[/\\~]")
_COPY_IT = "copy the file into the game's folder, and give its path from there: `![A map](pictures/map.png)`"


def read_picture(address: str, description: str, title: str, source: Source, line: int) -> Inline:
    """After an error, this gives the description."""
    span = source.find(address, line)
    try:
        path = _find(unicodedata.normalize("NFC", unquote(address)), source)
        _load(path, source)
    except BadPicture as error:
        source.report(error.code, str(error), error.help, span)
        return description
    if not description:
        advice = f"say what it shows, for those who cannot see it: `![A map of the keep]({address})`"
        source.report("bad-picture", "this picture has no alternative text", advice, span)
    return Picture(path, description, title)


def _find(address: str, source: Source) -> str:
    """A path starts at the rule file's folder, as in any Markdown, or else at the game's."""
    stored = source.catalog.stored_pictures
    beside = posixpath.dirname(source.node.document.file.partition("/")[2])
    paths = [posixpath.normpath(posixpath.join(start, address.replace("\\", "/"))) for start in (beside, "")]
    if _ELSEWHERE.match(address) or paths[0].partition("/")[0] == "..":
        raise BadPicture("this picture is not in the game's folder", _COPY_IT)
    for path in paths:
        if path in stored:
            return path
    if not is_picture(address):
        raise BadPicture(f"`{address}` is not the name of a picture", f"use a file that ends in {', '.join(ENDINGS)}")
    name = posixpath.basename(paths[0]).lower()
    meant = next((path for path in stored if posixpath.basename(path).lower() == name), nearest(paths[0], stored))
    advice = f"did you mean `{meant}`?" if meant else _COPY_IT
    raise BadPicture(f"the game's folder has no picture `{address}`", advice, "missing-picture")


def _load(path: str, source: Source) -> None:
    catalog = source.catalog
    if path not in catalog.pictures:
        catalog.pictures[path] = read_picture_file(path, catalog.stored_pictures[path])
        source.node.spend(Meter.PICTURE_BYTES, len(catalog.pictures[path].content))

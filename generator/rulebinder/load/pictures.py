"""Reads a picture's file: whether it is what its name says, how large it is shown, and what is published of it."""

import base64
import io
import re
import warnings
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree

from rulebinder import limits
from rulebinder.model.pictures import PictureFile

_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".gif": "GIF", ".webp": "WEBP"}
ENDINGS = (*_FORMATS, ".svg")

_SVG = "http://www.w3.org/2000/svg"
_NUMBER = r"[-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+)(?:e[-+]?\d)?"
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "em": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_LENGTH = re.compile(rf"\s*({_NUMBER})\s*({'|'.join(_PIXELS_IN)})\s*")
_ORIENTATION, _ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)  # in Exif, as a phone's camera writes it
_SAVE_AGAIN = "save it again as PNG, JPEG, GIF, WebP or SVG"


@dataclass(frozen=True)
class PictureOnDisk:
    """It is read only if a text shows it."""

    path: Path
    stamp: tuple[int, int, int]
    """Its size and times, by which the preview tells that it has changed."""

    @classmethod
    def at(cls, path: Path) -> "PictureOnDisk":
        status = path.lstat()
        return cls(path, (status.st_size, status.st_mtime_ns, status.st_ctime_ns))


StoredPicture = PictureOnDisk | bytes


class BadPicture(Exception):
    def __init__(self, message: str, help: str, code: str = "bad-picture") -> None:
        super().__init__(message)
        self.help = help
        self.code = code


def is_picture(name: str) -> bool:
    return name.lower().endswith(ENDINGS)


def read_picture_file(name: str, stored: StoredPicture) -> PictureFile:
    content = stored if isinstance(stored, bytes) else _read(name, stored.path)
    if len(content) > limits.PICTURE_BYTES:
        message = f"`{name}` is past the limit of {limits.PICTURE_BYTES:,} bytes"
        raise BadPicture(message, "scale it down, or save it as JPEG or WebP", "limit")
    ending = PurePosixPath(name).suffix.lower()
    return _drawing(name, content) if ending == ".svg" else _bitmap(name, content, _FORMATS[ending])


def _read(name: str, path: Path) -> bytes:
    if path.is_symlink():
        advice = "put the file itself there: a link could lead outside the project"
        raise BadPicture(f"`{name}` is a symbolic link", advice, "symbolic-link")
    if not path.is_file():
        raise BadPicture(f"`{name}` is not a file", _SAVE_AGAIN)
    with path.open("rb") as stream:
        return stream.read(limits.PICTURE_BYTES + 1)


def _bitmap(name: str, content: bytes, expected: str) -> PictureFile:
    from PIL import Image  # most games have no picture, and need not wait for this

    too_large = BadPicture(f"`{name}` is past the limit of {limits.PICTURE_PIXELS:,} pixels", "scale it down", "limit")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=sorted({*_FORMATS.values()})) as image,
        ):
            width, height = image.size
            if width * height > limits.PICTURE_PIXELS:
                raise too_large
            found = "JPEG" if image.format == "MPO" else image.format or ""  # a camera's JPEG with a preview in it
            if found == "JPEG" and image.getexif().get(_ORIENTATION) in _ON_ITS_SIDE:
                width, height = height, width
            if found == "PNG":
                image.verify()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise BadPicture(f"`{name}` is damaged, or is not a picture", _SAVE_AGAIN) from None
    if found != expected:
        ending = next(ending for ending, format in _FORMATS.items() if format == found)
        raise BadPicture(f"`{name}` holds a {found} picture", f"make its name end in {ending}")
    return PictureFile(width, height, content)


def _drawing(name: str, content: bytes) -> PictureFile:
    """An SVG is published as an image within one of ours.

    A browser runs no script in an image and fetches nothing for it, so this holds even at the file's own address, on
    a host that sends no headers of ours, and with no list of what is harmful to keep up.
    """
    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise BadPicture(f"`{name}` cannot be read as SVG: {error}", _SAVE_AGAIN) from None
    if root.tag != f"{{{_SVG}}}svg":
        raise BadPicture(f"`{name}` is not an SVG that browsers show", f'start it with `<svg xmlns="{_SVG}" …>`')
    width, height = _drawing_size(root)
    if width <= 0 or height <= 0:
        raise BadPicture(f"`{name}` does not say how large it is", "give its `<svg>` a `viewBox`")
    width, height = max(1, round(width)), max(1, round(height))
    size = f'width="{width}" height="{height}"'
    image = f'<image {size} href="data:image/svg+xml;base64,{base64.b64encode(content).decode()}"/>'
    return PictureFile(
        width, height, f'<svg xmlns="{_SVG}" {size} viewBox="0 0 {width} {height}">{image}</svg>'.encode()
    )


def _drawing_size(root: ElementTree.Element) -> tuple[float, float]:
    """A length that is not given follows from the other and from the `viewBox`."""
    width, height = _pixels(root.get("width", "")), _pixels(root.get("height", ""))
    box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    if (width and height) or len(box) != 4 or min(box[2:]) <= 0:
        return width, height
    scale = width / box[2] or height / box[3] or 1
    return box[2] * scale, box[3] * scale


def _pixels(length: str) -> float:
    found = _LENGTH.fullmatch(length)
    return float(found[1]) * _PIXELS_IN[found[2]] if found else 0

"""The rule file that an import writes: where it lies, and how it was saved."""

import codecs
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from rulebinder.diagnostics import Failure
from rulebinder.load.decode import decode, with_plain_spaces
from rulebinder.output.files import link_in_the_way

_MARKED = ((codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be"))


@dataclass(frozen=True)
class Target:
    path: str
    """Under the rules folder."""
    content: bytes | None
    """None if there is no such file yet."""

    @property
    def text(self) -> str | None:
        """As the loader sees it, with a line break at its end."""
        if self.content is None:
            return None
        return with_plain_spaces(decode(self.content)).removesuffix("\n") + "\n"

    def encoded(self, text: str) -> bytes:
        """The text with the file's own line ends and byte-order mark, so that only what changed differs."""
        old = self.content or b""
        if text == self.text:
            return old
        if old.count(b"\r") * 2 > old.count(b"\n"):
            text = text.replace("\n", "\r\n")
        mark, encoding = next((pair for pair in _MARKED if old.startswith(pair[0])), (b"", "utf-8"))
        return mark + text.encode(encoding)


def find_target(folder: Path, path: str, pending: Mapping[str, bytes]) -> Target:
    for part in (PurePosixPath(path), *PurePosixPath(path).parents[:-1]):
        if (folder / part).is_symlink():
            raise Failure(link_in_the_way(folder / part))
    return Target(path, pending.get(path) or ((folder / path).read_bytes() if (folder / path).is_file() else None))

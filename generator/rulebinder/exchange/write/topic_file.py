"""The rule file that an import writes: where it lies, and how it was saved."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from rulebinder.diagnostics import Failure
from rulebinder.exchange.write.save import Snapshot
from rulebinder.load.decode import decode, with_plain_spaces
from rulebinder.output.files import link_in_the_way

_BYTE_ORDER_MARK = "\ufeff"
_MARKED_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be")


@dataclass(frozen=True)
class TopicFile:
    folder: Path
    path: str
    """Under the rules folder."""
    content: bytes | None
    """None if there is no such file yet."""
    is_new: bool
    """Whether this import makes it."""

    @property
    def shown_path(self) -> str:
        """As diagnostics give it."""
        return (self.folder / self.path).as_posix()

    @cached_property
    def text(self) -> str | None:
        """As the loader sees it, with a line break at its end."""
        if self.content is None:
            return None
        return with_plain_spaces(decode(self.content)).removesuffix("\n") + "\n"

    def encoded(self, text: str) -> bytes:
        """The text with the file's own line ends and byte-order mark, so that only what changed differs."""
        old = self.content or b""
        if old.count(b"\r") * 2 > old.count(b"\n"):
            text = text.replace("\n", "\r\n")
        for encoding in _MARKED_ENCODINGS:
            if old.startswith(_BYTE_ORDER_MARK.encode(encoding)):
                return (_BYTE_ORDER_MARK + text).encode(encoding)
        return text.encode()


def open_topic_file(snapshot: Snapshot, path: str, pending: Mapping[str, bytes]) -> TopicFile:
    """`pending` holds what earlier tables of the same import are to write."""
    folder = snapshot.folder
    for part in (PurePosixPath(path), *PurePosixPath(path).parents[:-1]):
        if (folder / part).is_symlink():
            raise Failure(link_in_the_way(folder / part))
    content = pending[path] if path in pending else snapshot.unchanged(path)
    return TopicFile(folder, path, content, is_new=path not in snapshot.contents)

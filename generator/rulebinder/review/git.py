"""Reads rule files out of a git revision. None is written to disk, so no path or link in it can lead anywhere."""

import io
import posixpath
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from rulebinder import limits
from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.load.folder import refused_link
from rulebinder.load.pictures import is_picture

_LINK_MODE = "120000"
_SUBMODULE_MODE = "160000"


@dataclass(frozen=True)
class _Blob:
    id: str
    size: int


def find_tree(revision: str) -> str | None:
    """The id of the revision's tree. None if there is no such revision, no repository here, or no git."""
    if not revision or revision.startswith("-"):
        return None
    try:
        return _git("rev-parse", "--verify", "--quiet", f"{revision}^{{tree}}").decode().strip()
    except (FileNotFoundError, Failure):
        return None


def read_rule_files(tree: str, folder: str, shown: str) -> dict[str, bytes]:
    """The files under `folder`, which is given from the current folder, by their paths in it."""
    blobs = dict(_list_rule_files(tree, folder, shown))
    most = max(limits.FILE_BYTES, limits.PICTURE_BYTES)
    contents = _read_blobs([blob for blob in blobs.values() if blob.size <= most])
    too_long = b" " * (most + 1)  # enough for the compiler to refuse it
    return {path: contents.get(blob, too_long) for path, blob in blobs.items()}


def _read_blobs(blobs: list[_Blob]) -> dict[_Blob, bytes]:
    """Git gives each as a line about it, its content and a line end."""
    stream = io.BytesIO(_git("cat-file", "--batch", input="".join(f"{blob.id}\n" for blob in blobs)))
    contents = {}
    for blob in blobs:
        stream.readline()
        contents[blob] = stream.read(blob.size)
        stream.readline()
    return contents


def _list_rule_files(tree: str, folder: str, shown: str) -> Iterator[tuple[str, _Blob]]:
    here = _git("rev-parse", "--show-prefix").decode(errors="replace").removesuffix("\n")
    folder = posixpath.normpath(here + folder)
    listing = _git("--literal-pathspecs", "ls-tree", "--full-tree", "-r", "-l", "-z", tree, "--", folder)
    for record in filter(None, listing.decode(errors="replace").split("\0")):
        about, _, name = record.partition("\t")
        mode, _, id, size = about.split()
        path = PurePosixPath(name.removeprefix(folder).lstrip("/") if folder != "." else name)
        if any(part.startswith((".", "~")) for part in path.parts):
            continue
        is_rule_file = path.suffix.lower() in (".yaml", ".yml")
        place = Span(str(shown / path))
        if mode == _LINK_MODE and (is_rule_file or not path.suffix):
            raise Failure(refused_link(place.file))
        if mode == _SUBMODULE_MODE or (is_rule_file and not size.isdigit()):
            advice = "check both versions out, and compare the two folders"
            raise Failure(Diagnostic("git", "this repository does not hold these rules itself", place, advice))
        if is_rule_file or (is_picture(path.name) and mode != _LINK_MODE and size.isdigit()):
            yield str(path), _Blob(id, int(size))


def _git(*words: str, input: str = "") -> bytes:
    done = subprocess.run(["git", *words], input=input.encode(), capture_output=True, check=False)
    if done.returncode:
        message = f"git cannot read this revision: {done.stderr.decode(errors='replace').strip()}"
        raise Failure(Diagnostic("git", message, Span(""), "run this in the repository that holds the rules"))
    return done.stdout

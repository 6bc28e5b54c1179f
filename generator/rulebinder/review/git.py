"""Reads rule files out of a git revision. None is written to disk, so no path or link in it can lead anywhere."""

import posixpath
import subprocess
from collections.abc import Iterator
from pathlib import PurePosixPath

from rulebinder import limits
from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.load.folder import refused_link

_LINK, _SUBMODULE = "120000", "160000"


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
    wanted = {id: size for id, size in blobs.values() if size <= limits.FILE_BYTES}
    stream, start, contents = _git("cat-file", "--batch", input="".join(f"{id}\n" for id in wanted)), 0, {}
    for id, size in wanted.items():
        start = stream.index(b"\n", start) + 1
        contents[id], start = stream[start : start + size], start + size + 1
    too_long = b" " * (limits.FILE_BYTES + 1)  # enough for the compiler to refuse it
    return {path: contents.get(id, too_long) for path, (id, _) in blobs.items()}


def _list_rule_files(tree: str, folder: str, shown: str) -> Iterator[tuple[str, tuple[str, int]]]:
    here = _git("rev-parse", "--show-prefix").decode(errors="replace").removesuffix("\n")
    folder = posixpath.normpath(here + folder)
    listing = _git("--literal-pathspecs", "ls-tree", "--full-tree", "-r", "-l", "-z", tree, "--", folder)
    for record in filter(None, listing.decode(errors="replace").split("\0")):
        about, _, name = record.partition("\t")
        mode, _, id, size = about.split()
        path = PurePosixPath(name.removeprefix(folder).lstrip("/") if folder != "." else name)
        if any(part.startswith((".", "~")) for part in path.parts):
            continue
        is_rule_file, place = path.suffix.lower() in (".yaml", ".yml"), Span(str(shown / path))
        if mode == _LINK and (is_rule_file or not path.suffix):
            raise Failure(refused_link(place.file))
        if mode == _SUBMODULE or (is_rule_file and not size.isdigit()):
            advice = "check both versions out, and compare the two folders"
            raise Failure(Diagnostic("git", "this repository does not hold these rules itself", place, advice))
        if is_rule_file:
            yield str(path), (id, int(size))


def _git(*words: str, input: str = "") -> bytes:
    done = subprocess.run(["git", *words], input=input.encode(), capture_output=True, check=False)
    if done.returncode:
        message = f"git cannot read this revision: {done.stderr.decode(errors='replace').strip()}"
        raise Failure(Diagnostic("git", message, Span(""), "run this in the repository that holds the rules"))
    return done.stdout

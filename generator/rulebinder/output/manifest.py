"""The record of the files that builds wrote to a folder. It is read as a stranger's file: anyone may have edited it."""

import hashlib
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from rulebinder.diagnostics import Diagnostic, Failure, Span

NAME = ".rulebinder-build.json"
_FORMAT = 1
_UNSAFE_PATH = re.compile(r"(^|/)(\.{0,2}|\.git)(/|$)|[\\:\x00\ud800-\udfff]")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def is_safe(path: str) -> bool:
    """Whether the path stays below its folder on every system."""
    return not _UNSAFE_PATH.search(path)


def dump(digests: Mapping[str, str]) -> str:
    return json.dumps({"format": _FORMAT, "files": dict(sorted(digests.items()))}, indent=1) + "\n"


def read(file: Path) -> dict[str, str]:
    """The digest of each file, by path. Empty if no build has left a record."""
    if not file.is_symlink() and not file.exists():
        return {}
    record = None
    if file.is_file() and not file.is_symlink():
        with suppress(ValueError, RecursionError):
            record = json.loads(file.read_bytes())
    match record:
        case {"format": int(version)} if version > _FORMAT:
            problem = "was written by a newer Rulebinder"
        case {"format": int(), "files": dict(digests)} if all(map(is_safe, digests)):
            return digests
        case _:
            problem = "is damaged"
    raise Failure(
        Diagnostic(
            "output-record",
            f"the record of the files that earlier builds wrote {problem}",
            Span(str(file)),
            "delete it together with the old output, or build into another folder with --out",
        )
    )

"""Moves a build's finished files into place, or leaves everything as it was.

This runs as a process of its own, so that killing the build cannot stop it half way. It imports nothing of ours.
"""

import json
import os
import shutil
import sys
from pathlib import Path

PLAN = "moves.json"


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def _remove_empty_folders(above: Path) -> None:
    for folder in above.parents[:-1]:
        try:
            folder.rmdir()
        except OSError:
            return


def switch(moves: list[tuple[Path, Path]]) -> None:
    """Makes every move or none. Only the last may replace a file, since it never has to be undone."""
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            _move(source, target)
            done.append((source, target))
    except OSError:
        for source, target in reversed(done):
            _move(target, source)
        raise
    finally:
        for source, target in moves:
            _remove_empty_folders(source)
            _remove_empty_folders(target)


def main(out: str, staging: str) -> int:
    os.chdir(out)
    moves = json.loads(Path(staging, PLAN).read_bytes())
    try:
        switch([(Path(source), Path(target)) for source, target in moves])
    except OSError as error:
        print(json.dumps([error.errno, error.strerror, str(error.filename)]))
        return 1
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

"""The commands that show a new project's site, spelt for this computer's terminal."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

_NEEDS_NO_QUOTES_ON_WINDOWS = re.compile(r"[\w.:\\/-]+")


def commands_to_serve(folder: Path) -> list[str]:
    serve = f"{_rulebinder_from(folder)} serve"
    if folder.resolve() == Path.cwd():
        return [serve]
    # In Command Prompt, `cd` stays on its drive. PowerShell knows `pushd` too.
    enter = "cd" if _is_same_drive(folder.resolve(), Path.cwd()) else "pushd"
    return [f"{enter} {quoted(str(folder))}", serve]


def quoted(path: str, platform: str = sys.platform) -> str:
    """Command Prompt knows only double quotes."""
    if platform != "win32":
        return shlex.quote(path)
    return path if _NEEDS_NO_QUOTES_ON_WINDOWS.fullmatch(path) else f'"{path}"'


def _rulebinder_from(folder: Path) -> str:
    """The bare name works only in an environment that has been activated, which PowerShell often forbids."""
    if shutil.which("rulebinder"):
        return "rulebinder"
    python = sys.executable
    if _is_same_drive(folder.resolve(), Path(python)):
        # Leaves out the user's folder, whose name often holds a space: PowerShell runs no path in quotes.
        python = min(python, os.path.relpath(python, folder.resolve()), key=len)
    return f"{quoted(python)} -m rulebinder"


def _is_same_drive(one: Path, other: Path) -> bool:
    return one.drive.lower() == other.drive.lower()

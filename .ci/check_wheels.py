"""Checks that every supported Python and system can install Rulebinder from wheels alone, at pinned versions."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]
PYTHONS = ("3.11.2", "3.12", "3.13", "3.14", "3.15")  # the first is Debian 12's
SYSTEMS = ("linux", "macos", "windows")
# The test extra holds the build backend, and the build hook needs only some of the package's own dependencies.
RESOLVE = (
    "pip compile pyproject.toml --extra test --extra lint --constraints constraints.txt --only-binary :all: "
    "--quiet --no-header --no-annotate"
)


def names_in(requirements: str) -> set[str]:
    return {Requirement(line).name for line in requirements.splitlines() if line and not line.startswith("#")}


def problem_with(python: str, system: str, pinned: set[str]) -> str:
    command = [sys.executable, "-m", "uv", *RESOLVE.split(), "--python-version", python, "--python-platform", system]
    resolved = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    if resolved.returncode != 0:
        return resolved.stderr
    if unpinned := names_in(resolved.stdout) - pinned:
        return f"add a pin to constraints.txt for {', '.join(sorted(unpinned))}"
    return ""


def main() -> int:
    pinned = names_in((ROOT / "constraints.txt").read_text(encoding="utf-8"))
    with ThreadPoolExecutor() as pool:  # each mostly waits for the package index
        checks = {target: pool.submit(problem_with, *target, pinned) for target in product(PYTHONS, SYSTEMS)}
    problems = {target: check.result() for target, check in checks.items()}
    for (python, system), problem in problems.items():
        print(f"Python {python} on {system}: {problem or 'wheels for everything'}")
    return 1 if any(problems.values()) else 0


if __name__ == "__main__":
    sys.exit(main())

"""What the benchmarks share: the rules to work on, and fair ways to take a time."""

import gc
import os
import shutil
import subprocess
import sys
import timeit
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NamedTuple, TypeVar

from benchmarks.synthetic import write_game

CHECKOUT = Path(__file__).resolve().parents[1]
RULEBINDER = (sys.executable, "-m", "rulebinder")
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
"""Installed programs have their bytecode, so both sides may keep theirs."""

_SAMPLES = 20
_SAMPLE_SECONDS = 0.005

Measured = TypeVar("Measured", float, "Usage")


class Usage(NamedTuple):
    seconds: float
    peak_bytes: float
    processor_seconds: float


def run(*command: str | Path, cwd: Path, **variables: str) -> Usage:
    """A whole process, from its start to its end. It must succeed."""
    timed = [sys.executable, "-S", Path(__file__).with_name("stopwatch.py"), *command]
    done = subprocess.run(
        timed, cwd=cwd, env=ENVIRONMENT | variables, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command[:4]))} failed:\n{done.stderr}")
    return Usage(*map(float, done.stdout.split()))


@dataclass
class Workshop:
    folder: Path
    rounds: int

    def best(self, *sides: Callable[[], Measured], times: int = 1) -> list[Measured]:
        """The sides take turns, so that a busy spell of the machine falls on all of them."""
        rounds = [[measure() for measure in sides] for _ in range(self.rounds * times)]
        return [min(results) for results in zip(*rounds, strict=True)]

    def per_call(self, calls: Sequence[str], *sides: object) -> list[float]:
        """The mean seconds of the calls, which are written as a program would write them, on each side as `it`."""

        def sampler(side: object) -> Callable[[], float]:
            timer = timeit.Timer("\n".join(calls), "it = side; gc.enable()", globals={"side": side, "gc": gc})
            repeats = max(1, int(_SAMPLE_SECONDS / min(timer.repeat(3, 1))))
            return lambda: timer.timeit(repeats) / repeats / len(calls)

        return self.best(*map(sampler, sides), times=_SAMPLES)

    def synthetic(self, rows: int) -> Path:
        """A project of one generated game."""
        project = self.folder / f"rows-{rows}"
        if not project.exists():
            write_game(project / "rules", rows)
        return project

    def with_variants(self, count: int) -> Path:
        """A project of the cookbook's small game, and so many copies of its house rule."""
        project = self.folder / f"variants-{count}"
        if not project.exists():
            shutil.copytree(CHECKOUT / "examples/delve", project / "rules/delve")
            for number in range(count):
                shutil.copytree(CHECKOUT / "examples/delve-house-rules", project / f"rules/table-{number}")
        return project

    @cached_property
    def shipped(self) -> Path:
        """A copy of this project's games and pages."""
        project = self.folder / "shipped"
        for name in ("rules", "site", "examples"):
            shutil.copytree(CHECKOUT / name, project / name)
        shutil.copy(CHECKOUT / "mkdocs.yml", project)
        return project

    @cached_property
    def python(self) -> Path:
        """The folder of the shipped games' package, freshly built."""
        run(*RULEBINDER, "build", "--only", "python", "--out", "package", cwd=self.shipped)
        sys.path.insert(0, str(self.shipped / "package/python"))
        return self.shipped / "package/python"

    def game(self, name: str) -> ModuleType:
        folder, module = self.python, import_module(f"tabletop_rules.{name}")
        assert Path(str(module.__file__)).is_relative_to(folder)
        return module

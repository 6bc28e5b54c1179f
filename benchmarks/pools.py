"""The odds of the cookbook's mechanics. Both libraries keep results, so each is timed once in a process of its own."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from benchmarks.mechanics import LARGEST
from benchmarks.report import Pair
from benchmarks.workshop import CHECKOUT, ENVIRONMENT, RULEBINDER, Workshop, run

_SLOW = 0.010  # where icepool takes less, no one waits for either
_OURS = """
import importlib, pkgutil, tabletop_rules as package
for module in pkgutil.walk_packages(package.__path__, "tabletop_rules."):
    importlib.import_module(module.name)
odds = package.cookbook.{name}.odds
"""
_THEIRS = "from benchmarks.mechanics import {name} as odds"
_TIMED = "import time; start = time.perf_counter(); odds(**{inputs!r}); print(time.perf_counter() - start)"


def pools(workshop: Workshop) -> Iterator[Pair]:
    built = workshop.folder / "cookbook"
    run(*RULEBINDER, "build", CHECKOUT / "examples", "--only", "python", "--out", built, cwd=workshop.folder)

    def seconds(setup: str, name: str) -> float:
        code = f"{setup.format(name=name)}\n{_TIMED.format(inputs=LARGEST[name])}"
        folder = built / "python" if setup is _OURS else CHECKOUT
        return float(subprocess.check_output([sys.executable, "-c", code], cwd=folder, env=ENVIRONMENT))

    for name in LARGEST:
        ours, theirs = workshop.best(partial(seconds, _OURS, name), partial(seconds, _THEIRS, name))
        yield Pair(f"`{name}.odds`", ours, "icepool", theirs, faster=2 if theirs > _SLOW else 0)

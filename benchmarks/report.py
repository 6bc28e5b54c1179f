"""Two measurements and their target, as a row of a Markdown table."""

import os
import platform
import re
from dataclasses import dataclass
from math import inf
from pathlib import Path
from typing import Literal

_UNITS = {"seconds": {"s": 1, "ms": 1e-3, "µs": 1e-6, "ns": 1e-9}, "bytes": {"GB": 1e9, "MB": 1e6, "KB": 1e3}}


@dataclass(frozen=True)
class Pair:
    what: str
    ours: float
    beside: str
    theirs: float
    faster: float = 0
    """How many times faster ours must be."""
    within: float = inf
    """How many times theirs ours may be."""
    under: float = inf
    """What ours must stay below."""
    unit: Literal["seconds", "bytes", "count"] = "seconds"

    @property
    def is_met(self) -> bool:
        return (
            self.ours * self.faster < self.theirs and self.ours <= self.within * self.theirs and self.ours < self.under
        )


def heading(rounds: int) -> str:
    machine = f"{_processor()}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}"
    columns = "| What | Rulebinder | Beside | Its figure | Ratio | Target | Met |"
    return f"Best of {rounds} on {machine}.\n\n{columns}\n|---|--:|---|--:|--:|---|---|"


def row(pair: Pair) -> str:
    if pair.faster:
        ratio = f"{_figure(pair.theirs / pair.ours)}× as fast"
        target = "faster" if pair.faster == 1 else f"{pair.faster:g}× as fast"
    elif pair.within < inf:
        ratio, target = f"{_figure(pair.ours / pair.theirs)}×", f"at most {pair.within:g}×"
    elif pair.unit == "seconds" and pair.ours < pair.theirs and pair.under == inf:
        ratio, target = f"{_figure(pair.theirs / pair.ours)}× as fast", ""
    else:
        ratio, target = f"{_figure(pair.ours / pair.theirs)}×", ""
    if pair.under < inf:
        target = f"{target}, under {_amount(pair.under, pair.unit)}".removeprefix(", ")
    figures = [_amount(pair.ours, pair.unit), pair.beside, _amount(pair.theirs, pair.unit)]
    return f"| {' | '.join([pair.what, *figures, ratio, target or 'none', 'yes' if pair.is_met else '**no**'])} |"


def _figure(number: float) -> str:
    return f"{float(f'{number:.3g}'):,g}"


def _amount(number: float, unit: str) -> str:
    if unit == "count":
        return f"{number:,.0f}"
    sizes = _UNITS[unit]
    name = next((name for name, size in sizes.items() if number >= size), list(sizes)[-1])
    return f"{_figure(number / sizes[name])} {name}"


def _processor() -> str:
    about = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", about.read_text()) if about.exists() else None
    return named[1] if named else platform.processor() or platform.machine()

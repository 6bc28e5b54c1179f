"""Past a limit, `check` names the file and the limit. It runs under a cap on memory, so that it cannot just cope."""

import subprocess
import sys

import pytest

from rulebinder import limits
from support.games import GUIDE, write_game

CAPPED = """
import sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (1_000_000_000, 1_000_000_000))
from rulebinder.cli.main import main
sys.exit(main())
"""


def calculator(formulas, name="sums", inputs="n: {type: integer, min: 1, max: 9999}"):
    outputs = "".join(f"      v{index}: {formula}\n" for index, formula in enumerate(formulas))
    return f"  {name}:\n    title: T\n    inputs: {{{inputs}}}\n    outputs:\n{outputs}"


def topic(*calculators):
    return "title: T\ncalculators:\n" + "".join(calculators)


def laughs(leaf, levels):
    lines = [f"  - &a0 {leaf}", *(f"  - &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(levels))]
    return "title: T\naliases:\n" + "\n".join(lines)


PAST = {
    "file": (lambda: "title: T\n" + "#" * limits.FILE_BYTES, limits.FILE_BYTES),
    "nesting": (lambda: "title: " + "[" * 100_000, limits.NESTING),
    "nesting-of-blocks": (lambda: "- " * 100_000, limits.NESTING),
    "aliases": (lambda: laughs("ha", 12), limits.FILE_VALUES),
    "aliased-text": (lambda: laughs("ha" * 100_000, 4), limits.FILE_CHARACTERS),
    "formula-length": (lambda: topic(calculator(["+".join(["n"] * 5_000)])), limits.FORMULA_LENGTH),
    "formula-depth": (lambda: topic(calculator(["-" * 900 + "n"])), limits.FORMULA_DEPTH),
    "long-number": (lambda: topic(calculator(["'" + "9" * 1_000 + "'"])), limits.NUMBER),
    "squaring": (lambda: topic(calculator(["n", *(f"v{n} * v{n}" for n in range(99))])), limits.NUMBER),
    "fractions": (lambda: topic(calculator(["1 / n", *(f"v{n} * v{n}" for n in range(99))])), limits.DENOMINATOR_BITS),
    "text": (lambda: topic(calculator(["f'{n}'", *(f"f'{{v{n}}}{{v{n}}}'" for n in range(99))])), limits.TEXT_LENGTH),
    "lists": (lambda: topic(calculator(["'[n]'", *(f"v{n} + v{n}" for n in range(99))])), limits.LOOP_STEPS),
    "loops": (lambda: topic(calculator(["sum(a for a in range(n * n))"])), limits.LOOP_STEPS),
    "dice": (lambda: topic(calculator(["dice(n, 6)"])), limits.DICE_COUNT),
    "calls": (
        lambda: topic(calculator(["n"], "c0"), *(calculator([f"c{n}(n=n).v0"], f"c{n + 1}") for n in range(300))),
        limits.CALL_DEPTH,
    ),
    "sweeps": (
        lambda: topic(*(calculator(["sum(a + n for a in range(9000))"], f"c{n}") for n in range(20))),
        limits.GAME_STEPS,
    ),
}


@pytest.mark.parametrize("name", PAST)
def test_past_a_limit(name, tmp_path):
    make, limit = PAST[name]
    command = [sys.executable, "-c", CAPPED, "check", write_game(tmp_path, make().encode())]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 1
    assert done.stderr.startswith("error[limit]: ")
    assert "topic.yaml" in done.stderr
    assert f"{limit:,}" in done.stderr.partition("\n")[0]


def test_the_manual_states_each_limit():
    page = (GUIDE / "limits.md").read_text(encoding="utf-8")
    assert [name for name, value in vars(limits).items() if name.isupper() and f"{value:,}" not in page] == []

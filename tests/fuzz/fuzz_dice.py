"""Fuzzes the dice parser: python tests/fuzz/fuzz_dice.py -max_total_time=300

Text must either raise BadInput, or give dice whose notation, throws and odds agree with each other.
"""

from random import Random

import atheris
from harness import fuzz

with atheris.instrument_imports(include=["rulebinder.runtimes.python.dice"]):
    from rulebinder.runtimes.python import BadInput, Dice
    from rulebinder.runtimes.python.dice import Effort, template

SEEDS = ["4d6kh3", "d8+d6-2", "(d4+1)x1,000", "4dF", "d66", "d%", "3d10!!>=9kl2", "2d6ro<=2!limit2dh1", "(n)d(s+1)!"]
STEPS = 20_000  # so that the time goes to many texts, and not to the odds of a few


def try_dice(data, _folder):
    text = data.decode(errors="replace")
    try:
        template(text)
    except BadInput as error:
        assert str(error)
    try:
        dice = Dice.parse(text)
    except BadInput:
        return
    assert Dice.parse(str(dice)) == dice
    throw = dice.throw(Random(0))
    assert dice.low <= throw.total <= dice.high
    assert dice.read(throw.rolled) == throw
    try:
        ways = dice.ways(Effort(STEPS))
    except BadInput:
        return
    assert (min(ways), max(ways)) == (dice.low, dice.high)
    assert throw.total in ways
    assert dice.can_show(throw.total)


if __name__ == "__main__":
    fuzz(try_dice, [seed.encode() for seed in SEEDS], 60)

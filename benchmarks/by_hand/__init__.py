"""What a programmer who wanted speed would write in place of the generated code.

These refuse the same inputs and give the same outputs. Their numbers are written in, their results are named tuples,
and they take rows only by id and keep nothing for a working.
"""

from benchmarks.by_hand.npc_builder import npc
from benchmarks.by_hand.short import Tier, at, ritual, take_damage

__all__ = ["Tier", "at", "npc", "ritual", "take_damage"]

"""The limit on the work of exact odds. JavaScript counts the same steps, so both refuse the same things."""

from ..errors import BadInput

MOST_STEPS = 5_000_000
_BITS_IN_A_STEP = 512


class Effort:
    """Counts the steps of one question."""

    def __init__(self, limit: int = MOST_STEPS) -> None:
        self.limit = limit
        self.spent = 0

    def spend(self, steps: int, what: object) -> None:
        """Call it before the work. `what` names the dice."""
        self.spent += steps
        if self.spent > self.limit:
            advice = "Use fewer or smaller dice, let them explode less often, or ask less about them."
            raise BadInput(f"{what} can fall in too many ways for exact odds. {advice}", reason="limit")


class Work:
    """The effort that goes into one roll."""

    def __init__(self, effort: Effort | None, what: object) -> None:
        self.effort = effort or Effort()
        self._what = what

    def spend(self, steps: int, bits: int = 0) -> None:
        """A step costs more if it works on weights of many `bits`."""
        self.effort.spend(steps * (1 + bits // _BITS_IN_A_STEP), self._what)

"""Works out which values a test shows to be present."""

from rulebinder.model.formulas.expressions import Expression, Field, Name, operands_of
from rulebinder.model.formulas.operators import Operator


def path_of(expression: Expression) -> str | None:
    """`row.extra` for a name or a chain of its fields; None for anything else."""
    if isinstance(expression, Name):
        return expression.name
    if isinstance(expression, Field) and (owner := path_of(expression.owner)):
        return f"{owner}.{expression.name}"
    return None


def known_present(test: Expression, outcome: bool) -> frozenset[str]:
    """The paths that cannot be None when `test` has this outcome."""
    paths: set[str] = set()
    for tested in operands_of(test, Operator.IS_NOT_NONE if outcome else Operator.IS_NONE):
        if path := path_of(tested):
            paths.add(path)
    for denied in operands_of(test, Operator.NOT):
        paths |= known_present(denied, not outcome)
    for part in operands_of(test, Operator.AND if outcome else Operator.OR):
        paths |= known_present(part, outcome)
    return frozenset(paths)

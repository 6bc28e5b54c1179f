"""Works out which values a test shows to be present."""

from rulebinder.model.expressions import Expression, Field, Name, Operation


def path_of(expression: Expression) -> str | None:
    """`row.extra` for a name or a chain of its fields; None for anything else."""
    if isinstance(expression, Name):
        return expression.name
    if isinstance(expression, Field) and (owner := path_of(expression.owner)):
        return f"{owner}.{expression.name}"
    return None


def known_present(test: Expression, outcome: bool) -> frozenset[str]:
    """The paths that cannot be None when `test` has this outcome."""
    if not isinstance(test, Operation):
        return frozenset()
    if test.operator == ("is not None" if outcome else "is None"):
        path = path_of(test.operands[0])
        return frozenset([path] if path else [])
    if test.operator == "not":
        return known_present(test.operands[0], not outcome)
    if test.operator == ("and" if outcome else "or"):
        return frozenset().union(*(known_present(operand, outcome) for operand in test.operands))
    return frozenset()

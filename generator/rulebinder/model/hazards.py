"""Which parts of a calculator can fail for some inputs, and which inputs have a say in that."""

from collections.abc import Iterable, Iterator

from rulebinder.model.calculators import Calculator, Roll
from rulebinder.model.expressions import Comprehension, Constant, Expression, Field, Formula, Name, Operation, walk

# Types and bounds prove that these have a value. Whatever is not listed is taken to be able to fail.
_TOTAL = frozenset(
    {"+", "-", "*", "negate", "min", "max", "abs", "floor", "ceil", "to-number", "text"}
    | {"==", "!=", "<", "<=", ">", ">=", "in", "not in", "in-range", "is None", "is not None", "and", "or", "not", "if"}
    | {"sum", "len", "any", "all", "list", "concatenate", "first", "range", "sorted", "unique"}
)
_DIVISIONS = ("/", "//", "%", "ceil-divide")


def _is_hazard(part: Expression) -> bool:
    if not isinstance(part, Operation):
        return not isinstance(part, Constant | Name | Field | Comprehension)
    if part.operator in _DIVISIONS:
        return not (isinstance(divisor := part.operands[1], Constant) and divisor.value != 0)
    return part.operator not in _TOTAL


def is_total(expression: Expression) -> bool:
    return not any(map(_is_hazard, walk(expression)))


def can_fail(*formulas: Formula | None) -> bool:
    return not all(is_total(formula.body) for formula in formulas if formula)


def _deciders(expression: Expression) -> list[Expression]:
    """The parts that can fail, and those that say whether they are reached."""
    if _is_hazard(expression):
        return [expression]
    found = [part for child in expression.children for part in _deciders(child)]
    operator = expression.operator if isinstance(expression, Operation) else ""
    if found and (operator in ("and", "or") or isinstance(expression, Comprehension)):
        return [expression]
    return [expression.children[0], *found] if found and operator == "if" else found


def names_in(expressions: Iterable[Expression]) -> Iterator[str]:
    return (part.name for expression in expressions for part in walk(expression) if isinstance(part, Name))


def deciding_names(calculator: Calculator) -> set[str]:
    """Two runs that agree on the inputs and rolls among these names both have an answer, or fail in the same way."""
    formulas = calculator.named_formulas
    always = [*formulas.values(), *(note.when for note in calculator.notes if note.when)]
    always += [warning.when for warning in calculator.warnings]
    parts = [part for formula in always for part in _deciders(formula.body)]
    parts += [
        formula.body for one in calculator.warnings if can_fail(one.message) for formula in (one.when, one.message)
    ]
    parts += [formula.body for requirement in calculator.requirements for formula in requirement.formulas]
    waiting = [*names_in(parts), *(name for name, roll in calculator.rolls.items() if _can_miss(roll))]
    found: set[str] = set()
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += names_in([formulas[name].body]) if name in formulas else ()
    return found


def _can_miss(roll: Roll) -> bool:
    """Where the dice depend on the inputs, a total may not be on them."""
    return not isinstance(roll.formula.body, Constant)

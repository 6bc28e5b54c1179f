"""Which types fit together."""

from dataclasses import replace
from fractions import Fraction

from rulebinder.model.formulas.expressions import Comprehension, Constant, Expression, Loop, Name, Operation
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.types import DICE, INTEGER, NUMBER, TEXT, Type
from rulebinder.model.values import Dice


def common_type(first: Type, second: Type) -> Type | None:
    """The narrowest type that holds the values of both, if there is one."""
    optional = first.optional or second.optional
    if first.kind == "nothing" or second.kind == "nothing":
        return replace(second if first.kind == "nothing" else first, optional=optional)
    if first.kind == second.kind == "choice":
        return Type("choice", options=tuple(dict.fromkeys(first.options + second.options)), optional=optional)
    if first.kind == second.kind == "list":
        item = common_type(first.item, second.item)
        return item and Type("list", of=item, optional=optional)
    if first.present == second.present:
        return replace(first, optional=optional)
    if first.is_numeric and second.is_numeric:
        return replace(NUMBER, optional=optional)
    if first.is_textual and second.is_textual:
        return replace(TEXT, optional=optional)
    return None


def item_type(over: Type) -> Type:
    """The type of each item of a list or table."""
    return Type("row", over.target) if over.kind == "table" else over.item


def fits(given: Type, wanted: Type) -> bool:
    return common_type(wanted, given) == wanted


def as_dice(expression: Expression) -> Expression:
    """A whole number becomes a roll with one result."""
    if expression.type != INTEGER:
        return expression
    if isinstance(expression, Constant):
        return replace(expression, type=DICE, value=Dice.parse(str(expression.value)))
    return Operation(DICE, expression.span, Operator.FILL_DICE, (Constant(TEXT, expression.span, "()"), expression))


def widen(expression: Expression, wanted: Type) -> Expression:
    """Makes whole numbers into fractions where `wanted` has fractions. All else that fits needs no change."""
    given, span = expression.type, expression.span
    if given.kind == "integer" and wanted.kind == "number":
        if isinstance(expression, Constant) and isinstance(expression.value, int):
            return replace(expression, type=NUMBER, value=Fraction(expression.value))
        return Operation(replace(NUMBER, optional=given.optional), span, Operator.TO_FRACTION, (expression,))
    if given.kind == "list" and given.item.kind == "integer" and wanted.item.kind == "number":
        item = widen(Name(INTEGER, span, "item"), NUMBER)
        return Comprehension(wanted.present, span, item, (Loop("item", expression, ()),))
    return expression

"""Type checks dice that are written in a formula, and sums and multiples of dice."""

import ast

from rulebinder.formula import FormulaError
from rulebinder.formula.context import Context
from rulebinder.formula.dice_terms import DiceTerm, dice_term
from rulebinder.load.scalars import DICE_EXAMPLES
from rulebinder.model.formulas.expressions import Constant, Expression
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.types import DICE, INTEGER, TEXT
from rulebinder.runtimes.python import dice
from rulebinder.runtimes.python.rolling.making import combined

_HOW_TO_ROLL = "roll them under `rolls`, and use the roll's name here; to give the dice themselves, add `type: dice`"
_ON_DICE = {
    Operator.ADD: Operator.ADD_DICE,
    Operator.SUBTRACT: Operator.SUBTRACT_DICE,
    Operator.MULTIPLY: Operator.MULTIPLY_DICE,
}


def read_as_dice(context: Context, node: ast.Name | ast.Call) -> Expression | None:
    """For what the game gives no meaning of its own: `d6`, `d(step)`."""
    text = context.parsed.text
    if context.pinned or text[context.span(node)[0]] not in "dD":
        return None
    try:
        term = dice_term(text, text, context.span(node))
    except (FormulaError, SyntaxError):
        return None
    return check_dice(context, term)


def check_dice(context: Context, term: DiceTerm) -> Expression:
    span = context.span(term)
    written = context.parsed.text[slice(*span)]
    if not context.wants_dice:
        raise context.error(term, f"`{written[:60]}` is dice, which a formula cannot roll", _HOW_TO_ROLL, "bad-value")
    template = dice.template(written, context.parsed.reads_digits)
    if not term.holes:
        return Constant(DICE, span, dice.dice_of(template.text))
    holes = [context.typed(hole, INTEGER) for hole in term.holes]
    if parts := _plain_parts(template, holes):
        return context.operation(term, DICE, Operator.MAKE_DICE, *parts)
    return context.operation(term, DICE, Operator.FILL_DICE, Constant(TEXT, span, template.text), *holes)


def _plain_parts(template: "dice.Template", holes: list[Expression]) -> list[Expression]:
    """The count and sides of such as `(size)d6`, for which no notation has to be read when it is rolled."""
    if len(template.groups) != 1 or template.constant != 0:
        return []
    group = template.groups[0]
    if group != dice.Group(group.count, group.sides) or dice.Combined in (type(group.count), type(group.sides)):
        return []
    return [
        holes[amount.index] if isinstance(amount, dice.Hole) else Constant(INTEGER, holes[0].span, amount)
        for amount in (group.count, group.sides)
        if not isinstance(amount, dice.Combined)
    ]


def check_dice_arithmetic(
    context: Context, node: ast.BinOp, operator: Operator, left: Expression, right: Expression
) -> Expression:
    if operator not in _ON_DICE:
        advice = "roll the dice alone here, and work on the roll's name under `values` or `outputs`"
        raise context.error(node, "dice can only be added, subtracted, and multiplied by a number", advice)
    if operator is Operator.MULTIPLY and left.type.kind != "dice":
        left, right = right, left
    left = context.convert(left, DICE if left.type.kind == "dice" else INTEGER)
    is_dice = right.type.kind == "dice" and operator is not Operator.MULTIPLY
    right = context.convert(right, DICE if is_dice else INTEGER)
    if not isinstance(left, Constant) or not isinstance(right, Constant) or left.stands_for or right.stands_for:
        return context.operation(node, DICE, _ON_DICE[operator], left, right)
    assert isinstance(left.value, int | dice.Dice) and isinstance(right.value, int | dice.Dice)
    try:
        return Constant(DICE, context.span(node), combined(left.value, operator.record.written, right.value))
    except dice.BadNotation as error:
        raise context.error(node, f"these are no dice: {error.problem}", DICE_EXAMPLES, "limit") from None

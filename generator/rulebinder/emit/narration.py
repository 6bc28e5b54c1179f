"""Rewrites a formula so that running it records each of its parts, which the runtimes' `words` then put into words.

A part becomes `_say.part(kind, details…)(part)`. The first call opens it, and the second closes it with its value.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import assert_never

from rulebinder.model.calculators import Calculator, Definition, Roll
from rulebinder.model.entries import Display
from rulebinder.model.formulas.expressions import (
    Call,
    Comprehension,
    Conditional,
    Constant,
    Expression,
    Field,
    Lookup,
    Loop,
    Name,
    Operation,
    Snippet,
    map_children,
    operands_of,
    walk,
)
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.games import Game
from rulebinder.model.types import TEXT, Type

_SIGNS = {Operator.ADD: "+", Operator.SUBTRACT: "-"}
_FACTORS = {
    Operator.MULTIPLY: "times",
    Operator.DIVIDE: "over",
    Operator.DIVIDE_DOWN: "over_down",
    Operator.DIVIDE_UP: "over_up",
    Operator.REMAINDER: "remainder",
}
_PIECES = {name: f"dice_{name}" for name in ("count", "sides", "bonus", "low", "high")}
_COMPARISONS = {
    Operator.EQUAL: ("equals", "differs"),
    Operator.NOT_EQUAL: ("differs", "equals"),
    Operator.LESS: ("less", "at_least"),
    Operator.AT_MOST: ("at_most", "greater"),
    Operator.GREATER: ("greater", "at_most"),
    Operator.AT_LEAST: ("at_least", "less"),
    Operator.IN_RANGE: ("within", "outside"),
}
"""The phrases for one that holds and one that does not."""


def narrated_steps(calculator: Calculator, game: Game) -> Iterator[tuple[Roll | Definition, Expression]]:
    narrator = _Narrator(game, {})
    for part in calculator.plan:
        if isinstance(part, Roll | Definition):
            yield part, narrator.narrated(part.formula.body)


@dataclass(frozen=True)
class _Narrator:
    game: Game
    variables: Mapping[str, Name]
    """Those of the loops around the part, outermost first."""

    def narrated(self, expression: Expression) -> Expression:
        match expression:
            case Constant() if expression.stands_for in self.game.constants:
                display = self.game.constants[expression.stands_for].display
                return _part(expression, "named", display.label, _amount_form(display))
            case Constant() | Snippet():
                return _part(expression, "constant", _form(expression))
            case Name() if expression.type.kind == "table":
                return expression
            case Name() if expression.name in self.variables:
                return _part(expression, "variable", _form(expression))
            case Name():
                return _part(expression, "name", _form(expression), expression.name)
            case Field():
                return self._field(expression)
            case Operation():
                return self._operation(expression)
            case Conditional():
                return _part(self._chain(expression), "choice")
            case Lookup():
                looked_up = replace(expression, value=self.narrated(expression.value))
                return _part(looked_up, "lookup", self.game.tables[expression.table].title)
            case Call():
                return _part(self._inside(expression), "call", *(name for name, _ in expression.arguments))
            case Comprehension():
                return self._comprehension(expression)
            case _:
                assert_never(expression)

    def _inside(self, expression: Expression) -> Expression:
        return map_children(expression, self.narrated)

    def _field(self, field: Field) -> Expression:
        owner, inside = field.owner.type, self._inside(field)
        if owner.kind == "result":
            return _part(inside, "output", _form(field), field.name)
        if owner.kind != "row":
            return _part(inside, "piece", _form(field), _PIECES.get(field.name, "") if owner.kind == "dice" else "")
        column = self.game.tables[owner.target].columns.get(field.name)
        # A column of multipliers is labelled with what it multiplies, so its label would mislead.
        label = column.display.label if column and column.display.prefix != "×" else ""
        form = _amount_form(column.display) if column else ""
        return _part(inside, "cell", form or _form(field), field.name, label)

    def _chain(self, choice: Conditional) -> Conditional:
        """A chain is one part, which holds the tests that were made and then the branch that was taken."""
        rest = choice.otherwise
        otherwise = self._chain(rest) if isinstance(rest, Conditional) else self.narrated(rest)
        return replace(choice, test=self.narrated(choice.test), then=self.narrated(choice.then), otherwise=otherwise)

    def _terms(self, expression: Expression, names: Mapping[Operator, str]) -> tuple[Expression, list[str]]:
        """A chain such as `a + b - c` is one part too. Gives it, and the name of each operator in it."""
        if isinstance(expression, Operation) and expression.operator is Operator.TO_FRACTION:
            chain, found = self._terms(expression.operands[0], names)
            return replace(expression, operands=(chain,)), found
        if not isinstance(expression, Operation) or expression.operator not in names:
            return self.narrated(expression), []
        left, right = expression.operands
        chain, found = self._terms(left, names)
        return replace(expression, operands=(chain, self.narrated(right))), [*found, names[expression.operator]]

    def _comprehension(self, comprehension: Comprehension) -> Expression:
        inner, loops = self, []
        for loop in comprehension.loops:
            over = inner.narrated(loop.over)
            held = loop.over.type
            variable = Name(Type("row", held.target) if held.kind == "table" else held.item, over.span, loop.variable)
            inner = replace(inner, variables={**inner.variables, loop.variable: variable})
            loops.append(Loop(loop.variable, over, tuple(_part(inner.narrated(t), "test") for t in loop.conditions)))
        item = _part(inner.narrated(comprehension.item), "item", inner.variables[loops[-1].variable])
        return _part(replace(comprehension, item=item, loops=tuple(loops)), "each")

    def _operation(self, operation: Operation) -> Expression:
        """The kind of part that each operator and function is. `phrase` takes any key of `phrases()`."""
        operator = operation.operator
        details: tuple[str, ...]
        match operator:
            case Operator.ADD | Operator.SUBTRACT:
                chain, signs = self._terms(operation, _SIGNS)
                return _part(chain, "sum", "+", *signs)
            case Operator.MULTIPLY | Operator.DIVIDE | Operator.DIVIDE_DOWN | Operator.DIVIDE_UP | Operator.REMAINDER:
                chain, phrases = self._terms(operation, _FACTORS)
                return _part(chain, "product", "times", *phrases)
            case Operator.POWER | Operator.FRACTION_POWER:
                details = ("power",)
            case Operator.TO_FRACTION:
                return self._inside(operation)
            case Operator.TEXT:
                return _part(operation, "constant", "")
            case Operator.EQUAL | Operator.NOT_EQUAL | Operator.IN_RANGE:
                details = ("comparison", *_COMPARISONS[operator])
            case Operator.LESS | Operator.AT_MOST | Operator.GREATER | Operator.AT_LEAST:
                details = ("comparison", *_COMPARISONS[operator])
            case Operator.IN_LIST:
                details = ("membership", "among", "not_among")
            case Operator.NOT_IN_LIST:
                details = ("membership", "not_among", "among")
            case Operator.IS_NONE | Operator.IS_NOT_NONE:
                details = ("presence",)
            case Operator.AND:
                details = ("all",)
            case Operator.OR:
                details = ("any",)
            case Operator.NOT:
                details = ("not",)
            case Operator.ALL:
                details = ("all_items",)
            case Operator.ANY:
                details = ("any_item",)
            case Operator.LIST:
                details = ("list",)
            case Operator.CONCATENATE:
                chain, _ = self._terms(operation, {operator: ""})
                return _part(chain, "joined")
            case Operator.ITEM | Operator.ROW_BY_ID:
                details = ("picked", _form(operation))
            case Operator.CELL:
                details = ("phrase", "cell")
            case Operator.UNIQUE:
                details = ("same", _form(operation))
            case Operator.RANGE:
                details = ("picked", "")
            case Operator.SUM:
                details = ("total",)
            case Operator.LEN:
                details = ("count",)
            case Operator.MIN:
                details = _extreme(operation, "lowest", "capped")
            case Operator.MAX:
                details = _extreme(operation, "highest", "raised")
            case Operator.CLAMP:
                details = ("limited", "", "raised", "capped")
            case Operator.MIN_ITEM:
                details = ("extreme_item", "lowest")
            case Operator.MAX_ITEM:
                details = ("extreme_item", "highest")
            case Operator.FLOOR:
                details = ("adjusted", "down")
            case Operator.CEIL:
                details = ("adjusted", "up")
            case Operator.ROUND:
                details = ("adjusted", "nearest")
            case Operator.ABS:
                details = ("adjusted", "unsigned")
            case Operator.NEGATE:
                details = ("negated",)
            case Operator.SORTED:
                details = ("phrase", "sorted")
            case Operator.FIRST_ITEMS:
                details = ("phrase", "first")
            case Operator.MAKE_DICE:
                details = ("dice",)
            case Operator.MEAN:
                details = ("phrase", "mean")
            case Operator.FILL_DICE | Operator.ADD_DICE | Operator.SUBTRACT_DICE | Operator.MULTIPLY_DICE:
                details = ("thrown",)
            case Operator.POOL | Operator.REPEAT | Operator.ROW | Operator.ROWS | Operator.DEAL | Operator.PUSH:
                details = ("thrown",)
            case _:
                assert_never(operator)
        return _part(self._inside(operation), *details)


def _extreme(operation: Operation, phrase: str, limit: str) -> tuple[str, ...]:
    """`max(0, a - b)` is a figure with a limit, where `max(a, b)` is a choice between equals."""
    operands = [(operands_of(operand, Operator.TO_FRACTION) or (operand,))[0] for operand in operation.operands]
    if all(isinstance(operand, Name) for operand in operands):
        return ("extreme", phrase)
    figure = operands.index(max(operands, key=_likeness_to_a_figure))
    return ("limited", *("" if place == figure else limit for place in range(len(operands))))


def _likeness_to_a_figure(operand: Expression) -> tuple[bool, bool, int]:
    parts = walk(operand)
    return any(isinstance(part, Name) for part in parts), isinstance(operand, Operation), len(parts)


def _form(expression: Expression) -> str:
    """A choice is spelt as an id, which a reader should not see."""
    return "choice" if expression.type.item.kind == "choice" else ""


def _amount_form(display: Display) -> str:
    """An amount in mixed units is said with the unit that it counts: `in cp`."""
    return f"in {display.mixed_units[-1].name}" if display.mixed_units else ""


def _part(inner: Expression, kind: str, *details: str | Name) -> Snippet:
    given = [Constant(TEXT, inner.span, each) if isinstance(each, str) else each for each in (kind, *details)]
    return Snippet(inner.type, inner.span, f"_say.part({', '.join('{}' for _ in given)})({{}})", (*given, inner))

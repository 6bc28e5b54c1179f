"""The state of type checking at one point in a formula, and the checks that every rule of the grammar shares."""

import ast
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rulebinder.diagnostics import suggest
from rulebinder.formula import AlreadyReported, FormulaError
from rulebinder.formula.conversions import as_dice, common_type, fits, widen
from rulebinder.formula.narrowing import known_present, path_of
from rulebinder.formula.parse import Parsed
from rulebinder.formula.scope import Locals, World
from rulebinder.model.formulas.expressions import (
    Comprehension,
    Conditional,
    Constant,
    Expression,
    Loop,
    Name,
    Operation,
    children,
    map_children,
    operands_of,
)
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.types import NUMBER, Type, list_of
from rulebinder.model.values import RowRef

_POOLS_HAVE_FACES = "a roll gives its faces, and not their total, if it is written `{pool: 5d10}`"
_ONLY_SAY_WHAT_IS_ROLLED = f"give the dice a roll of their own, and use its name under `outputs`; {_POOLS_HAVE_FACES}"


def _list_advice(given: Type, source: str, wanted: str) -> str:
    if wanted == "a number":
        return f"take a number from it, such as `sum({source})`, `len({source})` or `count(x >= 5 for x in {source})`"
    return "add the dice up, as in `d8 + d6 + (count)d10`" if given.item.kind == wanted == "dice" else ""


@dataclass(frozen=True)
class Context:
    parsed: Parsed
    world: World
    locals: Locals
    visit: "Callable[[Context, ast.expr], Expression]"
    variables: Mapping[str, Type] = field(default_factory=dict)
    present: frozenset[str] = frozenset()
    pinned: tuple[int, int] | None = None
    """Inside an f-string, whose parts Python 3.11 does not place: the place of the whole."""
    in_function: bool = False
    """Whether the formula is that of a game's function, whose names have the types of only one of its calls."""
    wants_dice: bool = False
    """Only where dice are wanted is notation read. Elsewhere, `2d6 + 3` is most likely meant to be rolled."""

    def span(self, node: ast.AST) -> tuple[int, int]:
        return self.pinned or self.parsed.span(node)

    def source(self, expression: Expression) -> str:
        written = self.parsed.text[slice(*expression.span)][:60]
        return written if expression.stands_for else path_of(expression) or written

    def check(self, node: ast.expr) -> Expression:
        expression = self.visit(self, node)
        if expression.type.optional and path_of(expression) in self.present:
            return replace(expression, type=expression.type.present)
        return expression

    def given(self, test: Expression, outcome: bool) -> "Context":
        return replace(self, present=self.present | known_present(test, outcome))

    def operation(self, node: ast.AST, result: Type, operator: Operator, *operands: Expression) -> Operation:
        return Operation(result, self.span(node), operator, operands)

    def error(self, node: ast.AST, message: str, help: str, code: str = "type-mismatch") -> FormulaError:
        return FormulaError(code, message, help, self.span(node))

    def unknown(
        self, name: str, message: str, known: Iterable[str], span: tuple[int, int], more: str = ""
    ) -> Exception:
        if self.world.may_be_declared(name):
            return AlreadyReported()
        return FormulaError("unknown-name", message, suggest(name, known) + more, span)

    def mismatch(self, expression: Expression, wanted: str, advice: str = "") -> FormulaError:
        given, source = expression.type, self.source(expression)
        if given.optional and given.kind != "nothing":
            advice = f"test it first: `… if {source} is not None else …`"
            return FormulaError("may-be-empty", f"`{source}` may be empty", advice, expression.span)
        usual_advice = {
            "row": f"name one of its columns: `{source}.column`",
            "result": f"name one of its outputs: `{source}.output`",
            "dice": _ONLY_SAY_WHAT_IS_ROLLED
            if self.wants_dice
            else "roll the dice under `rolls`, and use the roll's name",
            "list": _list_advice(given, source, wanted),
            "integer": f"put a list here; {_POOLS_HAVE_FACES}" if wanted == "a list" else "",
            "boolean": f"write `1 if {source} else 0`",
        }.get(given.kind)
        advice = advice or usual_advice or f"put {wanted} here"
        found = "text" if given.kind == "choice" and isinstance(expression, Constant) else given.describe()
        message = f"`{source}` is {found}, but {wanted} is needed"
        return FormulaError("type-mismatch", message, advice, expression.span)

    def convert(self, expression: Expression, wanted: Type) -> Expression:
        given = expression.type
        if given.item.kind == "number" and wanted.item.kind == "integer":
            message = f"`{self.source(expression)}` may have a fraction, but a whole number is needed"
            advice = "round it with `floor(…)`, `ceil(…)` or `round(…)`"
            raise FormulaError("needs-rounding", message, advice, expression.span)
        if given.kind == "table":
            expression = self.as_list(expression)
        expression = self.name_rows(expression, wanted)
        if not fits(expression.type, wanted):
            advice = "compare it: `… > 0`" if wanted.kind == "boolean" else ""
            raise self.mismatch(expression, wanted.describe(), advice)
        return widen(expression, wanted)

    def typed(self, node: ast.expr, wanted: Type) -> Expression:
        return self.convert(self.check(node), wanted)

    def numeric(self, node: ast.expr) -> Expression:
        expression = self.check(node)
        if not expression.type.is_numeric or expression.type.optional:
            raise self.mismatch(expression, "a number")
        return expression

    def as_list(self, expression: Expression) -> Expression:
        if expression.type.kind == "table":
            # Not `row`, which would make a table's check look as if it were about each row.
            row = Name(Type("row", expression.type.target), expression.span, "each")
            return Comprehension(list_of(row.type), expression.span, row, (Loop("each", expression, ()),))
        if expression.type.kind != "list" or expression.type.optional:
            raise self.mismatch(expression, "a list")
        return expression

    def name_rows(self, expression: Expression, wanted: Type) -> Expression:
        """Where a row is wanted, an id in quotes stands for it."""
        if wanted.item.kind != "row" or expression.type.item.kind != "choice":
            return expression
        table = wanted.item.target
        if isinstance(expression, Constant) and isinstance(expression.value, str):
            id, ids = expression.value, self.world.row_ids(table)
            if id not in ids:
                raise self.unknown(id, f"the table `{table}` has no row `{id}`", ids, expression.span)
            return Constant(Type("row", table), expression.span, RowRef(table, id))
        if isinstance(expression, Conditional) or operands_of(expression, Operator.LIST):
            named = map_children(expression, lambda part: self.name_rows(part, wanted))
            if all(part.type.item.kind != "choice" for part in children(named)):
                row = Type("row", table, optional=expression.type.item.optional)
                return replace(named, type=list_of(row) if expression.type.of else row)
        return expression

    def unify(self, expressions: Sequence[Expression]) -> tuple[Type, list[Expression]]:
        """The type that they have in common, and each of them as that type."""
        expressions = [self.as_list(one) if one.type.kind == "table" else one for one in expressions]
        if rows := next((one.type for one in expressions if one.type.item.kind == "row"), None):
            expressions = [self.name_rows(one, rows) for one in expressions]
        if self.wants_dice and any(one.type.kind == "dice" for one in expressions):
            expressions = [as_dice(one) for one in expressions]
        shared = expressions[0].type
        for expression in expressions[1:]:
            wider = common_type(shared, expression.type)
            if wider is None:
                wanted = NUMBER if shared.is_numeric else shared
                raise self.mismatch(replace(expression, type=expression.type.present), wanted.present.describe())
            shared = wider
        if shared.kind == "list" and shared.optional:
            advice = "use the empty list, `[]`"
            raise FormulaError("type-mismatch", "a list cannot be None", advice, expressions[0].span)
        return shared, [widen(expression, shared) for expression in expressions]

"""Writes a game's constants and functions out where a formula uses them.

A function's formula is checked anew for each call, with the types that the call gives it. So it takes any kind of
value, its bounds are those of that call, and no back end has to know of it.
"""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import chain, count

from rulebinder import limits
from rulebinder.diagnostics import suggest
from rulebinder.formula import FormulaError
from rulebinder.formula.context import Context
from rulebinder.formula.conversions import item_type
from rulebinder.formula.parse import parse
from rulebinder.model.formulas.expressions import (
    Comprehension,
    Conditional,
    Constant,
    Expression,
    Loop,
    Name,
    Operation,
    Span,
    children,
    map_children,
    walk,
)
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.shared import Function, NamedConstant
from rulebinder.model.types import Type


def expand_constant(context: Context, node: ast.Name, constant: NamedConstant) -> Expression:
    span = context.span(node)
    if not isinstance(constant.value, tuple):
        return Constant(constant.type, span, constant.value, stands_for=constant.name)
    context.world.spend_on_copy(constant.name, len(constant.value))
    items = tuple(Constant(constant.type.item, span, item) for item in constant.value)
    return Operation(constant.type, span, Operator.LIST, items, stands_for=constant.name)


def expand_call(context: Context, node: ast.Call, function: Function) -> Expression:
    arguments = {name: context.check(given) for name, given in _arguments(context, node, function).items()}
    span = context.span(node)
    parameters = _Parameters({name: argument.type for name, argument in arguments.items()})
    inner = Context(parse(function.formula), context.world, parameters, context.visit, in_function=True)
    inner = replace(inner, wants_dice=context.wants_dice)
    try:
        body = inner.check(inner.parsed.tree)
    except FormulaError as error:
        error.function = error.function or function.name
        error.call, error.call_span = context.parsed.text[slice(*span)], span
        raise
    used = {part.name for argument in arguments.values() for part in walk(argument) if isinstance(part, Name)}
    expanded = _placed(body, arguments, frozenset({*used, *context.variables, *context.locals.names}), span)
    context.world.spend_on_copy(function.name, _size(context, node, expanded))
    return replace(expanded, span=span, stands_for=function.name)


@dataclass(frozen=True)
class _Parameters:
    names: Mapping[str, Type]

    def type_of(self, name: str) -> Type | None:
        return self.names.get(name)


def _arguments(context: Context, node: ast.Call, function: Function) -> dict[str, ast.expr]:
    name, parameters, usage = function.name, function.parameters, f"write `{function.usage}`"
    if len(node.args) > len(parameters):
        raise context.error(node.args[len(parameters)], f"`{name}` takes no more values", usage, "bad-call")
    given = dict(zip(parameters, node.args, strict=False))
    for keyword in node.keywords:
        if keyword.arg in given:
            raise context.error(keyword, f"`{name}` is given `{keyword.arg}` twice", usage, "bad-call")
        if keyword.arg is None or keyword.arg not in parameters:
            advice = suggest(keyword.arg or "", parameters, usage)
            raise context.error(keyword, f"`{name}` takes no `{keyword.arg or '**'}`", advice, "unknown-name")
        given[keyword.arg] = keyword.value
    if missing := [parameter for parameter in parameters if parameter not in given]:
        raise context.error(node, f"`{name}` also needs `{missing[0]}`", usage, "bad-call")
    return given


def _placed(part: Expression, meanings: Mapping[str, Expression], taken: frozenset[str], span: Span) -> Expression:
    """A part of a function's formula as it stands at a call. `taken` has the names that its loops must not hide."""
    meaning = meanings.get(part.name) if isinstance(part, Name) else None
    # A function that this one calls may use a table that has the name of one of this one's values.
    if meaning and (part.type.kind != "table" or part.type == meaning.type):
        return replace(meaning, type=part.type)  # a test may have shown that it is not None
    if isinstance(part, Comprehension):
        return _placed_loops(part, meanings, taken, span)
    part = map_children(part, lambda child: _placed(child, meanings, taken, span))
    if isinstance(part, Conditional):
        part = replace(part, if_span=span, else_span=span)
    return replace(part, span=span)


def _placed_loops(
    part: Comprehension, meanings: Mapping[str, Expression], taken: frozenset[str], span: Span
) -> Comprehension:
    loops = []
    for loop in part.loops:
        over = _placed(loop.over, meanings, taken, span)
        spellings = chain([loop.variable], (f"{loop.variable}{number}" for number in count(2)))
        variable = next(name for name in spellings if name not in taken)
        meanings = {**meanings, loop.variable: Name(item_type(over.type), span, variable)}
        taken |= {variable}
        loops.append(Loop(variable, over, tuple(_placed(test, meanings, taken, span) for test in loop.conditions)))
    return replace(part, span=span, item=_placed(part.item, meanings, taken, span), loops=tuple(loops))


def _size(context: Context, node: ast.Call, expanded: Expression) -> int:
    """Its number of parts. Calls inside calls can double that at each level, so counting stops at the limit."""
    waiting = [(expanded, 1, len(context.variables))]  # a part, and the levels and loops around it
    size = 0
    while waiting:
        part, levels, loops = waiting.pop()
        size += 1
        if size > limits.EXPANSION_PARTS:
            raise _past_limit(context, node, f"{limits.EXPANSION_PARTS:,} parts")
        if levels > limits.FORMULA_DEPTH:
            raise _past_limit(context, node, f"{limits.FORMULA_DEPTH} levels")
        if loops > limits.LOOP_NESTING:
            raise _past_limit(context, node, f"{limits.LOOP_NESTING} loops inside each other")
        inside = loops + len(part.loops) if isinstance(part, Comprehension) else loops
        # A loop's first child is the list that it runs over, which lies outside it.
        waiting += [(child, levels + 1, inside if place else loops) for place, child in enumerate(children(part))]
    return size


def _past_limit(context: Context, node: ast.Call, limit: str) -> FormulaError:
    message = f"written out in full, this call is past the limit of {limit}"
    return context.error(
        node, message, "give what it is passed a name under `values`, or shorten the function", "limit"
    )

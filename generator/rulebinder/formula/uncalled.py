"""Checks a game's function as far as can be done without knowing what it is given."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulebinder.formula.context import Context
from rulebinder.formula.parse import Parsed
from rulebinder.formula.scope import World
from rulebinder.formula.typecheck import new_context
from rulebinder.model.types import Type


class _DependsOnCall(Exception):
    """The part uses a name whose type only a call can tell."""


@dataclass(frozen=True)
class _Untyped:
    names: tuple[str, ...]
    loop_items: tuple[str, ...] = ()

    def type_of(self, name: str) -> Type | None:
        if name in self.names or name in self.loop_items:
            raise _DependsOnCall
        return None


def check_uncalled(parsed: Parsed, parameters: tuple[str, ...], world: World) -> None:
    """Raises FormulaError or AlreadyReported."""
    untyped = _Untyped(parameters)
    _check(replace(new_context(parsed, world, untyped), in_function=True, wants_dice=True), parsed.tree, untyped)


def _check(context: Context, node: ast.expr, untyped: _Untyped) -> None:
    """A part is checked up to the first name that has no type, and then each of its own parts is."""
    try:
        replace(context, locals=untyped).check(node)
    except _DependsOnCall:
        if isinstance(node, ast.JoinedStr):
            context = replace(context, pinned=context.span(node))
        if isinstance(node, ast.ListComp | ast.GeneratorExp):
            items = [loop.target.id for loop in node.generators if isinstance(loop.target, ast.Name)]
            untyped = replace(untyped, loop_items=(*untyped.loop_items, *items))
        for part in _parts(node):
            _check(context, part, untyped)


def _parts(node: ast.AST) -> Iterator[ast.expr]:
    """The nearest nodes below it that have a value."""
    for child in ast.iter_child_nodes(node):
        is_called = isinstance(node, ast.Call) and child is node.func
        if isinstance(child, ast.expr) and not is_called and not isinstance(child, ast.Slice | ast.FormattedValue):
            yield child
        else:
            yield from _parts(child)

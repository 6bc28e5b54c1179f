"""`count(test for item in items)`, which becomes `len([item for item in items if test])`."""

import ast
from dataclasses import replace

from rulebinder.formula.context import Context
from rulebinder.formula.conversions import item_type
from rulebinder.model.formulas.expressions import Comprehension, Expression, Loop, Name
from rulebinder.model.formulas.operators import Operator
from rulebinder.model.types import BOOLEAN, INTEGER, list_of

_USAGE = "`count(face >= 5 for face in faces)`"


def check_count(context: Context, node: ast.Call) -> Expression:
    if len(node.args) != 1 or node.keywords:
        raise context.error(node, "`count` is not given what it takes", f"write a test, as in {_USAGE}", "bad-call")
    given = context.as_list(context.check(node.args[0]))
    if given.type.item == BOOLEAN:
        given = _passing(given)
    elif given.type.item.kind != "nothing" and not _is_filtered(given):
        advice = f"say which items count, as in {_USAGE}; `len(…)` counts them all"
        raise context.mismatch(given, "a test of each item", advice)
    return context.operation(node, INTEGER, Operator.LEN, given)


def _passing(tests: Expression) -> Comprehension:
    """The items that pass, and not their tests, since the working shows them."""
    if not isinstance(tests, Comprehension):
        each = Name(BOOLEAN, tests.span, "each")
        return Comprehension(tests.type, tests.span, each, (Loop(each.name, tests, (each,)),))
    *outer, last = tests.loops
    item = Name(item_type(last.over.type), tests.item.span, last.variable)
    last = replace(last, conditions=(*last.conditions, tests.item))
    return Comprehension(list_of(item.type), tests.span, item, (*outer, last))


def _is_filtered(items: Expression) -> bool:
    """As in `face for face in faces if face >= 5`, which says which items count just as plainly."""
    if not isinstance(items, Comprehension):
        return False
    last = items.loops[-1]
    return bool(last.conditions) and isinstance(items.item, Name) and items.item.name == last.variable

"""Reads a game's own functions, such as `modifier(score): (score - 10) // 2`."""

import re

from rulebinder import limits
from rulebinder.check.catalog import Declaration
from rulebinder.check.formulas import GameWorld, report_error
from rulebinder.check.names import problem
from rulebinder.diagnostics.budget import Meter
from rulebinder.formula import AlreadyReported, FormulaError
from rulebinder.formula.parse import parse
from rulebinder.formula.uncalled import check_uncalled
from rulebinder.model.shared import Function

_HEADING = re.compile(r"[^()]*\(([^()]*)\)\s*")


def read_function(declaration: Declaration, world: GameWorld) -> Function | None:
    """None after an error."""
    node = declaration.node
    parameters = _parameters(declaration)
    if parameters is None or not node or not declaration.well_named:
        return None
    node.spend(Meter.FORMULAS, 1)
    node.spend(Meter.FORMULA_CHARACTERS, min(len(node.text), limits.FORMULA_LENGTH))
    try:
        check_uncalled(parse(node.text), parameters, world)
    except FormulaError as error:
        report_error(error, node, world.catalog)
    except AlreadyReported:
        pass
    else:
        return Function(name=declaration.name, topic=declaration.topic, parameters=parameters, formula=node.text)
    return None


def _parameters(declaration: Declaration) -> tuple[str, ...] | None:
    node = declaration.node
    heading = _HEADING.fullmatch(str(node.path[-1]))
    if heading is None:
        advice = f"list them in brackets after its name, as in `{declaration.name}(score): (score - 10) // 2`"
        node.error("bad-name", "this does not say what values the function takes", advice, key=True)
        return None
    names = [name.strip() for name in heading[1].split(",")] if heading[1].strip() else []
    for place, name in enumerate(names):
        if "=" in name:
            node.error("bad-name", "a function's values have no defaults", "give the value at each call", key=True)
        elif found := problem(name, "value"):
            node.error(*found, key=True)
        elif name in names[:place]:
            node.error("duplicate-name", f"this function takes `{name}` twice", "rename one", key=True)
        else:
            continue
        return None
    return tuple(names)

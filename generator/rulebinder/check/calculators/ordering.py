"""Puts a calculator's formulas in an order in which each comes after those that it uses."""

import ast
from collections.abc import Iterable, Mapping, Sequence

from rulebinder.formula import FormulaError
from rulebinder.formula.parse import parse
from rulebinder.load.document import Node


def names_used(text: str, among: Mapping[str, object]) -> list[str]:
    try:
        nodes = list(ast.walk(parse(text).tree))
    except FormulaError:
        return []  # reported when the formula is checked
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    targets = [node.target for node in nodes if isinstance(node, ast.comprehension)]
    loop_variables = {target.id for target in targets if isinstance(target, ast.Name)}
    names = [node for node in nodes if isinstance(node, ast.Name) and node not in called]
    names.sort(key=lambda name: name.col_offset)
    return list(dict.fromkeys(name.id for name in names if name.id in among and name.id not in loop_variables))


class Ordering:
    """Hands out each name once, after all that it uses."""

    def __init__(self, uses: Mapping[str, Sequence[str]]) -> None:
        self.uses = uses
        self.done: set[str] = set()
        self.cycles: list[list[str]] = []

    def reach(self, names: Iterable[str]) -> list[str]:
        """The names and what they use, less those handed out before."""
        order: list[str] = []
        trail: dict[str, None] = {}
        waiting = [iter(names)]  # no recursion: a chain of values may be of any length
        while waiting:
            name = next(waiting[-1], None)
            if name is None:
                waiting.pop()
                if trail:
                    order.append(trail.popitem()[0])
                    self.done.add(order[-1])
            elif name in trail:
                self.cycles.append(list(trail)[list(trail).index(name) :])
            elif name not in self.done:
                trail[name] = None
                waiting.append(iter(self.uses[name]))
        return order


def report_cycle(node: Node, cycle: Sequence[str], advice: str = "") -> None:
    chain = " → ".join(f"`{name}`" for name in (*cycle[:12], cycle[0]))
    message = f"`{cycle[0]}` needs itself" + (f": {chain}" if len(cycle) > 1 else "")
    node.error("formula-cycle", message, advice or "rewrite one of these formulas from the inputs alone")

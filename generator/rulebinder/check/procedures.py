"""Reads a procedure."""

from dataclasses import replace
from itertools import zip_longest

from rulebinder.check.catalog import Catalog, Declaration
from rulebinder.check.entries import Holder, read_entry, read_flag, read_label
from rulebinder.load.document import Node
from rulebinder.model.procedures import Branch, Procedure, Step


def read_procedure(declaration: Declaration, holder: Holder, catalog: Catalog) -> Procedure:
    name, nodes = declaration.name, catalog.members[declaration.name]
    entry = read_entry(name, declaration.node, holder, catalog)
    holder = replace(holder, source=entry["source"])
    faults = catalog.faults()
    steps = {}
    for id, following in zip_longest(nodes, list(nodes)[1:]):
        fields = read_entry(f"{name}/{id}", nodes[id], holder, catalog)
        steps[id] = Step(**fields, branches=_branches(name, nodes[id], following, catalog))
    if catalog.faults() == faults and catalog.is_whole(name):
        reached = _reachable(steps)
        if lost := next((id for id in steps if id not in reached), None):
            advice = "name it in a `next` or a branch, or remove it"
            nodes[lost]["id"].error("unreachable-step", f"no step leads to `{lost}`", advice)
    return Procedure(**entry, steps=steps)


def _branches(procedure: str, node: Node, following: str | None, catalog: Catalog) -> tuple[Branch, ...]:
    ends = read_flag(node["end"])
    ways_given = [way for way in (ends, node["next"], node["branches"]) if way]
    if len(ways_given) > 1:
        message = "this step says more than once where it leads"
        node["id"].error("bad-value", message, "keep one of `next`, `branches` and `end`")
    ways = [(read_label(branch["label"]), branch["to"]) for branch in node["branches"]]
    if node["next"]:
        ways.append(("", node["next"]))
    if ways:
        return tuple(Branch(label, to) for label, target in ways if (to := catalog.find_member(procedure, target)))
    return () if ends or following is None else (Branch("", following),)


def _reachable(steps: dict[str, Step]) -> set[str]:
    reached, waiting = set(), [next(iter(steps))]
    while waiting:
        if (id := waiting.pop()) not in reached:
            reached.add(id)
            waiting += [branch.to for branch in steps[id].branches]
    return reached

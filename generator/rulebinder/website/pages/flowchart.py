"""Lays a procedure out on a CSS grid.

Steps stand in one column, so their text wraps on a phone. A branch to the next step runs straight down; any other
leaves sideways and follows a lane, on the right if it skips ahead and on the left if it loops back. Steps and
sideways exits are two grid rows high, which puts a grid line through their middle for the lanes to meet.
"""

from dataclasses import dataclass
from typing import Literal

from rulebinder.model.procedures import Procedure, Step

_LANES = 6
"""More would squeeze the steps. Past it lanes are shared, and each exit still names its step."""

Side = Literal["back", "ahead"]


@dataclass(frozen=True, slots=True)
class Exit:
    label: str
    to: Step
    side: Side
    row: int


@dataclass(frozen=True, slots=True)
class Node:
    step: Step
    row: int
    exits: list[Exit]
    onward: str | None
    """The label of the way straight down, if there is one."""

    @property
    def shape(self) -> Literal["end", "action", "decision"]:
        if not self.step.branches:
            return "end"
        return "action" if len(self.step.branches) == 1 else "decision"

    @property
    def end(self) -> int:
        """The grid line under its exits, where the way straight down begins."""
        return self.row + 2 + 2 * len(self.exits)


@dataclass(frozen=True, slots=True)
class Edge:
    side: Side
    top: int
    bottom: int
    lane: int


@dataclass(frozen=True, slots=True)
class Flowchart:
    nodes: list[Node]
    edges: list[Edge]

    def lanes(self, side: Side) -> int:
        return max((edge.lane for edge in self.edges if edge.side == side), default=0)


def flowchart(procedure: Procedure) -> Flowchart:
    nodes = _nodes(procedure)
    return Flowchart(nodes, _edges(nodes, "back") + _edges(nodes, "ahead"))


def _nodes(procedure: Procedure) -> list[Node]:
    places = {step_id: place for place, step_id in enumerate(procedure.steps)}
    nodes: list[Node] = []
    for place, step in enumerate(procedure.steps.values()):
        row = nodes[-1].end + 1 if nodes else 1
        onward = [branch.label for branch in step.branches if places[branch.to] == place + 1]
        exits: list[Exit] = []
        for branch in step.branches:
            if places[branch.to] != place + 1:
                side: Side = "ahead" if places[branch.to] > place else "back"
                exits.append(Exit(branch.label, procedure.steps[branch.to], side, row + 2 + 2 * len(exits)))
        nodes.append(Node(step, row, exits, " / ".join(onward) if onward else None))
    return nodes


def _edges(nodes: list[Node], side: Side) -> list[Edge]:
    """Ways to one step share a lane. Short ways take the inner lanes, so that few cross."""
    middles = {node.step.id: node.row + 1 for node in nodes}
    starts_by_end: dict[int, list[int]] = {}
    for node in nodes:
        for way in node.exits:
            if way.side == side:
                starts_by_end.setdefault(middles[way.to.id], []).append(way.row + 1)
    rows_by_end = {end: range(min(end, *starts), max(end, *starts)) for end, starts in starts_by_end.items()}
    taken_rows: list[set[int]] = [set() for _ in range(_LANES)]
    edges = []
    for end in sorted(rows_by_end, key=lambda end: len(rows_by_end[end])):
        lane = _free_lane(taken_rows, rows_by_end[end])
        taken_rows[lane].update(rows_by_end[end])
        edges += [Edge(side, min(start, end), max(start, end), lane + 1) for start in starts_by_end[end]]
    return edges


def _free_lane(taken_rows: list[set[int]], rows: range) -> int:
    """The innermost lane that is free on these rows, else the outermost."""
    for lane, taken in enumerate(taken_rows):
        if taken.isdisjoint(rows):
            return lane
    return _LANES - 1

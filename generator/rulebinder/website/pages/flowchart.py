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
        sideways = [branch for branch in step.branches if places[branch.to] != place + 1]
        exits = [
            Exit(
                branch.label, procedure.steps[branch.to], "ahead" if places[branch.to] > place else "back", row + 2 * n
            )
            for n, branch in enumerate(sideways, 1)
        ]
        nodes.append(Node(step, row, exits, " / ".join(onward) if onward else None))
    return nodes


def _edges(nodes: list[Node], side: Side) -> list[Edge]:
    """Ways to one step share a lane. Short ways take the inner lanes, so that few cross."""
    middles = {node.step.id: node.row + 1 for node in nodes}
    arrivals: dict[int, list[int]] = {}
    for way in (way for node in nodes for way in node.exits if way.side == side):
        arrivals.setdefault(middles[way.to.id], []).append(way.row + 1)
    spans = {end: (min(end, *starts), max(end, *starts)) for end, starts in arrivals.items()}
    taken = [bytearray(nodes[-1].end + 1) for _ in range(_LANES)] if spans else []
    edges = []
    for end, (top, bottom) in sorted(spans.items(), key=lambda item: item[1][1] - item[1][0]):
        lane = next((n for n, rows in enumerate(taken) if rows.find(1, top, bottom) < 0), _LANES - 1)
        taken[lane][top:bottom] = b"\1" * (bottom - top)
        edges += [Edge(side, min(start, end), max(start, end), lane + 1) for start in arrivals[end]]
    return edges

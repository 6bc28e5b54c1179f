"""A range table as a decision table of zen-engine."""

import json
from typing import Any

import zen


def decision(table: Any, column: str) -> Any:
    """It is made once, and gives the id of the first row that holds the input."""
    spans = {row.id: getattr(row, column) for row in table}
    content = {
        "hitPolicy": "first",
        "inputs": [{"id": "in", "name": column, "field": column}],
        "outputs": [{"id": "out", "name": "id", "field": "id"}],
        "rules": [{"_id": id, "in": f"[{span.low}..{span.high}]", "out": f'"{id}"'} for id, span in spans.items()],
    }
    graph = {
        "nodes": [
            {"id": "request", "name": "request", "type": "inputNode"},
            {"id": "table", "name": "table", "type": "decisionTableNode", "content": content},
            {"id": "response", "name": "response", "type": "outputNode"},
        ],
        "edges": [
            {"id": "first", "sourceId": "request", "targetId": "table"},
            {"id": "second", "sourceId": "table", "targetId": "response"},
        ],
    }
    return zen.ZenEngine().create_decision(json.dumps(graph))

"""How near one spelling is to another."""

from collections.abc import Iterable


def edit_distance(first: str, second: str) -> int:
    """How many letters must be added, dropped, changed or swapped with the next."""
    before: list[int] = []
    last = list(range(len(second) + 1))
    for i, one in enumerate(first):
        costs = [i + 1]
        for j, other in enumerate(second):
            change = 0 if one == other else 1
            cost = min(costs[j] + 1, last[j + 1] + 1, last[j] + change)
            if i and j and one == second[j - 1] and first[i - 1] == other:
                cost = min(cost, before[j - 1] + 1)
            costs.append(cost)
        before, last = last, costs
    return last[-1]


def nearest(word: str, known: Iterable[str]) -> tuple[str, ...]:
    """Up to three known words that `word` may be a slip for, the nearest first."""
    wanted = word[:80].strip().lower().replace(" ", "-").replace("_", "-")
    most = max(2, len(wanted) // 3)
    scores = {}
    for name in known:
        spelt = name.lower().replace("_", "-")
        score = edit_distance(wanted, spelt) if abs(len(spelt) - len(wanted)) <= most else most + 1
        if score <= most or (len(wanted) > 2 and wanted in spelt):
            scores[name] = min(score, most + 1)
    return tuple(sorted(scores, key=scores.__getitem__)[:3])


def did_you_mean(suggestions: Iterable[str]) -> str:
    listed = " or ".join(f'"{suggestion}"' for suggestion in suggestions)
    return f" Did you mean {listed}?" if listed else ""

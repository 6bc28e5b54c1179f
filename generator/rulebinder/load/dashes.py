"""A dash before a key that is not the first is still YAML, but cuts a row or other item in two."""

from collections.abc import Collection, Iterator

from rulebinder.load.document import Node, Path


def report_stray_dashes(items: Node, required: Collection[str]) -> list[Path]:
    """Reports each item of a list that is in pieces, and returns the paths of the pieces."""
    pieces: list[Path] = []
    for run in _runs(items):
        whole = {key for piece in run for key in piece.value}
        if len(run) > 1 and whole.issuperset(required):
            if all(set(piece.value).issuperset(required) for piece in run):
                continue
            key = next(iter(run[1].value))
            message = f"the dash before `{key}` starts a new item, which cuts the one above in two"
            advice = "put a space in its place: only an item's first key has a dash"
            run[1][key].error("stray-dash", message, advice, key=True)
            pieces += [piece.path for piece in run]
    return pieces


def _runs(items: Node) -> Iterator[list[Node]]:
    """Neighbours that have no key in common."""
    run: list[Node] = []
    keys: set[str] = set()
    for item in items:
        is_mapping = isinstance(item.value, dict) and bool(item.value)
        if not is_mapping or not keys.isdisjoint(item.value):
            yield run
            run, keys = [], set()
        if is_mapping:
            run.append(item)
            keys.update(item.value)
    yield run

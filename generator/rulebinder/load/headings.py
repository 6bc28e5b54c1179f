"""A heading that is indented too far is still YAML, but makes nonsense of everything below it."""

from collections.abc import Iterator

from rulebinder.load.document import Document, Node

SECTIONS = ("tables", "calculators", "procedures")
NAMED_PARTS = ("columns", "inputs", "rolls", "values", "outputs")
_PARTS = frozenset({*NAMED_PARTS, "rows", "gaps", "checks", "requires", "warnings", "examples"})


def report_sunken_heading(document: Document) -> bool:
    """Whether the topic has one."""
    heading = next(_sunken(document.root), None)
    if heading is not None:
        name, above = heading.path[-1], heading.path[-2]
        message = f"`{name}` is indented as if it were one of the {above}"
        heading.error("indentation", message, f"start it in the same column as `{above}`", key=True)
    return heading is not None


def _sunken(root: Node) -> Iterator[Node]:
    for section in SECTIONS:
        for name, entry in _named(root[section]):
            if name in SECTIONS and not entry["title"] and not entry["rows"] and not entry["outputs"]:
                yield entry
            for part in NAMED_PARTS:
                yield from (
                    node for key, node in _named(entry[part]) if key in _PARTS and isinstance(node.value, list | None)
                )


def _named(node: Node) -> Iterator[tuple[str, Node]]:
    return node.items() if isinstance(node.value, dict) else iter(())

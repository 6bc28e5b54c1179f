"""A heading that is indented too far is still YAML, but makes nonsense of everything below it."""

from collections.abc import Iterator

from rulebinder.load.document import Document, Node

SECTIONS = ("tables", "calculators", "procedures")
HEADINGS = (*SECTIONS, "constants", "functions")
NAMED_PARTS = ("columns", "inputs", "rolls", "values", "outputs")
_PARTS = frozenset({*NAMED_PARTS, "rows", "gaps", "checks", "requires", "warnings", "examples"})


def declared_name(key: str) -> str:
    """A function's key also holds what it takes."""
    return key.partition("(")[0].strip()


def report_sunken_heading(document: Document) -> bool:
    """Whether the topic has one."""
    heading = next(_sunken(document.root), None)
    if heading is not None:
        name, above = heading.path[-1], heading.path[-2]
        message = f"`{name}` is indented as if it were one of the {above}"
        heading.error("indentation", message, f"start it in the same column as `{above}`", key=True)
    return heading is not None


def take_out_sunken_entries(document: Document) -> None:
    """Reports each table, calculator or procedure that is indented into the one above it."""
    for section in SECTIONS:
        for above, entry in _named(document.root[section]):
            for holder in (entry, *(entry[part] for part in NAMED_PARTS)):
                for name in [name for name, node in _named(holder) if name not in _PARTS and _is_entry(node)]:
                    message = f"`{name}` is indented as if it were a part of `{above}`"
                    advice = f"start it in the same column as `{above}`, and move its lines along with it"
                    holder[name].error("indentation", message, advice, key=True)
                    del holder.value[name]
                    document.losses.append((section, name))


def _is_entry(node: Node) -> bool:
    return bool(node["title"]) and bool(node["rows"] or node["outputs"] or node["steps"])


def _sunken(root: Node) -> Iterator[Node]:
    for section in SECTIONS:
        for name, entry in _named(root[section]):
            if name in HEADINGS and not entry["title"] and not entry["rows"] and not entry["outputs"]:
                yield entry
            for part in NAMED_PARTS:
                for key, node in _named(entry[part]):
                    if key in _PARTS and isinstance(node.value, list | None):
                        yield node


def _named(node: Node) -> Iterator[tuple[str, Node]]:
    return node.items() if isinstance(node.value, dict) else iter(())

"""Warns of a name or title that readers could not see, such as `name: " "`."""

from rulebinder.load.document import Document, Node
from rulebinder.load.headings import SECTIONS

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060"))


def warn_of_blank_names(document: Document) -> None:
    """The document has been validated."""
    root = document.root
    _check(root, "title")
    for section in SECTIONS:
        for _, entry in root[section].items():
            _check(entry, "title")
            for member in (*entry["rows"], *entry["steps"]):
                _check(member, "name")


def _check(entry: Node, key: str) -> None:
    text = entry.value.get(key) if entry else None
    if isinstance(text, str) and not text.translate(_INVISIBLE).strip():
        message = f"this `{key}` is blank, so readers can neither see nor search for it"
        entry[key].error("blank-name", message, "write what readers call it", severity="warning")

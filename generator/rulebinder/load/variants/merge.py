"""Lays one file over another: keys by name, rows and steps by id, and anything else whole."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from rulebinder.diagnostics import Diagnostic, nearest
from rulebinder.load.document import Node, Path
from rulebinder.load.headings import SECTIONS, declared_name
from rulebinder.load.variants.blame import Change
from rulebinder.load.variants.overlaid import Overlaid, Place
from rulebinder.load.variants.removals import members_by_any_id
from rulebinder.load.variants.row_order import in_order
from rulebinder.load.yaml_reader import Mapping

_SHORT_FORMS = {"values": "formula", "outputs": "formula", "rolls": "dice"}
# Of each of these sets of keys, one at most may be given, so the variant's puts out the base's.
_ROLL_KINDS = frozenset({"dice", "pool", "table", "push"})
_WAYS_ON = frozenset({"next", "branches", "end"})
_ROW_MAPPINGS = ("source",)
_CONTENTS = {"tables": "rows", "calculators": "outputs", "procedures": "steps"}


def merge(document: Overlaid, removed: Collection[Path]) -> list[Change]:
    """Fills in the document from its upper and lower ones, less the paths that are removed from the lower."""
    merger = _Merger(document, removed)
    upper, lower = document.upper.root, document.lower.root
    document.data = merger.value(upper, lower, ()) if upper else merger.inherited(lower, ())
    by_upper = {place.upper: path for path, place in document.places.items()}
    for loss in document.upper.losses:
        depth = next((depth for depth in range(len(loss), 0, -1) if loss[:depth] in by_upper), 0)
        document.losses.append((*by_upper.get(loss[:depth], ()), *loss[depth:]))
    return merger.changes


class _Merger:
    """Changes neither document's data, parts of which aliases may share."""

    def __init__(self, document: Overlaid, removed: Collection[Path]) -> None:
        self.document, self.places = document, document.places
        self.removed = removed
        self.thinned = {path[:depth] for path in removed for depth in range(len(path))}
        self.changes: list[Change] = []

    def value(self, upper: Node, lower: Node, path: Path) -> Any:
        if _holds_members(path) and lower:
            return self.members(upper, lower, path)
        has_short_form = bool(short_form(path))
        is_mapping = [isinstance(node.value, dict) for node in (upper, lower)]
        if lower and not _is_one_value(path) and (all(is_mapping) or (has_short_form and any(is_mapping))):
            return self.mapping(upper, lower, path)
        return self.own(upper, lower, path)

    def own(self, upper: Node, lower: Node | None, path: Path) -> Any:
        self.places[path] = Place(upper.path, lower.path if lower else None)
        self.changes.append(Change(upper, path, upper.text if _is_scalar(upper) else str(path[-1]) if path else ""))
        return upper.value

    def inherited(self, lower: Node, path: Path, without: Collection[str] = ()) -> Any:
        self.places[path] = Place(None, lower.path)
        if lower.path not in self.thinned and not without:
            return lower.value
        if isinstance(lower.value, list):
            kept = [item for item in lower if item.path not in self.removed]
            return [self.inherited(item, (*path, place)) for place, item in enumerate(kept)]
        merged = _empty_like(lower)
        for key, node in lower.items():
            if node.path not in self.removed and key not in without:
                merged[key] = self.inherited(node, (*path, key))
        return merged

    def mapping(self, upper: Node, lower: Node, path: Path, without: Collection[str] = ()) -> Mapping:
        self.places[path] = Place(upper.path, lower.path, is_mixed=True)
        given = {_name(key, path): (key, node) for key, node in _parts(upper, path)}
        rivals = _rivals(path) if not _rivals(path).isdisjoint(given) else ()
        merged = _empty_like(upper)
        for key, old in _parts(lower, path):
            if old.path in self.removed or key in without:
                continue
            written, new = given.pop(_name(key, path), (key, None))
            if new is None and key in rivals:
                continue
            if new is None or (not new and not _takes_away(new, path)):
                merged[key] = self.inherited(old, (*path, key))
            elif not new:
                self.changes.append(Change(new, (*path, key), key))
            elif key == "rows" and _holds_members((*path, key)):
                merged[key] = None  # keeps its place, until the columns are known
            else:
                merged[written] = self.value(new, old, (*path, written))
        for key, new in given.values():
            merged[key] = self.new(new, lower, (*path, key))
        if len(path) == 2 and path[0] == "tables":
            self.rows(upper, lower, path, merged)
        return merged

    def rows(self, upper: Node, lower: Node, path: Path, table: Mapping) -> None:
        """The base's cells give way to a formula that the variant gives their column."""
        derived = [name for name, column in upper["columns"].items() if column["formula"]]
        if "rows" in table and lower["rows"] and (upper["rows"] or derived):
            table["rows"] = self.members(upper["rows"], lower["rows"], (*path, "rows"), table.get("columns"), derived)

    def new(self, upper: Node, holder: Node, path: Path) -> Any:
        """Something that the base does not have."""
        if len(path) == 1 and path[0] in SECTIONS and isinstance(upper.value, dict):
            self.places[path] = Place(upper.path, None)
            return {name: self.new(node, holder[path[0]], (*path, name)) for name, node in upper.items()}
        value = self.own(upper, None, path)
        if len(path) == 2 and path[0] in SECTIONS and upper and not upper["title"] and not upper.is_damaged:
            whole = f"a `title` and all its `{_CONTENTS[str(path[0])]}`"
            problem = _only_a_part(upper, str(path[1]), "the base's file has no", holder.value or (), whole, key=True)
            base = holder.document.locate(holder.path, key=True) if holder else None
            self.document.report.add(replace(problem, base=base))
            self.document.losses.append(path)
            return None
        return value

    def members(
        self, upper: Node, lower: Node, path: Path, columns: Any = None, without: Collection[str] = ()
    ) -> list[Any]:
        self.places[path] = Place(upper.path if upper else None, lower.path, is_mixed=True)
        kept = [member for member in lower if member.path not in self.removed]
        known = members_by_any_id(kept)
        patches: dict[Path, Node] = {}
        added = []
        for node in (upper[place] for place in range(len(upper.value or ()))):
            old = known.get(node["id"].text) if node else None
            if old is None:
                added.append(node)
            elif first := patches.get(old.path):
                message = f"this file already changes `{old['id'].text}`, on line {first.line}"
                node["id"].error("duplicate-id", message, "put all its changes in one place")
            else:
                patches[old.path] = node
        final = [old.value | (patches[old.path].value if old.path in patches else {}) for old in kept]
        order = in_order([*final, *(node.value for node in added)], len(kept), columns or {})
        merged = []
        for place, index in enumerate(order):
            here = (*path, place)
            if index >= len(kept):
                merged.append(self.new_member(added[index - len(kept)], known, here))
            elif patch := patches.get(kept[index].path):
                merged.append(self.member(patch, kept[index], here, without))
            else:
                merged.append(self.inherited(kept[index], here, without))
        return merged

    def member(self, upper: Node, lower: Node, path: Path, without: Collection[str]) -> Mapping:
        merged = self.mapping(upper, lower, path, without)
        merged["id"] = lower.value["id"]  # the variant may know it by a former id
        return merged

    def new_member(self, upper: Node, known: Collection[str], path: Path) -> Any:
        value = self.own(upper, None, path)
        self.changes += [Change(cell, (*path, key), cell.text) for key, cell in upper.items() if _is_scalar(cell)]
        if upper and not upper["name"] and not upper.is_damaged:
            noun, whole = ("row", "a `name` and every cell") if path[2] == "rows" else ("step", "a `name`")
            problem = _only_a_part(upper["id"], upper["id"].text, f"the base's `{path[1]}` has no {noun}", known, whole)
            self.document.report.add(replace(problem, base=self.document.replaced(path)))
            self.document.losses.append(path)
            return None
        return value


def _only_a_part(
    node: Node, name: str, lacks: str, known: Collection[str], whole: str, *, key: bool = False
) -> Diagnostic:
    meant = nearest(name, known)
    advice = f"did you mean `{meant}`? If it is new, give it {whole}" if meant else f"if it is new, give it {whole}"
    message = f"{lacks} `{name}`, and this is only a part of one"
    return Diagnostic("not-in-base", message, node.document.locate(node.path, key=key), advice)


def _is_scalar(node: Node) -> bool:
    return not isinstance(node.value, dict | list)


def _empty_like(node: Node) -> Mapping:
    mapping = Mapping()
    mapping.line = node.line
    return mapping


def _parts(node: Node, path: Path) -> Iterator[tuple[str, Node]]:
    """A value that stands alone is short for one key, as `damage: a + b` is for `damage: {formula: a + b}`."""
    return node.items() if isinstance(node.value, dict) else iter([(short_form(path), node)])


def short_form(path: Path) -> str:
    match path:
        case ("calculators", _, str(part), _):
            return _SHORT_FORMS.get(part, "")
        case ("constants", _):
            return "value"
        case ("units", _, _):
            return "worth"
    return ""


def _name(key: str, path: Path) -> str:
    return declared_name(key) if path == ("functions",) else key


def _holds_members(path: Path) -> bool:
    return len(path) == 3 and (path[0], path[2]) in (("tables", "rows"), ("procedures", "steps"))


def _is_one_value(path: Path) -> bool:
    """Whether it is a cell, such as `{choose: 2, options: […]}`, whose keys mean nothing apart."""
    is_cell = len(path) == 5 and path[2] == "rows" and path[4] not in _ROW_MAPPINGS
    return is_cell or (len(path) == 5 and path[2] == "columns" and path[4] == "default")


def _rivals(path: Path) -> frozenset[str]:
    match path:
        case ("calculators", _, "rolls", _):
            return _ROLL_KINDS
        case ("procedures", _, "steps", _):
            return _WAYS_ON
    return frozenset()


def _takes_away(blank: Node, holder: Path) -> bool:
    """`null` takes the base's key away. A key with nothing after it is as good as left out, but for in a row."""
    if blank.is_damaged:
        return False
    return _holds_members(holder[:-1]) or blank.document.spelling(blank.path) != ""

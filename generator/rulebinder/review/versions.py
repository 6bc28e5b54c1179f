"""Compiles a version of the rules that is named by a folder or a git revision."""

import os
from pathlib import Path

from rulebinder.compiler import compile_rules
from rulebinder.model.games import Project
from rulebinder.review.git import find_tree, read_rule_files


class UnknownVersion(ValueError):
    """The name stands for no version, or for two."""


def compile_version(name: str, rules: Path) -> Project:
    """`rules` is where a revision keeps its rules; one from before that folder has no games.

    Examples are not run: a change that breaks one is still worth describing.
    """
    revision, _, inner = name.partition(":")
    is_folder = bool(name) and os.path.isdir(name)  # noqa: PTH112 (pathlib raises on a name that is too long)
    tree = find_tree(revision)
    if tree is None:
        if not is_folder:
            raise UnknownVersion(f"`{name}` is neither a folder nor a revision of a git repository here")
        return compile_rules(_rules_in(Path(name), rules), thorough=False).require()
    folder = Path(os.path.relpath(inner or rules)).as_posix()
    shown = f"{revision}:{folder}"
    if is_folder or Path(shown).exists():
        both = name if is_folder else shown
        raise UnknownVersion(f"`{both}` is both a folder and a revision: write `./{both}` or `{revision}~0`")
    files = read_rule_files(tree, folder, shown)
    if inner and not files:
        raise UnknownVersion(f"`{revision}` has no rule files under `{inner}`")
    return compile_rules(Path(shown), overlay=files, thorough=False).require() if files else Project(games={})


def _rules_in(folder: Path, rules: Path) -> Path:
    """A project's own folder stands for the rules folder in it."""
    inside = folder / rules
    return inside if not rules.is_absolute() and any(inside.glob("*/game.y*ml")) else folder

"""Fills in the files that stand around the games in a generated package. They hold checked names, never free text."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from rulebinder.model.games import Project

if TYPE_CHECKING:
    from jinja2 import Template


def package_file(template: Path, project: Project, **values: object) -> str:
    modules = [game.module for game in project.games.values()]
    return _template(template).render(values, project=project, name=project.package.replace("_", "-"), modules=modules)


@cache
def _template(path: Path) -> "Template":
    from jinja2 import StrictUndefined, Template  # `check` has no use for it, and it is slow to load

    text = path.read_text(encoding="utf-8")
    template: Template = Template(text, trim_blocks=True, keep_trailing_newline=True, undefined=StrictUndefined)
    return template

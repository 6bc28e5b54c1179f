"""The downloads page and the files it offers."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template

from rulebinder.emit import Files
from rulebinder.emit.packages import Packages
from rulebinder.model import addresses
from rulebinder.model.games import Project
from rulebinder.present.csv import csv_file, table_csv
from rulebinder.present.exports.foundry import table_foundry
from rulebinder.present.exports.markdown import table_markdown
from rulebinder.website.downloads.archives import Archive, hashed_version, npm_name, tarball, wheel
from rulebinder.website.pages.markup import front_matter, text

FOLDER = addresses.DOWNLOADS
PAGE = f"{FOLDER}index.md"


@dataclass(frozen=True)
class _Offer:
    """One package, under two versions."""

    hashed: Archive
    """Its version changes with its content, so installing it replaces an older copy."""
    plain: Archive
    """It has the project's own version, so its address stays."""


def downloads(packages: Packages) -> Files:
    project = packages.project
    python = _Offer(
        hashed=wheel(project.package, packages.python, hashed_version(project.version, packages.python)),
        plain=wheel(project.package, packages.python, project.version),
    )
    javascript = _Offer(
        hashed=tarball(packages.js, hashed_version(project.version, packages.js)),
        plain=tarball(packages.js, project.version),
    )
    archives = (python.hashed, python.plain, javascript.hashed, javascript.plain)
    files: Files = {archive.file_name: archive.content for archive in archives}
    files |= {f"json/{path}": content for path, content in packages.json.items()}
    files |= _csv_files(project) | _rolled_tables(project)
    files["index.md"] = _page(packages, python, javascript)
    return {FOLDER + path: content for path, content in files.items()}


def _csv_files(project: Project) -> Files:
    return {
        f"csv/{game.id}/{name}.csv": csv_file(table_csv(game, table))
        for game in project.games.values()
        for name, table in game.tables.items()
    }


def _rolled_tables(project: Project) -> Files:
    """Each table that has a die, as a note, and as a RollTable for each of its columns of rolls."""
    files: Files = {}
    for game in project.games.values():
        for name, table in game.tables.items():
            if table.die:
                # MkDocs would make a page of a file that ends in .md. The link gives it that name.
                files[f"markdown/{game.id}/{name}.md.txt"] = table_markdown(game, table)
                for column in table.range_columns:
                    files[f"foundry/{game.id}/{name}.{column}.json"] = table_foundry(game, table, table.die, column)
    return files


def _page(packages: Packages, python: _Offer, javascript: _Offer) -> str:
    project = packages.project
    return front_matter() + _template().render(
        project=project,
        python=python,
        javascript=javascript,
        npm_name=npm_name(packages.js),
        address=project.site_url + FOLDER if project.site_url else "",
        schemas=[path for path in packages.json if path.removesuffix(".json") not in project.games],
    )


@cache
def _template() -> Template:
    environment = Environment(finalize=text, trim_blocks=True, keep_trailing_newline=True, undefined=StrictUndefined)
    return environment.from_string(Path(__file__).with_name("downloads.md.jinja").read_text(encoding="utf-8"))

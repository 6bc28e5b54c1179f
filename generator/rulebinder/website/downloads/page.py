"""The downloads page and the files it offers."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template

from rulebinder.emit import Files
from rulebinder.emit.packages import Packages
from rulebinder.present.csv import csv_file, table_csv
from rulebinder.website.downloads.archives import tarball, wheel
from rulebinder.website.pages.markup import front_matter, text

FOLDER = "downloads/"
PAGE = f"{FOLDER}index.md"


def downloads(packages: Packages) -> Files:
    project = packages.project
    wheel_name, wheel_content = wheel(project.package, packages.python)
    tarball_name, tarball_content = tarball(packages.js)
    files: Files = {wheel_name: wheel_content, tarball_name: tarball_content}
    files |= {f"json/{path}": content for path, content in packages.json.items()}
    for game in project.games.values():
        files |= {f"csv/{game.id}/{name}.csv": csv_file(table_csv(game, table)) for name, table in game.tables.items()}
    files["index.md"] = front_matter() + _template().render(
        project=project,
        wheel=wheel_name,
        tarball=tarball_name,
        npm_name=tarball_name.removesuffix(f"-{project.version}.tgz"),
        address=project.site_url + FOLDER if project.site_url else "./",
        schemas=[path for path in packages.json if path.removesuffix(".json") not in project.games],
    )
    return {FOLDER + path: content for path, content in files.items()}


@cache
def _template() -> Template:
    environment = Environment(finalize=text, trim_blocks=True, keep_trailing_newline=True, undefined=StrictUndefined)
    return environment.from_string(Path(__file__).with_name("downloads.md.jinja").read_text(encoding="utf-8"))

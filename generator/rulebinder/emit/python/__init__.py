"""Writes the Python package: an installable project with no dependencies."""

from collections.abc import Iterable
from pathlib import Path

from rulebinder.emit import Files
from rulebinder.emit.code import RUNTIMES, runtime_files
from rulebinder.emit.packaging import package_file
from rulebinder.emit.python.game import game_source
from rulebinder.emit.python.working import working_source
from rulebinder.model.games import Game, Project
from rulebinder.present.language import speaking
from rulebinder.runtimes import python as runtime

_HERE = Path(__file__).parent


def emit(project: Project) -> Files:
    public = [name for name in runtime.__all__ if name[0].isupper() and name not in ("Games", "Throws", "Trace")]
    package: Files = {
        "__init__.py": package_file(_HERE / "templates/__init__.py.jinja", project, public=public),
        "py.typed": "",
        **game_modules(project.games.values(), project.site_url),
        **runtime_files(RUNTIMES / "python", (".py",), "_runtime"),
    }
    about = {name: package_file(_HERE / f"templates/{name}.jinja", project) for name in ("pyproject.toml", "README.md")}
    return {**about, **{f"{project.package}/{path}": content for path, content in package.items()}}


def game_modules(games: Iterable[Game], site: str) -> dict[str, str]:
    """The files of the package that come from the games."""
    files = {"_working/__init__.py": '"""The working of each game\'s calculators, loaded when first asked for."""\n'}
    for game in games:
        with speaking(game.language):
            files[f"{game.module}.py"] = game_source(game, site)
            if game.calculators:
                files[f"_working/{game.module}.py"] = working_source(game)
    return files

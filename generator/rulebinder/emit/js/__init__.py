"""Writes the JavaScript package: ES modules with type declarations and no dependencies."""

from pathlib import Path

from rulebinder.emit import Files
from rulebinder.emit.code import RUNTIMES, runtime_files
from rulebinder.emit.js.declarations import declarations_source
from rulebinder.emit.js.game import game_source
from rulebinder.emit.packaging import package_file
from rulebinder.model.games import Project
from rulebinder.present.language import speaking

_HERE = Path(__file__).parent


def emit(project: Project) -> Files:
    files = runtime_files(RUNTIMES / "js", (".js", ".d.ts"), "_runtime")
    for name in ("package.json", "README.md", "index.js", "index.d.ts"):
        files[name] = package_file(_HERE / f"templates/{name}.jinja", project)
    for game in project.games.values():
        with speaking(game.language):
            files[f"{game.id}.js"] = game_source(game, project.site_url)
        files[f"{game.id}.d.ts"] = declarations_source(game)
    return files

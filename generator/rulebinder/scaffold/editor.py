"""The files that make VS Code's YAML extension complete a project's rule files."""

import json
from dataclasses import dataclass
from typing import Any

from rulebinder.emit import Files
from rulebinder.model.games import Project
from rulebinder.resources import shipped
from rulebinder.scaffold.game_schema import game_schema

SETTINGS = ".vscode/settings.json"
FOLDER = ".vscode/rulebinder"
_FORMAT_SCHEMAS = tuple(f"{name}.schema.json" for name in ("rules", "project", "game", "topic"))
_DEFAULTS = {"[yaml]": {"editor.insertSpaces": True, "editor.tabSize": 2, "editor.quickSuggestions": {"strings": True}}}


@dataclass(frozen=True)
class Editor:
    """Paths are given from the project's folder."""

    project: Project
    rules: str
    format_schemas: str = FOLDER
    """Rulebinder's own repository has these already."""

    def schemas(self) -> Files:
        files: Files = {_game_file(id): game_schema(game) for id, game in self.project.games.items()}
        if self.format_schemas == FOLDER:
            files |= {f"{FOLDER}/{name}": (shipped("schemas") / name).read_bytes() for name in _FORMAT_SCHEMAS}
        return files

    def associations(self) -> dict[str, list[str]]:
        """The files that each schema is for."""
        rules, base = self.rules, f"./{self.format_schemas}"
        topics = "!(game.yaml|game.yml|project.yaml|project.yml)"  # the extension sees only YAML files
        return {
            f"{base}/project.schema.json": [f"{rules}/project.{{yaml,yml}}"],
            f"{base}/game.schema.json": [f"{rules}/*/game.{{yaml,yml}}"],
            f"{base}/topic.schema.json": [f"{rules}/**/*/{topics}"],
            **{f"./{_game_file(id)}": [f"{rules}/{id}/**/{topics}"] for id in self.project.games},
        }

    def settings(self, present: dict[str, Any]) -> str:
        """The project's own settings and schemas stay."""
        others = {key: files for key, files in present.get("yaml.schemas", {}).items() if FOLDER not in key}
        merged = (present or _DEFAULTS) | {"yaml.schemas": others | self.associations()}
        return json.dumps(merged, indent=2, ensure_ascii=False) + "\n"


def _game_file(id: str) -> str:
    return f"{FOLDER}/games/{id}.schema.json"


def read_settings(text: bytes) -> dict[str, Any] | None:
    """None if writing them back would lose something, such as a comment."""
    try:
        settings = json.loads(text if text.strip() else "{}")
    except (ValueError, RecursionError):
        return None
    return settings if isinstance(settings, dict) and isinstance(settings.get("yaml.schemas", {}), dict) else None

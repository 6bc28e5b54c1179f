"""The files that make VS Code's YAML extension complete a project's rule files."""

import json
from dataclasses import dataclass

from rulebinder.emit import Files
from rulebinder.load.definitions import partial_definitions
from rulebinder.model.games import Project
from rulebinder.resources import shipped
from rulebinder.scaffold.game_schema import game_schema

SETTINGS = ".vscode/settings.json"
FOLDER = ".vscode/rulebinder"
_FORMAT_SCHEMAS = tuple(f"{name}.schema.json" for name in ("rules", "project", "game", "topic"))
_VARIANT_SCHEMA = f"{FOLDER}/variant.schema.json"
_DRAFT = "https://json-schema.org/draft/2020-12/schema"
_ASSOCIATIONS_KEY = "yaml.schemas"
_NOT_SETTINGS_FILES = "!(game.yaml|game.yml|project.yaml|project.yml)"  # the extension sees only YAML files

Settings = dict[str, object]
"""The content of VS Code's settings.json."""

_DEFAULT_SETTINGS: Settings = {
    "[yaml]": {"editor.insertSpaces": True, "editor.tabSize": 2, "editor.quickSuggestions": {"strings": True}}
}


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
        if self._variants:
            schema = {"$schema": _DRAFT, "$defs": partial_definitions(), "$ref": "#/$defs/topic"}
            files[_VARIANT_SCHEMA] = json.dumps(schema, ensure_ascii=False) + "\n"
        return files

    @property
    def _variants(self) -> list[str]:
        return [id for id, game in self.project.games.items() if game.base]

    def associations(self) -> dict[str, list[str]]:
        """The files that each schema is for."""
        associations = {
            f"./{self.format_schemas}/project.schema.json": [f"{self.rules}/project.{{yaml,yml}}"],
            f"./{self.format_schemas}/game.schema.json": [f"{self.rules}/*/game.{{yaml,yml}}"],
            f"./{self.format_schemas}/topic.schema.json": [f"{self.rules}/**/*/{_NOT_SETTINGS_FILES}"],
        }
        if self._variants:  # their files leave out what stays as it is
            patterns = [f"{self.rules}/{id}/**/{_NOT_SETTINGS_FILES}" for id in self._variants]
            associations[f"./{_VARIANT_SCHEMA}"] = patterns
            whole = f"!({'|'.join(self._variants)})"
            associations[f"./{self.format_schemas}/topic.schema.json"] = [
                f"{self.rules}/{whole}/**/{_NOT_SETTINGS_FILES}"
            ]
        for id in self.project.games:
            associations[f"./{_game_file(id)}"] = [f"{self.rules}/{id}/**/{_NOT_SETTINGS_FILES}"]
        return associations

    def settings(self, present: Settings) -> str:
        """The project's own settings and schemas stay."""
        associations = _own_associations(present) | self.associations()
        merged = (present or _DEFAULT_SETTINGS) | {_ASSOCIATIONS_KEY: associations}
        return json.dumps(merged, indent=2, ensure_ascii=False) + "\n"


def _own_associations(settings: Settings) -> dict[str, object]:
    """Those that the project added itself."""
    associations = settings.get(_ASSOCIATIONS_KEY)
    if not isinstance(associations, dict):
        return {}
    return {schema: files for schema, files in associations.items() if FOLDER not in schema}


def _game_file(id: str) -> str:
    return f"{FOLDER}/games/{id}.schema.json"


def read_settings(text: bytes) -> Settings | None:
    """None if writing them back would lose something, such as a comment."""
    if not text.strip():
        return {}
    try:
        settings = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if isinstance(settings, dict) and isinstance(settings.get(_ASSOCIATIONS_KEY, {}), dict):
        return settings
    return None

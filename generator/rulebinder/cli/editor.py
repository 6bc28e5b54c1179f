"""`rulebinder editor`: writes the schemas that let an editor complete columns and row ids."""

import argparse
import json
from pathlib import Path

from rulebinder.cli.console import plural
from rulebinder.cli.rules_folder import add_own_rules_argument, compiled, own_rules_folder
from rulebinder.diagnostics import Failure
from rulebinder.diagnostics.render import printable
from rulebinder.output import write_file
from rulebinder.output.files import link_in_the_way
from rulebinder.resources import shipped
from rulebinder.scaffold.editor import FOLDER, SETTINGS, Editor, read_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_own_rules_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    rules, root = own_rules_folder(arguments)
    for folder in (".vscode", FOLDER, f"{FOLDER}/games"):
        if (root / folder).is_symlink():
            raise Failure(link_in_the_way(root / folder))
    name = rules.resolve().name if rules.name in ("", "..") else rules.name
    is_rulebinder = (root / "schemas").resolve() == shipped("schemas")
    editor = Editor(compiled(rules, thorough=False), name, "schemas" if is_rulebinder else FOLDER)
    schemas = {root / path: content for path, content in editor.schemas().items()}
    for path, content in schemas.items():
        write_file(path, content)
    for stale in set((root / FOLDER).glob("games/*.schema.json")) - set(schemas):
        stale.unlink()
    print(printable(f"Wrote the schemas of {plural(len(editor.project.games), 'game')} to {root / FOLDER}"))
    _point_settings_at_schemas(root / SETTINGS, editor)
    return 0


def _point_settings_at_schemas(file: Path, editor: Editor) -> None:
    text = file.read_bytes() if file.exists() else b""
    present = read_settings(text)
    if present is None:
        if not all(schema.encode() in text for schema in editor.associations()):
            print(printable(f"{file} is not plain JSON, so it was left as it is. Give it this setting:"))
            print(printable(f'"yaml.schemas": {json.dumps(editor.associations(), indent=2)}'))
        return
    settings = editor.settings(present)
    if json.loads(settings) != present:
        write_file(file, settings)
        print(printable(f"Wrote {file}"))

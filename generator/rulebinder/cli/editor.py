"""`rulebinder editor`: writes the schemas that let an editor complete columns and row ids."""

import argparse
import json

from rulebinder.cli.console import plural
from rulebinder.cli.rules_folder import add_own_rules_argument, compiled, own_rules_folder
from rulebinder.diagnostics.render import printable
from rulebinder.output import write_file
from rulebinder.resources import shipped
from rulebinder.scaffold.editor import FOLDER, SETTINGS, Editor, read_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_own_rules_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    rules, root = own_rules_folder(arguments)
    is_rulebinder = (root / "schemas").resolve() == shipped("schemas")
    editor = Editor(compiled(rules, thorough=False), rules.absolute().name, "schemas" if is_rulebinder else FOLDER)
    schemas = {root / name: content for name, content in editor.schemas().items()}
    for path, content in schemas.items():
        write_file(path, content)
    for stale in set((root / FOLDER).glob("games/*.schema.json")) - set(schemas):
        stale.unlink()
    print(printable(f"Wrote the schemas of {plural(len(editor.project.games), 'game')} to {root / FOLDER}"))

    file = root / SETTINGS
    text = file.read_bytes() if file.exists() else b""
    present = read_settings(text)
    if present is None:
        if not all(schema.encode() in text for schema in editor.associations()):
            print(printable(f"{file} is not plain JSON, so it was left as it is. Give it this setting:"))
            print(printable(f'"yaml.schemas": {json.dumps(editor.associations(), indent=2)}'))
    elif json.loads(settings := editor.settings(present)) != present:
        write_file(file, settings)
        print(printable(f"Wrote {file}"))
    return 0

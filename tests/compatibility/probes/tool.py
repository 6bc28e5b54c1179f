"""Prints what Rulebinder itself offers: its commands and flags, `compile_rules` and the MkDocs plugin.

It runs in the folder that holds the frozen rules.
"""

import inspect
import io
import json
import re
from contextlib import redirect_stderr, redirect_stdout
from importlib.metadata import entry_points
from pathlib import Path

from rulebinder import compiler

CALLS = (
    "check --format json",
    "check missing-folder --format json",
    "check --no-such-flag",
    "calc lantern journey road=pass miles=12.5 stops=inn,well sky=3 --json",
    "calc lantern journey road=pass --odds --json",
    "calc lantern journey road=river",
    "show --json",
    "show lantern roads --json",
    "show lantern roads/swamp --json",
    "show lantern oil --json",
    "show lantern camping --json",
    "show lantern topic:carriers --json",
    "search marsh --game lantern --limit 1 --json",
    "export lantern weather",
    "diff rules rules",
)
main = entry_points(group="console_scripts")["rulebinder"].load()


def run(*words):
    stream = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="")
    with redirect_stdout(stream), redirect_stderr(io.StringIO()):
        try:
            status = main(list(words))
        except SystemExit as stop:
            status = stop.code
    stream.seek(0)
    return status, stream.read()


def flags_in(help):
    """Each flag, and each listed value of a flag, as in `--format json`."""
    flags = re.findall(r"(?<![\w-])--?[a-z][a-z-]*", help.partition("options:")[2])
    for flag, values in re.findall(r"(--[a-z-]+) \{?([a-z]+(?:,[a-z]+)+)", help):
        flags += [f"{flag} {value}" for value in values.split(",")]
    return sorted(set(flags))


def outcome_of(call):
    status, printed = run(*call.split())
    if status == 0 and call.startswith("check"):  # new warnings are allowed
        errors = [one for one in json.loads(printed)["diagnostics"] if one["severity"] == "error"]
        return {"status": status, "errors": errors}
    if status == 0 and "json" in call:
        return {"status": status, "json": json.loads(printed)}
    if status == 0 and call.startswith("export"):
        return {"status": status, "lines": printed.splitlines()}
    return {"status": status}


def compilations():
    announced = []
    sound = compiler.compile_rules(Path("rules"), announce=announced.append, thorough=False, cache=compiler.Cache())
    broken = compiler.compile_rules(Path("rules"), thorough=False, overlay={"lantern/names.yaml": b"titel: Names\n"})
    return {
        "games": list(sound.require().games),
        "tables": list(sound.project.games["lantern"].tables),
        "announced": bool(announced),
        "broken project": broken.project,
        "broken codes": {diagnostic.code: True for diagnostic in broken.diagnostics},
    }


overview = run("--help")[1]
commands = re.findall(r"^    (\w+)  ", overview, re.MULTILINE)
plugin = entry_points(group="mkdocs.plugins")["rulebinder"].load()
names = {
    "commands": commands,
    "rulebinder": flags_in(overview),
    **{f"rulebinder {command}": flags_in(run(command, "--help")[1]) for command in commands},
    "compile_rules": list(inspect.signature(compiler.compile_rules).parameters),
    "plugin options": [name for name, _ in plugin.config_scheme],
}
outcomes = {call: outcome_of(call) for call in CALLS} | {"compile_rules": compilations()}
print(json.dumps({"names": names, "outcomes": outcomes}))

"""Uses one installation of Rulebinder from outside, as a program would, and reports what it finds."""

import json
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

PROBES = Path(__file__).with_name("probes")


def output_of(command, folder, data=None, **environment):
    done = subprocess.run(
        [str(word) for word in command],
        cwd=folder,
        input=json.dumps(data),
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@dataclass(frozen=True)
class Build:
    """What `rulebinder build` wrote to a folder, and the Python that it ran on."""

    python: Path
    folder: Path

    @classmethod
    def of(cls, python, rules, folder, only="python,js,json,site"):
        output_of([python, "-m", "rulebinder", "build", rules, "--out", folder, "--only", only], rules.parent)
        return cls(python, folder)

    def ask_python(self, probe, *words, data=None):
        (init,) = (self.folder / "python").glob("*/__init__.py")
        command = [self.python, "-B", PROBES / f"{probe}.py", init.parent.name, *words]
        return json.loads(output_of(command, self.folder, data, PYTHONPATH=str(self.folder / "python")))

    def ask_javascript(self, probe, *words, data=None):
        command = [shutil.which("node"), PROBES / f"{probe}.js", *words]
        return json.loads(output_of(command, self.folder / "js", data))

    def type_names(self):
        """The types that the JavaScript package declares, in whichever of its files."""
        text = "\n".join(path.read_text(encoding="utf-8") for path in (self.folder / "js").rglob("*.d.ts"))
        return sorted(set(re.findall(r"^export (?:interface|type|class) (\w+)", text, re.MULTILINE)))

    def json_of(self, game):
        return json.loads((self.folder / "json" / f"{game}.json").read_bytes())

    def anchors_on(self, page):
        html = (self.folder / "site" / page).read_text(encoding="utf-8")
        return re.findall(r"""\sid=["']?([^\s"'>]+)""", html)


def ask_tool(python, rules):
    return json.loads(output_of([python, PROBES / "tool.py"], rules.parent))

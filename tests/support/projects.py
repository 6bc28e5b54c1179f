"""A small project to build, and the means to run commands on it."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from rulebinder.cli.main import main

FALLING = """\
title: Falling
tables:
  surfaces:
    title: Surfaces
    columns:
      factor: {type: integer}
    rows:
      - {id: stone, name: Stone, factor: 3}
      - {id: water, name: Water, factor: 1}
calculators:
  fall:
    title: Falling damage
    inputs:
      feet: {type: integer, min: 0, max: 50, default: 10}
      surface: {type: row, table: surfaces, default: stone}
    outputs:
      damage: feet * surface.factor
"""


@dataclass
class Project:
    """One game, `demo`, in which a fall of 10 feet on stone does 30 damage."""

    root: Path

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)

    def add_game(self, game, title):
        self.write(f"rules/{game}/game.yaml", f"format: 1\ntitle: {title}\n")
        self.write(f"rules/{game}/falling.yaml", FALLING)

    def set_stone_factor(self, factor):
        self.write("rules/demo/falling.yaml", FALLING.replace("factor: 3", f"factor: {factor}"))

    def build(self, *options, out="build"):
        return main(["build", str(self.root / "rules"), "--out", str(self.root / out), *options])

    def run(self, module, *words, **environment):
        """Runs a Python program in the project's folder."""
        options = {"cwd": self.root, "env": os.environ | environment, "capture_output": True, "encoding": "utf-8"}
        return subprocess.run([sys.executable, "-m", module, *words], check=False, **options)

    def read(self, path):
        return (self.root / path).read_text(encoding="utf-8")

    def files(self, folder="build"):
        top = self.root / folder
        return {path.relative_to(top).as_posix(): path.read_bytes() for path in top.rglob("*") if path.is_file()}


@pytest.fixture(scope="session")
def new_project(tmp_path_factory):
    def create():
        project = Project(tmp_path_factory.mktemp("project"))
        project.add_game("demo", "Demo")
        return project

    return create


@pytest.fixture
def project(new_project):
    return new_project()

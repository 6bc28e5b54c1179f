"""The examples of the manual's page on publishing."""

import re
from pathlib import Path

MANUAL = Path(__file__).resolve().parents[3] / "site/guide/publishing.md"


def test_the_example_project_builds_with_the_commands_shown(project):
    text = MANUAL.read_text(encoding="utf-8")
    for path, content in re.findall(r'```\w+ title="(.+?)"\n(.*?)```', text, re.S):
        project.write(path, content)
    commands = re.findall(r"^(?:rulebinder|zensical) build[^#\n]*", text, re.M)
    assert len(commands) == 3
    for command in commands:
        result = project.run(*command.split())
        assert result.returncode == 0, result.stderr
        home = project.read("build/site/index.html")
        for words in ("This text opens the home page", "house-rules/", "An unofficial reference", "example.org/rules/"):
            assert words in home, command

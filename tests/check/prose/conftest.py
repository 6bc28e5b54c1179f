import json

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.website.pages.writer import Writer
from support.games import write_files, write_game

TABLES = """
tables:
  loose_gems:
    title: Gems
    rows: [{id: opal, name: "An *opal*"}]
"""


@pytest.fixture
def compiled(tmp_path):
    """Compiles a game whose one topic has this text."""

    def compile(text, files=None, format=2):
        write_game(tmp_path, f"title: Topic\ntext: {json.dumps(text, ensure_ascii=False)}{TABLES}".encode(), format)
        return compile_rules(write_files(tmp_path, files or {}), thorough=False)

    return compile


@pytest.fixture
def drawn(compiled):
    """The text as HTML, and as plain text."""

    def draw(*arguments, **options):
        project = compiled(*arguments, **options).require()
        topic = project.games["demo"].topics["topic"]
        return str(Writer(project, project.games["demo"], topic.url).prose(topic.text, under=1)), topic.text.plain

    return draw

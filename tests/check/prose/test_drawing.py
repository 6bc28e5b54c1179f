"""The terminal, search and the packages draw on the same tree as the site."""

import json
import random

import pytest
from markdown_it import MarkdownIt

from rulebinder.compiler import compile_rules
from rulebinder.emit.json import game_json
from rulebinder.present.markdown import MarkdownWriter, escaped
from rulebinder.verify.loading import loaded
from rulebinder.website.mkdocs.search_index import search_index
from support.games import run_node, write_game, write_packages

TEXT = """\
# On the road

Roll **once** for [[loose_gems|gems]], <b>2\\*3</b> at [most](https://example.org/).

> Hush.

1. Walk
2. Rest

| Pace | Miles |
| --- | --: |
| Slow | 18 |"""
MARKDOWN = TEXT.replace("[[loose_gems|gems]]", "[gems](demo/topic/#loose_gems)").replace("<", "\\<")


def test_the_terminal_lays_each_block_out(compiled, cli, tmp_path):
    compiled(TEXT)
    shown = cli("show", "demo", "topic:topic", "--rules", tmp_path)[1]
    assert "On the road\n===========\n\nRoll once for gems, <b>2*3</b> at most (https://example.org/).\n" in shown
    assert "> Hush.\n\n1. Walk\n2. Rest\n\nPace  Miles\n" in shown


def test_search_finds_a_heading(compiled):
    files = search_index(compiled(TEXT).require(), {}, {})
    entries = json.loads(files["assets/rulebinder/search/demo.json"])
    [found] = [entry for entry in entries if entry["names"] == ["On the road"]]
    assert (found["url"], found["text"]) == ("demo/topic/#on-the-road", "Roll once for gems, <b>2*3</b> at most.")


def test_programs_get_the_markdown(compiled, tmp_path_factory):
    project = compiled(TEXT).require()
    game = project.games["demo"]
    assert json.loads(game_json(project, game))["topics"]["topic"]["markdown"] == {"text": MARKDOWN}
    with loaded([game]) as modules:
        meta = modules["demo"].meta
        assert meta.markdown(meta.topics["topic"]) == MARKDOWN
    script = 'import { meta } from "./js/demo.js"; console.log(meta.markdown(meta.topics.topic));'
    assert run_node(script, write_packages(project, tmp_path_factory.mktemp("packages"))) == f"{MARKDOWN}\n"


@pytest.fixture(scope="module")
def typed(tmp_path_factory):
    """Awkward plain texts, and the game that has them escaped."""
    chance = random.Random(2)
    pieces = [*"ab1.)-+#>=:![(|*_`~\\<&; \n", "- ", "**", "](", "amp;", "http:", "```", "---", "a@b.c", "]: "]
    texts = ["".join(chance.choices(pieces, k=chance.randint(1, 9))) for _ in range(3000)]
    texts = ["\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n")))) for text in texts]
    texts = [text for text in texts if text and "[[" not in text]
    rows = [{"id": f"r{place}", "name": "R", "text": escaped(text)} for place, text in enumerate(texts)]
    topic = json.dumps({"title": "T", "tables": {"things": {"title": "T", "rows": rows}}})
    game = compile_rules(write_game(tmp_path_factory.mktemp("rules"), topic, 2)).require().games["demo"]
    return texts, game


def test_escaped_words_read_as_they_were_typed(typed):
    texts, game = typed
    read = [row.text.plain for row in game.tables["things"].rows.values()]
    assert [pair for pair in zip(texts, read, strict=True) if pair[0] != pair[1]] == []


def test_other_programs_find_no_markup_in_plain_words(typed):
    _, game = typed
    parser, writer = MarkdownIt("commonmark").enable(["table", "strikethrough"]), MarkdownWriter(game, "")
    for row in game.tables["things"].rows.values():
        tokens = parser.parse(writer.text(row.text))
        lines = ["".join(child.content for child in token.children) for token in tokens if token.type == "inline"]
        assert lines in (row.text.plain.split("\n"), [line.removeprefix("- ") for line in row.text.plain.split("\n")])

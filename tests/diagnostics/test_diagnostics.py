"""Each file in bad/ says, in a comment above each faulty line, which error it must give. It must give no other."""

import json
import re
from pathlib import Path

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.diagnostics import nearest
from support.games import GAME_FILE, GUIDE, ROOT, write_files, write_game

BAD = sorted((Path(__file__).parent / "bad").glob("*.yaml"))
SCHEMA_TALK = re.compile(r"schema|additionalProperties|is not of type|does not match|instance|Traceback")


@pytest.mark.parametrize("path", BAD, ids=lambda path: path.stem)
def test_bad_file_gives_its_errors(path, tmp_path):
    lines = path.read_text(encoding="utf-8").splitlines()
    marks = [(number + 2, re.search(r"# expect ([\w-]+): (.*)", line)) for number, line in enumerate(lines)]
    expected = [(number, mark[1], mark[2]) for number, mark in marks if mark]
    rules = write_game(tmp_path, path.read_bytes(), format=2 if lines[0] == "# format: 2" else 1)
    compilation = compile_rules(rules, strict=True)
    found = compilation.diagnostics
    assert compilation.project is None
    assert [(one.span.line, one.code) for one in found] == [(number, code) for number, code, _ in expected], found
    for one, (_, _, words) in zip(found, expected, strict=True):
        assert words in f"{one.message} {one.help}"
        assert one.help
        assert not SCHEMA_TALK.search(one.message + one.help)


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        ("Rule #1 holds", [("needs-quotes", 3, 12)]),
        ("See [[topic:topic] first", [("broken-link", 3, 11)]),
        ("See [[topic:topic|this", [("broken-link", 3, 11)]),
        ("&c. and so on", [("needs-quotes", 3, 7)]),
        ("&same Rule one\naliases: [*same]", []),
        ("Rule one  # a comment", []),
        ('"Rule #1, [[topic:topic]] and [HR + 5]"', []),
    ],
)
def test_text_that_loses_a_part_gives_a_warning(text, warned, tmp_path):
    compilation = compile_rules(write_game(tmp_path, f"title: T\n\ntext: {text}\n"))
    assert compilation.project
    assert [(one.code, one.span.line, one.span.column) for one in compilation.diagnostics] == warned


def test_a_cell_or_message_that_loses_a_part_gives_a_warning(tmp_path):
    topic = """
        title: T
        tables:
          things:
            title: Things
            columns: {use: {type: text}}
            checks: [{that: len(things) == 1, message: "There are {len(things)."}]
            rows:
              - id: map
                name: Map
                use: Roll on table #3
    """
    compilation = compile_rules(write_game(tmp_path, topic))
    assert compilation.project
    assert [(one.code, one.span.line) for one in compilation.diagnostics] == [
        ("formula-syntax", 7),
        ("needs-quotes", 11),
    ]


def test_the_nearest_id_is_found_in_a_long_table():
    ids = [f"monster-{number}" for number in range(9_000)] + ["fire-bolt"]
    found = [nearest(slip, ids) for slip in ("monstr-8765", "Fire Bolt", "fire-blot", "zzz")]
    assert found == ["monster-8765", "fire-bolt", "fire-bolt", None]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("edition", None), ("caption", None), ("ection", "section"), ("esction", "section"), ("oage", "page")],
)
def test_a_word_that_only_rhymes_is_no_slip(typed, meant):
    assert nearest(typed, ["title", "page", "section"]) == meant


@pytest.mark.parametrize("blank", [" ", "\xa0", "\u200b"])
def test_a_blank_name_or_title_gives_a_warning(blank, tmp_path):
    topic = f'title: T\ntables:\n  things:\n    title: "{blank}"\n    rows:\n      - {{id: a, name: "{blank}"}}\n'
    compilation = compile_rules(write_game(tmp_path, topic))
    assert compilation.project
    assert [(one.code, one.span.line) for one in compilation.diagnostics] == [("blank-name", 4), ("blank-name", 6)]


def test_each_annotation_names_its_place_since_github_pins_only_ten(cli, tmp_path, monkeypatch):
    write_game(tmp_path / "rules", "title: T\n" + "".join(f"key{n}: 1\n" for n in range(15)))
    monkeypatch.chdir(tmp_path)
    messages = [line.split("::")[2] for line in cli("check", "--format", "github")[1].splitlines()]
    assert [message.split()[0] for message in messages] == [f"rules/demo/topic.yaml:{n}:" for n in range(2, 17)]


GAME, TOPIC = {"demo/game.yaml": GAME_FILE}, "title: T\n"


@pytest.mark.parametrize(
    ("files", "code", "file"),
    [
        ({**GAME, "stray.yaml": TOPIC}, "misplaced-file", "stray.yaml"),
        ({"demo/topic.yaml": TOPIC}, "misplaced-file", "demo/topic.yaml"),
        ({**GAME, "demo/more/game.yaml": GAME_FILE}, "misplaced-file", "demo/more/game.yaml"),
        ({**GAME, "demo/topic.yaml.txt": TOPIC}, "misplaced-file", "demo/topic.yaml.txt"),
        ({**GAME, "demo/topic.yaml": TOPIC, "demo/topic.yml": TOPIC}, "duplicate-name", "demo/topic.yml"),
        ({**GAME, "demo/topic.yaml": ""}, "empty-file", "demo/topic.yaml"),
        ({**GAME, "demo/topic.yaml": "# soon\n"}, "empty-file", "demo/topic.yaml"),
        ({"demo/game.yaml": "", "demo/topic.yaml": TOPIC}, "empty-file", "demo/game.yaml"),
        ({**GAME, "demo/topic.yaml": "- a list\n"}, "bad-value", "demo/topic.yaml"),
        ({**GAME, "demo/topic.yaml": b"PK\x03\x04\x00\x00\x81\x8d" * 9}, "encoding", "demo/topic.yaml"),
        ({**GAME, "demo/My Topic.yaml": TOPIC}, "bad-name", "demo/My Topic.yaml"),
        ({"import/game.yaml": GAME_FILE}, "reserved-name", "import/game.yaml"),
        ({"demo/game.yaml": "format: 3\ntitle: D\n", "demo/new.yaml": "novel: 1"}, "unknown-format", "demo/game.yaml"),
        ({**GAME, "project.yaml": "package: json\n"}, "reserved-name", "project.yaml"),
        ({**GAME, "project.yaml": "repository: 'javascript:alert(1)'\n"}, "bad-value", "project.yaml"),
        ({"notes.txt": ""}, "no-games", ""),
    ],
)
def test_slip_in_the_folder(files, code, file, tmp_path):
    found = compile_rules(write_files(tmp_path, files)).diagnostics
    assert [(one.code, one.span.file) for one in found] == [(code, (tmp_path / file).as_posix())]


def test_a_name_that_gives_a_file_that_windows_refuses_is_warned_of(tmp_path):
    table = "{title: T, columns: {aux: {type: integer}}, rows: [{id: nul, name: N, aux: 1}]}"
    files = {
        "project.yaml": "package: aux\n",
        "con/game.yaml": GAME_FILE,
        "con/com1/topic.yaml": TOPIC,
        "con/console.yaml": f"{TOPIC}formerly: [prn]\ntables:\n  con: {table}\n  con_saves: {table}\n",
    }
    compilation = compile_rules(tmp_path, overlay={path: text.encode() for path, text in files.items()})
    assert compilation.project
    assert {one.code for one in compilation.diagnostics} == {"windows-name"}
    assert [one.message.split("`")[1] for one in compilation.diagnostics] == ["com1", "prn", "con", "con", "aux"]


@pytest.mark.parametrize("link", ["demo/secret.yaml", "demo/more", "other"])
def test_a_symbolic_link_is_never_followed(link, tmp_path):
    outside = write_files(tmp_path / "outside", {"secret.yaml": "hidden-words: [", "game.yaml": "hidden-words: ["})
    rules = write_game(tmp_path / "rules", TOPIC)
    (rules / link).symlink_to(outside / "secret.yaml" if link.endswith(".yaml") else outside)
    found = compile_rules(rules).diagnostics
    assert [one.code for one in found] == ["symbolic-link"]
    assert "hidden-words" not in repr(found)


@pytest.fixture
def misspelt(demo_rules, tmp_path, monkeypatch):
    files = {path.relative_to(demo_rules): path.read_text("utf-8") for path in demo_rules.rglob("*.yaml")}
    write_files(tmp_path / "rules", {k: v.replace("surface.factor", "surface.facter") for k, v in files.items()})
    monkeypatch.chdir(tmp_path)
    lines = (tmp_path / "rules/demo/falling.yaml").read_text("utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if "facter" in line)


def test_an_error_is_drawn_with_its_source_underlined(misspelt, cli):
    assert cli("check") == (
        1,
        "",
        "error[unknown-name]: the table `surfaces` has no column `facter`\n"
        f"  ┌─ rules/demo/falling.yaml:{misspelt}:54\n"
        f"{misspelt}│       raw: ceil(fall_heights.at(feet).base * surface.facter)\n"
        "  │                                                      ^^^^^^\n"
        "  = help: did you mean `factor`?\n",
    )


def test_errors_as_json_and_as_annotations(misspelt, cli):
    status, out, _ = cli("check", "--format", "json")
    assert status == 1
    assert json.loads(out)["diagnostics"] == [
        {
            "severity": "error",
            "code": "unknown-name",
            "message": "the table `surfaces` has no column `facter`",
            "file": "rules/demo/falling.yaml",
            "line": misspelt,
            "column": 54,
            "help": "did you mean `factor`?",
        }
    ]
    assert cli("check", "--format", "github")[1].startswith(f"::error file=rules/demo/falling.yaml,line={misspelt},")


def test_a_failed_build_writes_nothing(misspelt, cli, tmp_path):
    assert cli("build")[0] == 1
    assert not (tmp_path / "build").exists()


@pytest.mark.parametrize("format", ["text", "json", "github"])
def test_a_file_cannot_drive_the_terminal_or_the_ci_runner(format, cli, tmp_path):
    rules = write_game(tmp_path, 'title: T\n"\\n::stop-commands::x ##[error]y": 1\n')
    write_files(rules, {"demo/raw.yaml": "title: \x1b[2J\n"})
    _, out, err = cli("check", rules, "--format", format)
    assert "stop-commands" in out + err
    assert not re.search(r"\x1b|##\[|^\s*::(?!error file=)", out + err, re.MULTILINE)


def test_checking_stops_after_very_many_problems(tmp_path):
    rows = "".join(f"      - {{id: r{n}, name: R, cost: x}}\n" for n in range(600))
    table = f"    title: T\n    layout: grid\n    columns: {{cost: {{type: integer}}}}\n    rows:\n{rows}"
    topic = f"title: T\ntables:\n  things:\n{table}"
    codes = [one.code for one in compile_rules(write_game(tmp_path, topic)).diagnostics]
    assert (codes.count("bad-value"), codes.count("too-many-problems")) == (500, 1)


def test_each_code_has_an_entry_in_the_manual():
    """A code is the first argument of whatever makes a diagnostic."""
    makers = r"(?:Diagnostic|Slip|_slip|\.error|FormulaError|[pP]roblem|refuse|failure|fail)\(\s*"
    source = "\n".join(path.read_text("utf-8") for path in (ROOT / "generator").rglob("*.py"))
    made = set(re.findall(makers + r'"([a-z]+(?:-[a-z]+)*)",', source))
    made |= {code for path in BAD for code in re.findall(r"# expect ([\w-]+):", path.read_text("utf-8"))}
    listed = set(re.findall(r"^\| `([a-z-]+)` \|", (GUIDE / "errors.md").read_text("utf-8"), re.MULTILINE))
    assert len(made) > 30
    assert made - listed == set()
    assert {code for code in listed if f'"{code}"' not in source} == set()

import json
import shutil

import pytest

from rulebinder.cli.main import main
from support.games import GAME_FILE, ROOT, write_files
from support.language_server import language_server

TOPIC = "rules/demo/new.yaml"
KIN = "title: T\ntables:\n  kin:\n    title: Kin\n    rows:\n      - id: cat\n        name: Cat\n        "
FALL = "title: T\ncalculators:\n  fall:\n    title: F\n    outputs: {damage: 1}\n    examples:\n      - "
OTHER = "title: T\ntables:\n  kin: {title: K, columns: {legs: {type: integer}}, rows: [{id: a, name: A, legs: 2}]}"


@pytest.fixture
def project(tmp_path, demo_rules, monkeypatch):
    shutil.copytree(demo_rules, tmp_path / "rules")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="module")
def editor(tmp_path_factory, demo_rules):
    folder = tmp_path_factory.mktemp("editor") / "rules"  # a project may be called that too
    shutil.copytree(demo_rules, folder / "rules")
    write_files(folder / "rules", {"other/game.yaml": GAME_FILE, "other/kin.yaml": OTHER})
    assert main(["editor", str(folder / "rules")]) == 0
    with language_server(folder) as client:
        yield client


@pytest.mark.parametrize(
    ("file", "text", "offered", "not_offered"),
    [
        (TOPIC, "title: T\n‸", {"tables", "calculators", "procedures"}, {"licence", "package"}),
        ("rules/demo/a/game-master.yml", "title: T\n‸", {"tables"}, {"licence"}),
        ("rules/unheard-of/new.yaml", "title: T\n‸", {"tables"}, {"licence"}),
        ("rules/demo/game.yaml", "title: T\n‸", {"licence", "accent"}, {"tables"}),
        ("rules/project.yaml", "title: T\n‸", {"package", "site_url"}, {"tables"}),
        (TOPIC, f"{KIN}‸", {"knacks", "extra", "aliases"}, {"total", "factor", "legs"}),
        ("rules/other/kin.yaml", f"{KIN}‸", {"legs"}, {"knacks"}),
        (TOPIC, f"{KIN}knacks:\n          - ‸", {"nimble", "winged"}, {"stone"}),
        (TOPIC, f"{KIN}knacks: [nimble, t‸]", {"tough"}, {"stone"}),
        (TOPIC, f"{KIN}knacks:\n          - row: ‸", {"afraid"}, {"stone"}),
        (TOPIC, f"{KIN}extra:\n          from:\n            - ‸", {"nimble"}, {"stone"}),
        (TOPIC, "title: T\ntables:\n  surfaces:\n    rows:\n      - {id: a, name: A, f‸}", {"factor"}, {"feet"}),
        (TOPIC, "title: T\ntables:\n  new:\n    columns:\n      a:\n        type: ‸", {"integer", "range"}, {"kin"}),
        (TOPIC, "title: T\ntables:\n  new:\n    columns:\n      a:\n        table: ‸", {"surfaces", "kin"}, {"fall"}),
        (TOPIC, f"{FALL}given:\n          ‸", {"feet", "surface", "braced"}, {"damage"}),
        (TOPIC, f"{FALL}given: {{surface: ‸}}", {"stone", "water"}, {"nimble"}),
    ],
)
def test_the_editor_completes(editor, file, text, offered, not_offered):
    completions = editor.completions(file, text).keys()
    assert offered <= completions
    assert not not_offered & completions


def test_completions_are_described(editor):
    assert "The topic's tables" in editor.completions(TOPIC, "title: T\n‸")["tables"]
    assert "The heading that readers see" in editor.completions(TOPIC, "text: T\n‸")["title"]
    assert "a pick from `knacks`" in editor.completions(TOPIC, f"{KIN}‸")["extra"]


def test_a_wrong_key_is_marked_but_a_row_newer_than_the_schema_is_not(editor):
    texts = {
        "rules/demo/a.yaml": "title: T\ntabels: {}",
        "rules/demo/b.yaml": f"{KIN}knacks: [brand-new]\n        more: 1",
    }
    [(file, [problem])] = editor.problems(texts).items()
    assert file == "rules/demo/a.yaml"
    assert "tabels" in problem


def test_this_repository_is_set_up_and_none_of_its_rules_is_marked():
    with language_server(ROOT) as editor:
        assert editor.problems({path: path.read_text(encoding="utf-8") for path in ROOT.glob("rules/**/*.yaml")}) == {}
        assert "tables" in editor.completions(TOPIC, "title: T\n‸")


def test_other_settings_stay_and_a_deleted_game_leaves(project, cli):
    own = {"editor.rulers": [80], "yaml.schemas": {"./mine.json": "mine.yaml"}}
    write_files(project, {".vscode/settings.json": "\ufeff" + json.dumps(own), "rules/other/game.yaml": GAME_FILE})
    assert cli("editor")[0] == 0
    assert (project / ".vscode/rulebinder/games/other.schema.json").exists()
    shutil.rmtree(project / "rules/other")
    assert cli("editor")[0] == 0
    settings = json.loads((project / ".vscode/settings.json").read_bytes())
    assert settings["editor.rulers"] == [80]
    assert settings["yaml.schemas"].pop("./mine.json") == "mine.yaml"
    assert all((project / schema).is_file() for schema in settings["yaml.schemas"])
    assert [path.name for path in project.glob(".vscode/rulebinder/games/*")] == ["demo.schema.json"]


@pytest.mark.parametrize("settings", [b'// mine\n{"a": 1}', b'{"a": "\xe9"}', b"[]", b'{"yaml.schemas": 3}'])
def test_settings_that_cannot_be_written_back_are_left_alone(project, cli, settings):
    write_files(project, {".vscode/settings.json": settings})
    status, out, _ = cli("editor")
    assert status == 0
    assert "./.vscode/rulebinder/games/demo.schema.json" in json.loads(out.partition('"yaml.schemas": ')[2])
    assert (project / ".vscode/settings.json").read_bytes() == settings


@pytest.mark.parametrize("command", ["editor", "surface"])
def test_without_rules_of_ones_own_nothing_is_written(tmp_path, monkeypatch, cli, command):
    monkeypatch.chdir(tmp_path)
    assert cli(command)[0] == 2
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("command", "link"), [("editor", ".vscode"), ("surface", "surface.txt")])
def test_a_link_is_not_followed(project, cli, command, link):
    (project / "elsewhere").mkdir()
    (project / link).symlink_to("elsewhere")
    assert "is a symbolic link" in cli(command)[2]
    assert list((project / "elsewhere").iterdir()) == []


def test_the_rules_may_be_named_from_within(project, cli, monkeypatch):
    monkeypatch.chdir(project / "rules/demo")
    assert cli("editor", "..")[0] == 0
    assert '"rules/project.' in (project / ".vscode/settings.json").read_text()

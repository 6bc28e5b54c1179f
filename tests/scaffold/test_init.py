import json
import subprocess
import zipfile
from importlib.metadata import PathDistribution
from pathlib import Path

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.scaffold.origin import requirement_files
from support.games import write_files
from support.git import commit, git


def contents(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_the_project_is_sound_and_its_editor_is_set_up(new_project, cli):
    assert compile_rules(new_project / "rules").diagnostics == ()
    commit(new_project)
    assert cli("editor", new_project / "rules")[0] == 0
    assert cli("build", new_project / "rules", "--out", new_project / "build", "--only", "python")[0] == 0
    assert (new_project / "build/python/our_table_rules/sample.py").exists()
    assert git(new_project, "status", "--porcelain") == ""


def test_installed_from_a_wheel_it_makes_the_same_project(started, runner, tmp_path):
    subprocess.run(["rulebinder", "init", "our-table"], cwd=tmp_path, env=runner, check=True)
    assert {Path(".gitignore"), Path(".github/workflows/pages.yml")} < contents(started).keys()
    assert contents(tmp_path / "our-table") == contents(started)


@pytest.mark.parametrize(
    ("name", "title", "package"),
    [
        ("House Rules", "House Rules", "house_rules"),
        ("rules", "Rules", "my_rules"),
        ("tabletop", "Tabletop", "my_tabletop_rules"),
        ("13th-age", "13th Age", "my_13th_age_rules"),
        ("Ödön's #1 [x] %PACKAGE%", "Ödön's 1 X PACKAGE", "odons_1_x_package_rules"),
        ("null", "Null", "null_rules"),
        ("___", "My Rules", "my_rules"),
        ("a" * 100, "A" + "a" * 99, "a" * 40 + "_rules"),
    ],
)
def test_any_folder_gives_a_title_and_a_package(tmp_path, cli, name, title, package):
    assert cli("init", tmp_path / "deep" / name)[0] == 0
    project = compile_rules(tmp_path / "deep" / name / "rules").require()
    assert (project.title, project.package) == (title, package)


@pytest.mark.parametrize("there", ["README.md", "rules/ours/game.yaml", ".vscode/settings.json", ".github"])
def test_nothing_is_overwritten_and_nothing_is_half_made(tmp_path, cli, there):
    before = contents(write_files(tmp_path, {there: "mine"}))
    status, _, err = cli("init", tmp_path)
    assert status == 1
    assert "would-overwrite" in err
    assert contents(tmp_path) == before


@pytest.mark.parametrize(("link", "target"), [(".github", "elsewhere"), ("README.md", "elsewhere/missing")])
def test_nothing_is_written_through_a_link(tmp_path, cli, link, target):
    for name in ("new", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "new" / link).symlink_to(tmp_path / target)
    assert cli("init", tmp_path / "new")[0] == 1
    assert contents(tmp_path / "elsewhere") == {}


def test_other_files_may_be_there_but_the_folder_may_not_be_a_file(tmp_path, cli, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"LICENSE": "mine"}))
    assert cli("init", "LICENSE")[0] == cli("init", "LICENSE/inside")[0] == 1
    assert cli("init", ".")[0] == 0
    assert Path("LICENSE").read_text() == "mine"


def test_a_failure_midway_leaves_nothing(tmp_path, cli, monkeypatch):
    def as_bytes(content):
        if "workflow_dispatch" in content:
            raise OSError(28, "No space left on device")
        return content.encode()

    monkeypatch.setattr("rulebinder.scaffold.writing.as_bytes", as_bytes)
    assert "No space left" in cli("init", tmp_path / "a/b")[2]
    assert contents(tmp_path) == {}


GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc123", "requested_revision": "main"}}
WHEEL = "./vendor/rulebinder-1.2.0-py3-none-any.whl"


@pytest.mark.parametrize(
    ("origin", "requirement"),
    [
        ({"url": "https://example.org/r.git", **GIT}, "rulebinder @ git+https://example.org/r.git@abc123"),
        (
            {"url": "https://example.org/r.whl", "archive_info": {"hashes": {"sha256": "ff"}}},
            "rulebinder @ https://example.org/r.whl#sha256=ff",
        ),
        ({"url": "https://name:word@example.org/r.git", **GIT}, WHEEL),
        ({"url": "ssh://git@example.org/r.git", **GIT}, WHEEL),
        ({"url": "file:///somewhere/r", "dir_info": {}}, WHEEL),
        ({}, WHEEL),
    ],
)
def test_workflows_get_rulebinder_from_where_this_copy_came(tmp_path, origin, requirement):
    write_files(tmp_path, {"METADATA": "Name: rulebinder\nVersion: 1.2.0\n", "direct_url.json": json.dumps(origin)})
    files = requirement_files(PathDistribution(tmp_path))
    assert [line for line in files["requirements.txt"].splitlines() if not line.startswith("#")] == [requirement]
    assert (WHEEL.removeprefix("./") in files) == (requirement == WHEEL)


def test_the_copy_has_its_licence_and_none_of_the_games_that_ship(started):
    with zipfile.ZipFile(next(started.glob("vendor/*.whl"))) as wheel:
        names = wheel.namelist()
    assert any(name.endswith("/LICENSE") for name in names)
    assert [name for name in names if name.endswith("game.yaml")] == [
        "rulebinder/scaffold/template/rules/sample/game.yaml"
    ]

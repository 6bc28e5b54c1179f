"""`rulebinder build`."""

import os
import re
import select
import shutil
import subprocess
import sys

import pytest


def tops(files):
    return {path.partition("/")[0] for path in files} - {".rulebinder-build.json", ".rulebinder-lock"}


def test_rules_alone_give_every_output_and_no_noise(project):
    result = project.run("rulebinder", "build")
    assert (result.returncode, result.stderr, len(result.stdout.splitlines())) == (0, "", 1)
    files = project.files()
    assert tops(files) == {"python", "js", "json", "site", "docs", "mkdocs.yml"}
    assert b'href="demo/"' in files["site/index.html"]
    assert files["site/assets/rulebinder/games/demo.js"] == files["js/demo.js"]
    assert not [path for path in files if "lunr" in path or path.startswith("site/search/")]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
@pytest.mark.parametrize("command", ["check", "build"])
def test_a_terminal_is_shown_work_that_takes_over_a_second(project, command):
    """The work is held up until the terminal has shown it."""
    code = (
        "import sys; from rulebinder import compiler; from rulebinder.cli.main import main; real = compiler.check_game;"
        "compiler.check_game = lambda *given: (sys.stdin.read(), real(*given))[1]; sys.exit(main())"
    )
    ours, terminal = os.openpty()
    options = {"cwd": project.root, "stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": terminal}
    with subprocess.Popen([sys.executable, "-c", code, command], **options) as process:
        os.close(terminal)
        shown = b""
        while b"Checking demo" not in shown:
            assert select.select([ours], [], [], 60)[0]
            shown += os.read(ours, 1000)
        printed, _ = process.communicate()
    os.close(ours)
    assert process.returncode == 0
    assert b"Checking" not in printed


def test_a_page_does_not_grow_with_the_number_of_games_and_topics(new_project):
    sizes = []
    for games, topics in ((7, 30), (14, 60)):
        project = new_project()
        for number in range(10, 10 + games):
            project.write(f"rules/game-{number}/game.yaml", "format: 1\ntitle: A game\n")
        for number in range(10, 10 + topics):
            project.write(f"rules/demo/topic-{number}.yaml", "title: A topic\n")
        assert project.build("--only", "site") == 0
        sizes.append([len(project.read(f"build/site/{page}/index.html")) for page in ("demo/topic-20", "game-10")])
    assert sizes[0] == sizes[1]


def test_only_writes_what_is_asked_and_leaves_the_rest(project):
    assert project.build("--only", "json,js") == 0
    before = project.files()
    assert tops(before) == {"js", "json"}
    project.set_stone_factor(4)
    assert project.build("--only", "json") == 0
    after = project.files()
    assert {path for path in before if before[path] != after[path]} == {".rulebinder-build.json", "json/demo.json"}


def test_an_unknown_output_is_a_wrong_call(project, capsys):
    with pytest.raises(SystemExit, match="2"):
        project.build("--only", "pyton")
    assert "did you mean `python`?" in capsys.readouterr().err


def test_removing_a_games_folder_removes_it_from_every_output(project):
    project.add_game("zanzibar", "Zanzibar")
    assert project.build() == 0
    assert tops(path for path in project.files() if "zanzibar" in path) == {"python", "js", "json", "site", "docs"}
    shutil.rmtree(project.root / "rules/zanzibar")
    assert project.build() == 0
    assert not list(project.root.rglob("*zanzibar*"))
    assert not [path for path, content in project.files().items() if b"zanzibar" in content.lower()]


@pytest.mark.parametrize(("path", "text"), [("rules/demo/bad.yaml", "title: ["), ("site/a.md", "[b](b.md)")])
def test_a_failed_build_leaves_the_last_good_one(project, path, text):
    assert project.build() == 0
    before = project.files()
    project.set_stone_factor(4)
    project.write(path, text)
    assert project.build() == 1
    assert project.files() == before


@pytest.mark.parametrize("out", [".", "rules", "rules/demo/out", "site", "site/out"])
@pytest.mark.parametrize("own", [{}, {"site/index.md": "# Mine\n", "mkdocs.yml": "site_name: Ours\n"}])
def test_output_is_never_mixed_with_the_sources(project, capsys, out, own):
    for path, text in own.items():
        project.write(path, text)
    before = project.files(".")
    assert project.build(out=out) == 1
    assert "error[output-overlap]" in capsys.readouterr().err
    assert project.files(".") == before


def test_two_builds_give_the_same_bytes(new_project):
    builds = []
    for seed, locale, zone, epoch in [("1", "C", "Asia/Tokyo", "400000000"), ("2", "C.UTF-8", "UTC", "1900000000")]:
        project = new_project()
        project.add_game("other", "Œuvre à l’Est")
        project.write("rules/project.yaml", "site_url: https://example.org/rules/\n")
        project.write("site/notes/one.md", "# Één\n")
        environment = {"PYTHONHASHSEED": seed, "LC_ALL": locale, "TZ": zone, "SOURCE_DATE_EPOCH": epoch}
        result = project.run("rulebinder", "build", "--out", f"out-{seed}", PYTHONUTF8="0", **environment)
        assert result.returncode == 0, result.stderr
        builds.append(project.files(f"out-{seed}"))
    assert builds[0].keys() == builds[1].keys()
    assert [path for path in builds[0] if builds[0][path] != builds[1][path]] == []
    assert b"<loc>https://example.org/rules/demo/falling/</loc>" in builds[0]["site/sitemap.xml"]


def test_a_title_stays_text(project):
    project.write("rules/project.yaml", 'title: "<img src=x> & {{ co }}"\n')
    project.add_game("demo", '"<img src=y> [a](javascript:b)\\n\\n# c"')
    assert project.build() == 0
    for path, content in project.files("build/site").items():
        if path.endswith(".html"):
            assert not re.search(rb'<img src=[xy]|href="javascript:b', content), path

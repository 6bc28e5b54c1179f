"""`rulebinder build`, and the other programs that can build the same site."""

import gzip
import os
import re
import select
import shutil
import subprocess
import sys

import pytest
import yaml

CONFIG = "site_name: Ours\ndocs_dir: site\nsite_dir: build/mkdocs\ntheme: material\nplugins: [rulebinder]\n"


def tops(files):
    return {path.partition("/")[0] for path in files} - {".rulebinder-build.json"}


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
@pytest.mark.parametrize("own", [{}, {"site/index.md": "# Mine\n", "mkdocs.yml": CONFIG}])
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


def test_own_pages_join_the_navigation_in_the_order_of_their_index(project):
    project.write("site/index.md", "\ufeff# Our table\r\n\r\nWelcome, friends.\r\n")
    project.write("site/house/index.md", "# House rules\n\n[Z](zeal.md), [A](armour.md)\n")
    for name in ("armour", "bows", "zeal"):
        project.write(f"site/house/{name}.md", f"# On {name}\n")
    assert project.build() == 0
    assert "Welcome, friends." in project.read("build/site/index.html")
    *_, house, last = yaml.safe_load(project.read("build/mkdocs.yml"))["nav"]
    assert [next(iter(entry)) for entry in house["House rules"]] == ["House rules", "On zeal", "On armour", "On bows"]
    assert last == {"Downloads": "downloads/index.md"}


def test_the_projects_settings_are_laid_over_ours(project, monkeypatch):
    monkeypatch.setenv("OWNER", "The Tuesday group")
    project.write("site/mine.css", "/* as written */")
    project.write("site/about.md", "!!! note\n    Shout\n")
    project.write("theme/main.html", '{% extends "base.html" %}{% block announce %}Game night{% endblock %}')
    project.write("loud.py", "def on_page_markdown(markdown, **_):\n    return markdown.replace('Shout', 'SHOUT')\n")
    project.write("base.yml", "copyright: !ENV OWNER\n")
    project.write(
        "mkdocs.yml",
        "INHERIT: base.yml\nsite_name: Ours\ntheme: {name: material, custom_dir: theme}\nextra_css: [mine.css]\n"
        "markdown_extensions: [admonition]\nhooks: [loud.py]\nnav: [index.md, Who we are: about.md]\n",
    )
    assert project.build() == 0
    page = project.read("build/site/about/index.html")
    wanted = ["Who we are - Ours", "The Tuesday group", "Game night", "SHOUT", "admonition", "mine.css", "site.css"]
    assert [text for text in wanted if text not in page] == []
    assert project.read("build/site/mine.css") == "/* as written */"
    assert str(project.root) not in project.read("build/mkdocs.yml")


@pytest.mark.parametrize(
    ("path", "content", "code", "place"),
    [
        ("site/a.md", "# A\n\nSee [b](b.md).\n", "site-page", "a.md:3:9"),
        ("site/a.md", "# A\n\nSee [b](#b).\n", "site-page", "a.md:3:9"),
        ("site/a.md", b"# A\ncaf\xe9\n", "site-page", "a.md:2"),
        ("site/demo/falling.md", "# Mine\n", "site-clash", "falling.md"),
        ("site/demo.md", "# Mine\n", "site-clash", "demo.md"),
        ("site/downloads.md", "# Mine\n", "site-clash", "downloads.md"),
        ("mkdocs.yml", "site_name: a\n  b: c\n", "site-config", "mkdocs.yml:2"),
        ("mkdocs.yml", "- a\n", "site-config", "mkdocs.yml"),
        ("mkdocs.yml", "site_nmae: a\n", "site-config", "site_nmae"),
        ("mkdocs.yml", "nav: 3\n", "site-config", "`nav`"),
        ("mkdocs.yml", "nav: [absent.md]\n", "site-config", "absent.md"),
        ("mkdocs.yml", "plugins: [absent]\n", "site-config", "absent"),
        ("mkdocs.yml", "docs_dir: ..\n", "site-config", "docs_dir"),
        ("mkdocs.yml", "INHERIT: mkdocs.yml\n", "site-config", "inherited"),
        ("mkdocs.yml", "use_directory_urls: false\n", "site-config", "use_directory_urls"),
    ],
)
def test_a_mistake_in_the_site_is_explained(project, capsys, path, content, code, place):
    project.write(path, content)
    assert project.build() == 1
    complaint = capsys.readouterr().err
    assert f"error[{code}]" in complaint
    assert place in complaint
    assert not (project.root / "build").exists()


@pytest.mark.parametrize(("link", "target"), [("site", ""), ("site/folder", ""), ("site/a.md", "a.md")])
def test_a_link_among_the_pages_is_not_followed(project, tmp_path, capsys, link, target):
    (tmp_path / "a.md").write_text("# Private\n")
    (project.root / link).parent.mkdir(exist_ok=True)
    (project.root / link).symlink_to(tmp_path / target)
    assert project.build() == 1
    assert "error[site-link]" in capsys.readouterr().err


def test_a_title_stays_text(project):
    project.write("rules/project.yaml", 'title: "<img src=x> & {{ co }}"\n')
    project.add_game("demo", '"<img src=y> [a](javascript:b)\\n\\n# c"')
    assert project.build() == 0
    for path, content in project.files("build/site").items():
        if path.endswith(".html"):
            assert not re.search(rb'<img src=[xy]|href="javascript:b', content), path


def test_plain_mkdocs_builds_the_same_site(project):
    project.write("mkdocs.yml", CONFIG)
    project.write("site/index.md", "# Our table\n")
    project.write("site/about.md", "# About\n")
    result = project.run("mkdocs", "build", "--strict")
    assert result.returncode == 0, result.stderr
    assert project.build("--only", "site") == 0
    theirs, ours = project.files("build/mkdocs"), project.files("build/site")
    assert [path for path in ours if ours[path] != theirs.get(path)] == []
    assert theirs.keys() - ours.keys() == {"sitemap.xml.gz"}
    assert project.files("site").keys() == {"index.md", "about.md"}

    project.set_stone_factor("three")
    result = project.run("mkdocs", "build")
    assert result.returncode == 1
    assert "falling.yaml:8" in result.stderr
    assert "Traceback" not in result.stderr
    assert project.files("build/mkdocs") == theirs


def test_mkdocs_alone_makes_the_same_of_the_shipped_pages(project, shipped_build):
    """Our own build takes the games' pages past the Markdown parser."""
    shutil.copytree(shipped_build / "docs", project.root / "docs")
    shutil.copy(shipped_build / "mkdocs.yml", project.root)
    project.write("alone.yml", "INHERIT: mkdocs.yml\nplugins: []\n")
    result = project.run("mkdocs", "build", "--strict", "--config-file", "alone.yml")
    assert result.returncode == 0, result.stderr
    pages = {path: content for path, content in project.files("site").items() if path.endswith(".html")}
    assert len(pages) > 30
    assert [path for path, content in pages.items() if content != (shipped_build / "site" / path).read_bytes()] == []


def test_own_pages_may_link_to_rows_that_exist(project, capsys):
    project.write(
        "site/a.md", "[Water](demo/falling/index.md#surfaces-water)\n\n[Ice](demo/falling/index.md#surfaces-ice)"
    )
    assert project.build() == 1
    assert re.findall(r"a\.md:(\d)", capsys.readouterr().err) == ["3"]


def test_zensical_builds_the_shipped_pages(project, shipped_build):
    shutil.copytree(shipped_build / "docs", project.root / "docs")
    shutil.copy(shipped_build / "mkdocs.yml", project.root)
    result = project.run("zensical", "build", "--strict")
    assert result.returncode == 0, result.stdout + result.stderr
    site = shipped_build / "site"
    assert {path.relative_to(site).as_posix() for path in site.rglob("*.html")} <= project.files("site").keys()


def test_every_page_of_the_manual_is_in_the_navigation(shipped_build):
    navigation = yaml.safe_load((shipped_build / "mkdocs.yml").read_bytes())["nav"]
    [manual] = [entry["Manual"] for entry in navigation if "Manual" in entry]
    listed = {path for entry in manual for path in entry.values()}
    assert listed == {f"guide/{path.name}" for path in (shipped_build / "docs/guide").glob("*.md")}


def test_our_script_and_style_weigh_at_most_30_kb(shipped_site):
    ours = shipped_site / "assets/rulebinder"
    games = set((ours / "games").glob("*.js"))
    files = [path for path in ours.rglob("*") if path.suffix in (".js", ".css") and path not in games]
    weights = {path.relative_to(ours).as_posix(): len(gzip.compress(path.read_bytes())) for path in files}
    assert {"site.js", "site.css", "offline/register.js"} <= weights.keys()
    assert sum(weights.values()) <= 30_000, weights

"""A project's own pages and settings, and the other programs that can build the same site."""

import re
import shutil

import pytest
import yaml

from support.games import ROOT

CONFIG = "site_name: Ours\ndocs_dir: site\nsite_dir: build/mkdocs\ntheme: material\nplugins: [rulebinder]\n"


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
        ("site/a.md", "# A\n\n![A map](map.png)\n", "site-page", "a.md:3:10"),
        ("site/a/b.md", "# B\n\n[Fine](#b) and [not](../index.md#b)\n", "site-page", "b.md:3:22"),
        ("site/a.md", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "site-page", "a.md"),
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_page_reads_the_same_however_it_was_saved(project, encoding):
    project.write("site/a.md", "# The café\r\n\r\nAn ale costs £2 — don’t haggle.\r\n".encode(encoding))
    assert project.build("--only", "site") == 0
    assert "An ale costs £2 — don’t haggle." in project.read("build/site/a/index.html")


def test_a_hooks_warning_is_put_down_to_the_page_that_was_being_read(project, capsys):
    project.write("site/a.md", "# A\n\nTODO\n")
    project.write("mkdocs.yml", "site_name: Ours\nhooks: [todo.py]\n")
    project.write(
        "todo.py",
        "import logging\ndef on_page_markdown(markdown, **_):\n"
        "    if 'TODO' in markdown: logging.getLogger('mkdocs.plugins.todo').warning('Unfinished')\n",
    )
    assert project.build() == 1
    assert re.search(r"error\[site-page\]: Unfinished\n.*a\.md", capsys.readouterr().err)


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
    shutil.copytree(ROOT / "examples", project.root / "examples")  # the manual's own settings show files from there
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

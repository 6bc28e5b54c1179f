"""After an edit, the preview draws each file when it is asked for, just as a whole build would."""

import shutil

import pytest

from rulebinder.output import as_bytes
from rulebinder.website.preview import Preview
from rulebinder.website.preview.draft import Draft
from support.games import ROOT, write_files


@pytest.fixture
def project(tmp_path):
    for game in ("delve", "delve-house-rules", "delve-es"):
        shutil.copytree(ROOT / "examples" / game, tmp_path / "rules" / game)
    shutil.copy(ROOT / "examples/cookbook/bestiary.yaml", tmp_path / "rules/delve")
    write_files(tmp_path, {"site/about.md": "# About\n\n[A pike](delve/fights/index.md#weapons-pike)\n"})
    return tmp_path


def edit(project, old, new):
    file = project / "rules/delve/fights.yaml"
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def test_it_is_the_site_that_a_whole_build_gives(project):
    preview = Preview(project / "rules", project / "first")
    preview.build(str)
    edit(project, "name: Pike, damage: d10", "name: Long pike, damage: d12")
    edit(project, "title: Fights", "title: Brawls")
    draft, _ = preview.build(str)
    whole, _ = Preview(project / "rules", project / "second").build(str)
    assert isinstance(draft, Draft)
    assert b"Long pike" in draft["delve/fights/index.html"]
    assert [path for path, content in whole.items() if draft[path] != as_bytes(content)] == []


def test_a_link_that_an_edit_breaks_is_still_found(project):
    preview = Preview(project / "rules", project / "scratch")
    preview.build(str)
    edit(project, "id: pike", "id: spear")
    shutil.rmtree(project / "rules/delve-house-rules")
    site, problems = preview.build(str)
    assert (site, [problem.span.file.endswith("about.md") for problem in problems]) == (None, [True])

import shutil

import pytest

from support.git import commit, git

BASE = {("changed", "fall_heights/high"): [("base", "30", "35")]}


@pytest.fixture
def repository(desk):
    commit(desk.root)
    desk.edit("base: 30", "base: 35")
    commit(desk.root)
    return desk


@pytest.mark.parametrize(
    ("old", "new"),
    [("HEAD~1", "HEAD"), ("main^", "rules"), ("HEAD~1", "."), ("HEAD:old", "main:rules/"), ("old", "HEAD:./rules")],
)
def test_revisions_and_folders_mix(repository, old, new):
    assert repository.changes(old=old, new=new) == BASE
    assert git(repository.root, "status", "--porcelain", "--ignored") == ""


def test_the_rules_may_lie_anywhere_in_the_repository(repository, monkeypatch):
    assert repository.cli("diff", "HEAD~1", "HEAD", "--rules", "old")[1] == "No changes.\n"
    monkeypatch.chdir(repository.root / "rules")
    assert repository.changes(old="HEAD~1:.", new=".") == BASE
    monkeypatch.chdir(repository.root / "rules/demo")
    assert repository.changes(old="HEAD~1:..", new="..") == BASE
    assert repository.changes(old="HEAD~1:../../old", new="..") == BASE


def test_a_revision_from_before_the_rules_has_no_games(repository):
    shutil.rmtree(repository.root / "rules")
    commit(repository.root)
    assert repository.changes(old="HEAD", new="HEAD~1") == {("added", ""): []}
    assert repository.cli("diff", "HEAD", "HEAD")[0] == repository.cli("diff", "HEAD~1:ruls", "old")[0] == 2


@pytest.mark.parametrize("name", ["nowhere", "", "HEAD~9", "-1", "a" * 5_000, "rules/demo/game.yaml"])
def test_an_unknown_version_is_a_wrong_call(repository, name):
    status, _, err = repository.cli("diff", name, "HEAD")
    assert status == 2
    assert "neither a folder nor a revision" in err


def test_a_folder_cannot_pass_for_a_revision(repository):
    shutil.copytree(repository.root / "rules", repository.root / "main")
    status, _, err = repository.cli("diff", "main", "rules")
    assert status == 2
    assert "`./main` or `main~0`" in err
    assert repository.changes(old="./main") == repository.changes(old="main~0") == {}


@pytest.mark.parametrize(("link", "target"), [("demo/more.yaml", "demo/heroes.yaml"), ("other", "demo"), ("", "")])
def test_a_committed_link_is_never_followed(repository, link, target):
    if not link:
        shutil.rmtree(repository.root / "rules")
    (repository.root / "rules" / link).symlink_to(repository.root / "old" / target)
    commit(repository.root)
    status, out, err = repository.cli("diff", "HEAD~1", "HEAD")
    assert (status, out) == (1, "")
    assert "error[symbolic-link]" in err


def test_an_error_names_its_revision_and_other_files_are_passed_over(repository):
    for name in ("notes.txt", ".draft.yaml", "~lock.yaml"):
        (repository.root / "rules/demo" / name).write_text("[")
    commit(repository.root)
    assert repository.changes(old="HEAD~1", new="HEAD") == {}
    repository.edit("base: 35", "base: much")
    commit(repository.root)
    assert "HEAD:rules/demo/falling.yaml:" in repository.cli("diff", "HEAD~1", "HEAD")[2]


def test_a_committed_file_past_the_limit_is_refused(repository, monkeypatch):
    monkeypatch.setattr("rulebinder.limits.FILE_BYTES", 500)
    assert "error[limit]" in repository.cli("diff", "HEAD~1", "HEAD")[2]


def test_folders_need_no_git(desk, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert desk.changes() == {}

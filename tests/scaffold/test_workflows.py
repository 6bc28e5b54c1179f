import re
import shlex
import subprocess

import pytest
import yaml

from support.games import ROOT, find_program
from support.git import commit, git
from support.workflows import Job, read_workflow

AXE = "{id: axe, name: Axe, damage: 5,"


@pytest.fixture(params=["this repository", "a new project"])
def workflows(request, started):
    found = sorted((ROOT if request.param == "this repository" else started).glob(".github/workflows/*.yml"))
    assert found
    return found


def test_actionlint_passes(workflows):
    program = find_program("actionlint", "install it from conda-forge or with `go install`, as .ci/run does")
    done = subprocess.run([program, *workflows], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_fork_gets_nothing_to_misuse(workflows):
    for path in workflows:
        workflow = read_workflow(path)
        events = [workflow["on"]] if isinstance(workflow["on"], str) else list(workflow["on"])
        assert set(events) <= {"pull_request", "push", "workflow_dispatch"}
        assert "secrets." not in path.read_text(encoding="utf-8")
        for job in workflow["jobs"].values():
            if "write" in job.get("permissions", workflow["permissions"]).values():
                assert "pull_request" not in events
                assert [step["uses"].partition("@")[0] for step in job["steps"]] == ["actions/deploy-pages"]
            for step in job["steps"]:
                assert "${{" not in step.get("run", "")
                if step.get("uses", "").startswith("actions/checkout@"):
                    assert step["with"]["persist-credentials"] == "false"


def test_this_repository_differs_from_a_new_project_only_in_where_it_gets_rulebinder(started):
    for path in started.glob(".github/*/*"):
        theirs = path.read_text(encoding="utf-8").replace("-r requirements.txt", "-c constraints.txt -e .")
        assert (ROOT / path.relative_to(started)).read_text(encoding="utf-8") == theirs
    assert {"run": ".ci/run"} in Job(ROOT, "ci.yml", "test").steps


def edit(project, old, new):
    file = project / "rules/sample/combat.yaml"
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


@pytest.fixture
def review(new_project, runner, tmp_path, cli):
    """Proposes an edit while main moves on, and runs the workflow on their merge, as GitHub does."""
    cli("surface", new_project / "rules")

    def run(old, new):
        commit(new_project)
        git(new_project, "switch", "--create", "proposal")
        edit(new_project, old, new)
        commit(new_project)
        git(new_project, "switch", "main")
        edit(new_project, "title: Combat", "title: Fighting")
        commit(new_project)
        git(new_project, "merge", "--no-ff", "--no-edit", "proposal")
        return Job(new_project, "rules.yml", "review").run(tmp_path / "run", runner)

    return run


def test_a_new_row_passes_with_a_summary_and_a_preview(review):
    run = review(AXE, f"{{id: pike, name: Pike, damage: 3, cost: 9}}\n      - {AXE}")
    assert run.failed == [], run.log
    assert run.summary.startswith("1 row added.\n")
    assert "Pike" in (run.uploaded / "sample/combat/index.html").read_text(encoding="utf-8")


def test_a_slip_is_marked_on_its_line(review, new_project):
    run = review("damage: 5", "damage: five")
    lines = (new_project / "rules/sample/combat.yaml").read_text().split("\n")
    line = next(number for number, text in enumerate(lines, 1) if "five" in text)
    assert (run.failed, run.uploaded) == (["Check the rules"], None)
    assert f"::error file=rules/sample/combat.yaml,line={line}," in run.log
    assert "cannot be compared" in run.summary


def test_a_broken_example_fails_and_is_still_described(review):
    run = review("Sword, damage: 4", "Sword, damage: 6")
    assert run.failed == ["Check the rules"]
    assert "Damage: `4` → `6`" in run.summary


def test_a_lost_id_fails_even_if_it_was_never_recorded(review, new_project):
    edit(new_project, "id: axe,", "id: hatchet, formerly: [axe],")
    run = review("id: hatchet,", "id: chopper,")
    assert run.failed == ["Check that no public name has gone"]
    assert re.search(r"title=surface-removed::\S*: the row `sample/weapons/hatchet`", run.log)


def test_mending_a_broken_main_passes(review, new_project):
    edit(new_project, "damage: 5", "damage: five")
    assert review("damage: five", "damage: 5").failed == []


def test_publishing_keeps_the_addresses_that_the_project_sets(new_project, runner, tmp_path):
    (new_project / "rules/project.yaml").unlink()
    (new_project / "rules/project.yml").write_text("site_url: https://example.org/ours")
    commit(new_project)
    run = Job(new_project, "pages.yml", "build").run(tmp_path / "run", runner)
    assert run.failed == [], run.log
    assert "https://example.org/ours/sample/" in (run.uploaded / "sitemap.xml").read_text()


def test_the_pre_commit_hook_checks_the_rules(new_project, cli, monkeypatch):
    [hook] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    program, *words = [*shlex.split(hook["entry"]), *hook["args"]]
    monkeypatch.chdir(new_project)
    assert (program, hook["pass_filenames"], cli(*words)[0]) == ("rulebinder", False, 0)
    edit(new_project, "damage: 5", "damage: five")
    assert cli(*words)[0] == 1

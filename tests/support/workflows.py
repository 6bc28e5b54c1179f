"""Runs the shell steps of a GitHub workflow as a runner would. Of its actions, only checkout and uploads are played."""

import subprocess
from dataclasses import dataclass, field

import yaml

from support.git import git

SERVER, REPOSITORY, SITE = "https://github.com", "YOU/our-table", "https://you.github.io/our-table"
_EXPRESSIONS = {"${{ steps.pages.outputs.base_url }}": SITE}
_EVEN_AFTER_A_FAILURE = "${{ !cancelled() && steps.install.outcome == 'success' }}"


def read_workflow(path):
    return yaml.load(path.read_bytes(), yaml.BaseLoader)


@dataclass
class Run:
    failed: list = field(default_factory=list)
    log: str = ""
    summary: str = ""
    uploaded: object = None


class Job:
    def __init__(self, repository, workflow, name):
        self.repository = repository
        self.steps = read_workflow(repository / ".github/workflows" / workflow)["jobs"][name]["steps"]

    def step(self, name):
        return next(step for step in self.steps if step.get("name") == name)

    def run(self, folder, variables, origin=None):
        """`variables` are those of a machine that has Rulebinder already, so the step that installs it is left out."""
        folder.mkdir()
        run, workspace, summary = Run(), folder / "workspace", folder / "summary.md"
        summary.touch()
        given = {"GITHUB_STEP_SUMMARY": str(summary), "GITHUB_SERVER_URL": SERVER, "GITHUB_REPOSITORY": REPOSITORY}
        for step in self.steps:
            assert step.get("if") in (None, _EVEN_AFTER_A_FAILURE)
            action, options = step.get("uses", ""), step.get("with", {})
            if (run.failed and "if" not in step) or step.get("name") == "Install Rulebinder":
                continue
            if action.startswith("actions/checkout@"):
                git(
                    folder,
                    "clone",
                    "--depth",
                    options.get("fetch-depth", 1),
                    (origin or self.repository).as_uri(),
                    workspace,
                )
            elif action.startswith("actions/upload-"):
                run.uploaded = workspace / options["path"]
            elif "run" in step:
                own = {name: _EXPRESSIONS[value] for name, value in step.get("env", {}).items()}
                command = ["bash", "-e", "-c", step["run"]]
                done = subprocess.run(
                    command, cwd=workspace, env=variables | given | own, capture_output=True, encoding="utf-8"
                )
                run.log += done.stdout + done.stderr
                run.failed += [step["name"]] * bool(done.returncode)
        run.summary = summary.read_text(encoding="utf-8")
        return run

"""Scratch git repositories that no setting of this computer reaches."""

import os
import subprocess

from support.games import find_program

ISOLATED = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    **dict.fromkeys(("GIT_AUTHOR_NAME", "GIT_COMMITTER_NAME"), "Test"),
    **dict.fromkeys(("GIT_AUTHOR_EMAIL", "GIT_COMMITTER_EMAIL"), "test@example.org"),
}


def environment():
    return {name: value for name, value in os.environ.items() if not name.startswith("GIT_")} | ISOLATED


def git(folder, *words):
    command = [find_program("git", "install git"), *map(str, words)]
    done = subprocess.run(command, cwd=folder, env=environment(), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def commit(folder):
    """Commits all that is in the folder, in a new repository if need be."""
    if not (folder / ".git").exists():
        git(folder, "init", "--initial-branch=main")
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message", "Change")

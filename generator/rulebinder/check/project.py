"""Reads project.yaml."""

from collections.abc import Mapping

from rulebinder.check.entries import read_label
from rulebinder.check.names import problem, problem_on_windows
from rulebinder.load.document import Document
from rulebinder.model.games import Game, Project


def read_project(settings: Document | None, games: Mapping[str, Game]) -> Project:
    if settings is None:
        return Project(games=games)
    root = settings.root
    if root["package"] and (found := problem(root["package"].text, "package")):
        root["package"].error(*found)
    elif found := problem_on_windows(root["package"].text, "package"):
        root["package"].error(*found, severity="warning")
    given = {key: read_label(node) for key, node in root.items() if node and key != "format"}
    if "site_url" in given:
        given["site_url"] = given["site_url"].rstrip("/") + "/"
    if "repository" in given:
        given["repository"] = given["repository"].rstrip("/").removesuffix(".git")
    return Project(games=games, **given)

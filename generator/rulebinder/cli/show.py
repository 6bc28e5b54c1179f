"""`rulebinder show`: prints the games, one game, or one entry of it."""

import argparse
import json
from typing import Any

from rulebinder.cli.kept import kept
from rulebinder.cli.rules_folder import add_rules_argument, game_named, rules_folder
from rulebinder.cli.terminal.describe import described, games_listed
from rulebinder.cli.terminal.layout import print_json, print_paragraphs
from rulebinder.diagnostics import Diagnostic, Failure, Span, suggest
from rulebinder.model.addresses import TOPIC_KEY
from rulebinder.model.games import Game, Project, Topic
from rulebinder.model.tables import Row
from rulebinder.present.summaries import Summary, summaries
from rulebinder.runtimes.python.ranking import SAME_LETTERS, Match, names, ranked

_SUGGESTED = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="leave it out to list them")
    summary = "a table, calculator or procedure; table/row; topic:name; or any entry's name or alias"
    parser.add_argument("entry", nargs="*", metavar="ENTRY", help=summary)
    add_rules_argument(parser)
    parser.add_argument("--json", action="store_true", help="print it as the JSON output has it")


def run(arguments: argparse.Namespace) -> int:
    project = kept(rules_folder(arguments), arguments.game, _whole)
    if arguments.game is None:
        if arguments.json:
            print_json({"games": {id: game.title for id, game in project.games.items()}})
        else:
            print_paragraphs([games_listed(project)])
        return 0
    summary = _named(game_named(project, arguments.game), arguments.entry)
    if arguments.json:
        print_json(_data(project, summary))
    else:
        print_paragraphs(described(summary, project.site_url))
    return 0


def _whole(project: Project, _game: str | None) -> Project:
    return project


def _named(game: Game, words: list[str]) -> Summary:
    """By its key, which may be given as `table row`; else by a name that only one entry has."""
    known = {summary.key: summary for summary in summaries(game)}
    for key, summary in list(known.items()):
        if isinstance(summary.entry, Row | Topic):
            known |= {key.removesuffix(summary.entry.id) + old: summary for old in summary.entry.formerly}
    path = "/".join(words)
    holder, slash, rest = path.partition("/")
    for key in (path, holder.replace("-", "_") + slash + rest):
        if key in known:
            return known[key]
    query = " ".join(words)
    entries = list(summaries(game))
    hits = [(entries[match.place], match) for match in ranked(query, [names(one.names, one.within) for one in entries])]
    exact = _exact(hits)
    if len(exact) == 1:
        return exact[0]
    if not exact and TOPIC_KEY + path in known:
        return known[TOPIC_KEY + path]
    if exact:
        message = f"`{game.id}` has {len(exact)} entries called `{query}`"
        advice = suggest("", [summary.key for summary in exact])
    else:
        message = f"`{game.id}` has no entry `{query}`"
        near = " or ".join(f"`{summary.key}`" for summary, _ in hits[:_SUGGESTED] if summary.key)
        advice = f"did you mean {near}?" if near else suggest(path, filter(None, known))
    raise Failure(Diagnostic("unknown-name", message, Span(""), advice))


def _exact(hits: list[tuple[Summary, Match]]) -> list[Summary]:
    """Those that are called what was typed, and are the nearest to its spelling."""
    named = [(summary, (match.way, match.marks)) for summary, match in hits if match.way <= SAME_LETTERS]
    best = min((closeness for _, closeness in named), default=None)
    return [summary for summary, closeness in named if closeness == best]


def _data(project: Project, summary: Summary) -> dict[str, Any]:
    from rulebinder.emit.json import game_json  # only --json needs the emitters

    data: dict[str, Any] = json.loads(game_json(project, summary.game))
    id = summary.entry.id
    if summary.holder:
        holder = data["tables" if summary.kind == "row" else "procedures"][summary.holder.id]
        data = next(each for each in holder[f"{summary.kind}s"] if each["id"] == id)
    elif summary.key:
        data = data[f"{summary.kind}s"][id]
    return {"game": summary.game.id, "kind": summary.kind, "id": id, "key": summary.key, **data}

"""`rulebinder search`: finds entries by name or alias, as the packages' `search` does."""

import argparse
from collections.abc import Iterable

from rulebinder.cli.layout import lines, print_json, print_paragraphs, wrapped
from rulebinder.cli.rules_folder import add_rules_argument, compiled, game_named, rules_folder
from rulebinder.model.games import Game
from rulebinder.present.summaries import Summary, summaries
from rulebinder.runtimes.python.ranking import Match, names, ranked

_EXCERPT = 160


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD", help="a name, an alias or a part of one")
    parser.add_argument("--game", metavar="GAME", help="search this game alone")
    parser.add_argument("--limit", type=int, default=10, metavar="N", help="the most hits to give (default: 10)")
    add_rules_argument(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> int:
    if arguments.limit < 1:
        arguments.parser.error("--limit takes a whole number from 1 up")
    project = compiled(rules_folder(arguments), thorough=False)
    games = [game_named(project, arguments.game)] if arguments.game else project.games.values()
    hits = find(games, " ".join(arguments.words))
    shown = hits[: arguments.limit]
    if arguments.json:
        print_json({"hits": [_data(summary, match, project.site_url) for summary, match in shown]})
    elif hits:
        paragraphs = [_text(summary, match) for summary, match in shown]
        if len(hits) > len(shown):
            paragraphs.append(f"{len(hits) - len(shown):,} more: raise --limit.")
        print_paragraphs(paragraphs)
    else:
        print("Nothing has a name like that.")
    return 0


def find(games: Iterable[Game], query: str) -> list[tuple[Summary, Match]]:
    known = [summary for game in games for summary in summaries(game)]
    matches = ranked(query, [names(summary.names, summary.within) for summary in known])
    return [(known[match.place], match) for match in matches]


def _data(summary: Summary, match: Match, site: str) -> dict[str, str]:
    return {
        "game": summary.game.id,
        "kind": summary.kind,
        "id": summary.entry.id,
        "key": summary.key,
        "name": summary.entry.title,
        "within": summary.within,
        "matched": summary.names[match.name],
        "url": site + summary.entry.url,
    }


def _text(summary: Summary, match: Match) -> str:
    alias = f" ({summary.names[match.name]})" if match.name else ""
    place = f"{summary.game.id} {summary.key}".strip()
    facts = " · ".join(f"{label}: {value}" for label, value in summary.facts)
    details = [wrapped(_excerpt(text), 2) for text in (facts, summary.entry.text.plain)]
    return lines([wrapped(f"{summary.entry.title}{alias} · {summary.kind} · {place}"), *details])


def _excerpt(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= _EXCERPT else words[:_EXCERPT].rsplit(" ", 1)[0] + "…"

"""`rulebinder search`: finds entries by name or alias, as the packages' `search` does."""

import argparse
from typing import TYPE_CHECKING, NamedTuple

from rulebinder.cli.kept import kept
from rulebinder.cli.rules_folder import add_rules_argument, game_named, rules_folder
from rulebinder.cli.terminal.layout import lines, print_json, print_paragraphs, wrapped
from rulebinder.runtimes.python.ranking import Match, names, ranked

if TYPE_CHECKING:
    from rulebinder.model.games import Project

_EXCERPT = 160


class _Entry(NamedTuple):
    game: str
    kind: str
    id: str
    key: str
    within: str
    url: str
    names: tuple[str, ...]
    details: tuple[str, ...]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD", help="a name, an alias or a part of one")
    parser.add_argument("--game", metavar="GAME", help="search this game alone")
    parser.add_argument("--limit", type=int, default=10, metavar="N", help="the most hits to give (default: 10)")
    add_rules_argument(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> int:
    if arguments.limit < 1:
        arguments.parser.error("--limit takes a whole number from 1 up")
    known = kept(rules_folder(arguments), arguments.game, _entries)
    matches = ranked(" ".join(arguments.words), [names(entry.names, entry.within) for entry in known])
    shown = [(known[match.place], match) for match in matches[: arguments.limit]]
    if arguments.json:
        print_json({"hits": [_data(entry, match) for entry, match in shown]})
    elif matches:
        paragraphs = [_text(entry, match) for entry, match in shown]
        if len(matches) > len(shown):
            paragraphs.append(f"{len(matches) - len(shown):,} more: raise --limit.")
        print_paragraphs(paragraphs)
    else:
        print("Nothing has a name like that.")
    return 0


def _entries(project: "Project", only: str | None) -> list[_Entry]:
    from rulebinder.present.summaries import summaries  # not needed while the entries are kept

    entries = []
    for game in [game_named(project, only)] if only else project.games.values():
        for each in summaries(game):
            facts = " · ".join(f"{label}: {value}" for label, value in each.facts)
            url, details = project.site_url + each.entry.url, (_excerpt(facts), _excerpt(each.entry.text.plain))
            entries.append(_Entry(game.id, each.kind, each.entry.id, each.key, each.within, url, each.names, details))
    return entries


def _data(entry: _Entry, match: Match) -> dict[str, str]:
    place = {"game": entry.game, "kind": entry.kind, "id": entry.id, "key": entry.key}
    return place | {
        "name": entry.names[0],
        "within": entry.within,
        "matched": entry.names[match.name],
        "url": entry.url,
    }


def _text(entry: _Entry, match: Match) -> str:
    alias = f" ({entry.names[match.name]})" if match.name else ""
    place = f"{entry.game} {entry.key}".strip()
    details = [wrapped(text, 2) for text in entry.details]
    return lines([wrapped(f"{entry.names[0]}{alias} · {entry.kind} · {place}"), *details])


def _excerpt(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= _EXCERPT else words[:_EXCERPT].rsplit(" ", 1)[0] + "…"

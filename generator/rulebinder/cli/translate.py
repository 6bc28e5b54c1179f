"""`rulebinder translate`: writes or updates a PO file."""

import argparse
import re
from pathlib import Path

from babel.messages import Catalog

from rulebinder.cli.console import progress, translation_state
from rulebinder.compiler import Cache, compile_rules
from rulebinder.diagnostics import Diagnostic, Failure, Span, suggest
from rulebinder.diagnostics.budget import Budget
from rulebinder.diagnostics.render import printable
from rulebinder.diagnostics.report import Report
from rulebinder.load.definitions import definitions
from rulebinder.load.folder import RuleFile
from rulebinder.load.translations.po import read_po
from rulebinder.model.games import FORMAT, Game
from rulebinder.output import write_file
from rulebinder.present.notation import inline
from rulebinder.resources import shipped
from rulebinder.scaffold.translations import game_catalog, site_catalog


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", metavar="GAME", help="the game to translate, or a translation to bring up to date")
    add("language", nargs="?", type=_tag, metavar="LANGUAGE", help="such as es or pt-BR")
    add("--site", type=_tag, metavar="LANGUAGE", help="translate the site's own words, and no game")
    add("--rules", type=Path, default=Path("rules"), help="a folder of games (default: ./rules)")


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.rules
    if bool(arguments.site) == bool(arguments.game):
        arguments.parser.error("name a game and a language, such as `my-game es`, or give --site")
    if arguments.site:
        path = folder / f"{arguments.site}.po"
        write_file(path, site_catalog(_old_catalog(path), arguments.site))
        print(printable(f"Wrote {path}. Every game whose `language` is {arguments.site} takes its words."))
    else:
        _translate_game(folder, arguments.game.replace("_", "-"), arguments.language)
    return 0


def _translate_game(folder: Path, name: str, tag: str | None) -> None:
    id = f"{name}-{tag.lower()}" if tag else name
    path = next(iter(sorted((folder / id).glob("*.po"))), folder / id / f"{tag}.po")
    if not tag and not path.is_file():
        advice = f"to start one, name the language too: `rulebinder translate {name} es`"
        raise Failure(Diagnostic("unknown-name", f"there is no translation `{name}` in {folder}", Span(""), advice))
    new = {} if any((folder / id).glob("game.y*ml")) else {f"{id}/game.yaml": _settings(folder, name, tag or "")}
    cache = Cache()
    # Its own faults must not stand in the way of an update that may mend them.
    game = _compiled(folder, id, new | {f"{id}/{path.name}": b""}, cache)
    assert game.translation and game.base
    catalog = game_catalog(game.translation.originals, _old_catalog(path), game.language.tag, game.base.title)
    for relative, content in {**new, f"{id}/{path.name}": catalog}.items():
        write_file(folder / relative, content)
        print(printable(f"Wrote {folder / relative}"))
    if project := compile_rules(folder, thorough=False, cache=cache).project:
        print(printable(translation_state(project.games[id])))


def _compiled(folder: Path, id: str, overlay: dict[str, bytes], cache: Cache) -> Game:
    with progress() as announce:
        compilation = compile_rules(folder, announce=announce, thorough=False, cache=cache, overlay=overlay)
    game = compilation.require().games[id]
    if game.translation is None:
        advice = "give its game.yaml `extends` and `language`"
        raise Failure(Diagnostic("bad-translation", f"`{id}` is no translation", Span(str(folder / id)), advice))
    return game


def _settings(folder: Path, base: str, tag: str) -> bytes:
    homes = [home for home in (folder, shipped("rules")) if home.is_dir()]
    known = {path.parent.name: home for home in reversed(homes) for path in home.glob("*/game.y*ml")}
    if base not in known:
        raise Failure(Diagnostic("unknown-name", f"there is no game `{base}`", Span(""), suggest(base, known)))
    title = compile_rules(known[base], thorough=False, only=base).require().games[base].title
    lines = [f"format: {FORMAT}", f"title: {inline(f'{title} ({tag})', in_braces=False)}", f"extends: {base}"]
    return "\n".join([*lines, f"language: {inline(tag)}", ""]).encode()


def _old_catalog(path: Path) -> Catalog | None:
    if not path.is_file():
        return None
    report = Report(Budget())
    po = read_po(RuleFile(path.name, path.as_posix(), path.read_bytes()), report)
    if po is None:
        raise Failure(*report.in_order())
    return po.catalog


def _tag(text: str) -> str:
    tag = text.replace("_", "-")
    if not re.fullmatch(definitions()["language"]["pattern"], tag):
        raise argparse.ArgumentTypeError("give a language's tag, such as es, it or pt-BR")
    return tag

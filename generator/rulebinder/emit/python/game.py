"""A game's module."""

from collections.abc import Iterator

from rulebinder.emit.code import Verbatim, about, class_name, generated_notice, wrapped
from rulebinder.emit.markdown import game_markdown
from rulebinder.emit.pieces import game_pieces
from rulebinder.emit.python.calculators import calculator_source, description_name
from rulebinder.emit.python.imports import MYPY_SETTINGS, imports
from rulebinder.emit.python.literals import call, docstring, literal
from rulebinder.emit.python.scope import Module
from rulebinder.emit.python.tables import procedure_source, table_source
from rulebinder.emit.records import filled, game_record
from rulebinder.model.games import Game


def game_source(game: Game, site: str, *, rows_apart: bool = False) -> str:
    """With `rows_apart`, the module is only for running: it lists neither its names nor its rows' ids, and expects to
    be given each table's `row_records`, under `tables.ROWS`.
    """
    module = Module(game)
    parts = [table_source(table, module, site, rows_apart=rows_apart) for table in game.tables.values()]
    parts += [procedure_source(procedure, site) for procedure in game.procedures.values()]
    parts += [calculator_source(calculator, module, site) for calculator in game.calculators.values()]
    if module.hidden:
        parts.append("\n".join(["# For the functions in which another name hides these.", *module.aliases()]))
    body = "\n\n\n".join([*parts, _meta(game, site, rows_apart)])
    documentation = docstring([*about(game, wrapped(game.credit.plain)), "", generated_notice(game.id)], 0)
    public = "" if rows_apart else f"__all__ = {literal(sorted(_public_names(game)), 0, 10)}"
    return "\n\n".join([f"{MYPY_SETTINGS}\n{documentation}", imports(body, module, "."), public, body]) + "\n"


def _meta(game: Game, site: str, rows_apart: bool) -> str:
    contents = filled(
        tables=list(map(Verbatim, game.tables)),
        calculators=[Verbatim(description_name(name)) for name in game.calculators],
        procedures=list(map(Verbatim, game.procedures)),
        _markdown=None if rows_apart else game_markdown(game, site),
        _pieces=None if rows_apart else game_pieces(game, site),
    )
    summary = docstring(["The game's topics, tables, calculators, procedures and constants, by name."], 0)
    fields = game_record(game, site) | contents | {"module": Verbatim("__name__")}
    return f"meta = {call('_rt.Game', fields, 0, 7)}\n{summary}\n\nsearch = meta.search"


def _public_names(game: Game) -> Iterator[str]:
    yield from ("meta", "search", *game.tables, *game.calculators, *game.procedures)
    yield from (class_name(name, "Id") for name in (*game.tables, *game.procedures))
    yield from (class_name(name, "Row") for name in game.tables)
    yield from (class_name(name, "Result") for name in game.calculators)
    yield from (class_name(name, "Odds") for name, calculator in game.calculators.items() if calculator.rolls)

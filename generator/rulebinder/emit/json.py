"""Writes each game as one JSON file, beside the schema that describes them."""

import json
from collections.abc import Mapping
from fractions import Fraction

from rulebinder.emit import Files
from rulebinder.emit.markdown import entry_markdown
from rulebinder.emit.pieces import entry_pieces
from rulebinder.emit.records import (
    Record,
    calculator_record,
    display_record,
    filled,
    note_record,
    source_record,
    variant_record,
)
from rulebinder.model.calculators import Calculator, Example, Mean, OddsKey
from rulebinder.model.entries import Entry, Note, Source
from rulebinder.model.games import Game, Project
from rulebinder.model.procedures import Procedure
from rulebinder.model.shared import Function, NamedConstant
from rulebinder.model.tables import Column, Table
from rulebinder.model.values import Dice, Pick, Prose, Range, Reference, RowRef
from rulebinder.present.markdown import MarkdownWriter
from rulebinder.resources import shipped

JSON_FORMAT = 1
"""It rises only if a key is removed or changes its meaning."""
SCHEMA = "output.schema.json"


def emit(project: Project) -> Files:
    files: Files = {SCHEMA: (shipped("schemas") / SCHEMA).read_text(encoding="utf-8")}
    for game in project.games.values():
        files[f"{game.id}.json"] = game_json(project, game)
    return files


def game_json(project: Project, game: Game) -> str:
    data = {"$schema": SCHEMA, "format": JSON_FORMAT, "version": project.version}
    data |= _Writer(game, project.site_url).whole()
    return json.dumps(data, default=_plain, ensure_ascii=False) + "\n"


def _plain(value: object) -> object:
    match value:
        case Fraction():
            return value.numerator if value.denominator == 1 else float(value)
        case Prose():
            return value.plain
        case RowRef():
            return value.id
        case Range():
            return {"low": value.low, "high": value.high}
        case Reference():
            return {"row": value.row, "name": value.name, "parameters": value.parameters}
        case Pick():
            return {"choose": value.choose, "options": value.options}
        case Source():
            return source_record(value)
        case Note():
            return note_record(value) | filled(when=value.when and value.when.text)
        case Dice():
            return str(value)
        case Mapping():
            return dict(value)
    raise TypeError(f"JSON has no form for a {type(value).__name__}")


class _Writer:
    def __init__(self, game: Game, site: str) -> None:
        self.game, self.site = game, site
        self.markdown = MarkdownWriter(game, site)

    def whole(self) -> Record:
        game = self.game
        topics = {id: {"title": t.title, **self.entry(t), "contents": t.contents} for id, t in game.topics.items()}
        return {
            "id": game.id,
            "title": game.title,
            **self.entry(game),
            "credit": game.credit,
            "licence": game.licence,
            **variant_record(game),
            **filled(terms=dict(game.language.terms)),
            "topics": topics,
            "tables": {name: self.table(table) for name, table in game.tables.items()},
            "calculators": {name: self.calculator(calculator) for name, calculator in game.calculators.items()},
            "procedures": {name: self.procedure(procedure) for name, procedure in game.procedures.items()},
            **filled(
                constants={name: _constant(constant) for name, constant in game.constants.items()},
                functions={name: _function(function) for name, function in game.functions.items()},
            ),
        }

    def entry(self, entry: Entry | Game) -> Record:
        links = entry.text.links
        about = filled(text=entry.text, links=links, aliases=entry.aliases, source=entry.source, notes=entry.notes)
        forms = filled(markdown=entry_markdown(entry, self.markdown), pieces=entry_pieces(self.game, entry))
        return {"url": self.site + entry.url, **about, **forms}

    def table(self, table: Table) -> Record:
        rows = [
            {"id": row.id, "name": row.title, "cells": row.cells, **self.entry(row), **filled(formerly=row.formerly)}
            for row in table.rows.values()
        ]
        gaps = [{"ranges": gap.ranges, "text": gap.text, **filled(source=gap.source)} for gap in table.gaps]
        columns = {name: _column(column) for name, column in table.columns.items()}
        added = table.modifier and {
            "label": table.modifier.label,
            "min": table.modifier.low,
            "max": table.modifier.high,
        }
        about = {"title": table.title, **self.entry(table), **filled(die=table.die, modifier=added, gaps=gaps)}
        if grid := table.grid:
            about["grid"] = {"down": grid.down, "across": grid.across, "heads": grid.heads}
        return about | {"columns": columns, "rows": rows}

    def calculator(self, calculator: Calculator) -> Record:
        described = calculator_record(calculator, {}, self.site)
        parts = calculator.named_formulas
        described["values"] = [{"name": k, "label": value.display.label} for k, value in calculator.values.items()]
        record = {"title": calculator.title, **self.entry(calculator)}
        for kind in ("inputs", "rolls", "values", "outputs"):
            record[kind] = {field.pop("name"): field for field in described.get(kind, ())}
            for name in parts.keys() & record[kind].keys():
                record[kind][name]["formula"] = parts[name].text
        requires = [
            {"that": one.that.text, "message": one.message.text, **filled(input=one.input, gap=one.gap)}
            for one in calculator.requirements
        ]
        warnings = [{"when": one.when.text, "message": one.message.text} for one in calculator.warnings]
        if sheet := calculator.sheet:
            record["sheet"] = described["sheet"] | filled(maxima={name: one.text for name, one in sheet.maxima.items()})
        return record | {
            "requires": requires,
            "warnings": warnings,
            "examples": list(map(_example, calculator.examples)),
        }

    def procedure(self, procedure: Procedure) -> Record:
        steps = [
            {"id": step.id, "name": step.title, **self.entry(step)}
            | {"branches": [{"label": branch.label, "to": branch.to} for branch in step.branches]}
            for step in procedure.steps.values()
        ]
        return {"title": procedure.title, **self.entry(procedure), "steps": steps}


def _column(column: Column) -> Record:
    type = column.type
    shape = filled(list=type.kind == "list", optional=type.optional, table=type.item.target, options=type.item.options)
    rest = filled(text=column.text, formula=column.formula and column.formula.text)
    return display_record(column.display, type) | shape | rest


def _constant(constant: NamedConstant) -> Record:
    rest = filled(list=constant.type.kind == "list", text=constant.text)
    return display_record(constant.display, constant.type) | rest | {"value": constant.value, "topic": constant.topic}


def _function(function: Function) -> Record:
    return {"parameters": function.parameters, "formula": function.formula, "topic": function.topic}


def _example(example: Example) -> Record:
    odds = {name: _chances(chances) for name, chances in example.odds.items()}
    checks = filled(expect=example.expect, odds=odds, warns=example.warns, raises=example.raises)
    return {**filled(title=example.title), "given": example.given, **checks}


def _chances(chances: Mapping[OddsKey, Fraction]) -> Record:
    return {
        str(value) if isinstance(value, str | Range | Mean) else json.dumps(value, default=_plain): {
            "numerator": chance.numerator,
            "denominator": chance.denominator,
        }
        for value, chance in chances.items()
    }

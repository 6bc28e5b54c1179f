"""Each kind of entry, as paragraphs for the terminal."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from rulebinder.cli.terminal.layout import grid, lines, wrapped
from rulebinder.cli.terminal.prose import drawn
from rulebinder.model.calculators import Calculator
from rulebinder.model.entries import Entry
from rulebinder.model.games import Game, Project, Topic
from rulebinder.model.procedures import Procedure, Step
from rulebinder.model.tables import Row, Table
from rulebinder.present.blocks import Blocks, Part, field_words, line_words
from rulebinder.present.figures import spelt
from rulebinder.present.summaries import Summary, cell_words, note_words
from rulebinder.present.table_rolls import row_chances
from rulebinder.present.wording import percent, span
from rulebinder.runtimes import python as runtime


def games_listed(project: Project) -> str:
    rows = [
        [id, game.title, *(str(len(part)) for part in (game.tables, game.calculators, game.procedures))]
        for id, game in project.games.items()
    ]
    return grid(["Game", "Title", "Tables", "Calculators", "Procedures"], rows)


def described(summary: Summary, site: str) -> Iterator[str]:
    entry, game = summary.entry, summary.game
    place = f" ({summary.within or summary.kind}, {game.title})" if summary.key else ""
    yield lines([wrapped(entry.title + place), _labelled("Also called", ", ".join(entry.aliases))])
    yield drawn(entry.text.blocks)
    match entry:
        case Game():
            yield from (_contents(game, topic) for topic in game.topics.values())
            yield lines([_labelled("Credit", game.credit.plain), _labelled("Licence", game.licence.plain)])
        case Topic():
            yield _contents(game, entry)
        case Table():
            yield from _table(game, entry)
        case Row():
            assert isinstance(summary.holder, Table)
            yield from _row(game, summary.holder, entry)
        case Calculator():
            yield from _calculator(game, entry)
        case Procedure():
            yield from (_step(entry, number, step) for number, step in enumerate(entry.steps.values(), 1))
        case Step():
            assert isinstance(summary.holder, Procedure)
            yield wrapped(_ways(summary.holder, entry))
        case _:
            assert_never(entry)
    yield lines(map(wrapped, summary.notes))
    yield lines([_labelled("Source", str(entry.source or "")), f"URL: {site}{entry.url}"])


def _labelled(label: str, words: str) -> str:
    return wrapped(f"{label}: {words.strip()}") if words else ""


def _contents(game: Game, topic: Topic) -> str:
    entries = (game.entries[name] for name in topic.contents)
    listed = "\n".join(f"{entry.id}: {entry.title} ({type(entry).__name__.lower()})" for entry in entries)
    return lines([wrapped(f"{topic.title} ({topic.key})"), wrapped(listed, 2)])


def _table(game: Game, table: Table) -> Iterator[str]:
    columns = [column for column in table.columns.values() if not column.hidden]
    columns = [table.columns[name] for name in table.arrangement.listed] or columns
    has_text = not table.is_listed and any(row.text for row in table.rows.values())
    heads = [table.name_label or "Name", "Id", *(column.display.label for column in columns)]
    chances = {name: row_chances(table, name) for name in table.range_columns if table.die}
    heads += ["Chance" if len(chances) == 1 else f"{table.columns[name].display.label} chance" for name in chances]
    if has_text:
        heads.append(table.text_label or "Rule")
    rows = []
    for row in table.rows.values():
        cells = [row.title, row.id, *(cell_words(game, row.cells[column.name], column.display) for column in columns)]
        cells += [percent(found[row.id]) if row.id in found else "" for found in chances.values()]
        if has_text:
            cells.append(row.text.plain.strip())
        rows.append(cells)
    if table.die:
        yield f"Roll {table.die}{f' + {table.modifier.label}' if table.modifier else ''}."
    if table.grid:
        heads = [f"{table.grid.down} \\ {table.grid.across}", *map(span, table.grid.heads.values())]
        rows = [[title.removeprefix(f"{table.grid.down} "), *cells] for title, _, *cells in rows]
    yield grid(heads, rows)
    yield lines(_labelled(column.display.label, column.text.plain) for column in columns)
    for gap in table.gaps:
        displays = ((table.columns[name].display, span) for name, span in gap.ranges.items())
        where = ", ".join(f"{display.label} {cell_words(game, span, display)}" for display, span in displays)
        yield _labelled(f"Gap ({where})", gap.text.plain)
    yield lines(map(wrapped, _notes_of(table.rows.values(), table)))


def _row(game: Game, table: Table, row: Row) -> Iterator[str]:
    blocks = Blocks(game, table)
    yield lines(_labelled(*line_words(game, line)) for line in blocks.lines(row))
    for section in blocks.sections(row):
        yield wrapped(section.title)
        yield from (_part(game, section.table, part) for part in section.parts)


def _part(game: Game, table: Table, part: Part) -> str:
    asides = [*(parameter.plain for parameter in part.parameters), *(field_words(game, one) for one in part.fields)]
    name = f"{part.title} ({', '.join(asides)})" if asides else part.title
    notes = (wrapped(note_words(note, table), 4) for note in part.row.notes)
    return lines([wrapped(name, 2), drawn(part.row.text.blocks, 4), *notes])


def _notes_of(entries: Iterable[Entry], holder: Entry) -> Iterator[str]:
    return (f"{entry.title} · {note_words(note, holder)}" for entry in entries for note in entry.notes)


def _calculator(game: Game, calculator: Calculator) -> Iterator[str]:
    from rulebinder.verify.loading import loaded  # only a calculator needs the emitters

    with loaded([game]) as modules:  # the package has the words for what an input allows
        inputs = modules[game.id].meta.calculators[calculator.id].inputs.values()
    rows = [[input.name, input.allows, _default(input)] for input in inputs]
    yield grid(["Input", "Allows", "Default"], rows)
    for kind, parts in (("Roll", calculator.rolls), ("Value", calculator.values), ("Output", calculator.outputs)):
        rows = [[name, part.display.label, " ".join(part.formula.text.split())] for name, part in parts.items()]
        yield grid([kind, "Label", "Formula"], rows)
    yield lines(_labelled("Requires", requirement.that.text) for requirement in calculator.requirements)


def _default(input: runtime.Input) -> str:
    if input.required:
        return "required"
    return "" if input.default in (None, ()) else spelt(input.default)


def _step(procedure: Procedure, number: int, step: Step) -> str:
    details = [*(note_words(note, step) for note in step.notes), _ways(procedure, step)]
    return lines([wrapped(f"{number}. {step.title}"), drawn(step.text.blocks, 3, "\n"), wrapped(lines(details), 3)])


def _ways(procedure: Procedure, step: Step) -> str:
    order = list(procedure.steps)
    ways = (
        f"{branch.label} → {order.index(branch.to) + 1}. {procedure.steps[branch.to].title}".strip()
        for branch in step.branches
    )
    return lines(ways) or "The end."

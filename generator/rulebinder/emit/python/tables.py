"""Tables and procedures as Python source."""

from collections.abc import Iterable

from rulebinder.emit.code import Verbatim, about, attribute_lines, bracketed, class_name, table_class
from rulebinder.emit.python.literals import INDENT, call, docstring, string
from rulebinder.emit.python.scope import Module, Scope
from rulebinder.emit.records import procedure_record, row_records, table_record
from rulebinder.model.entries import Display
from rulebinder.model.procedures import Procedure
from rulebinder.model.tables import Table
from rulebinder.model.values import Prose

ROWS = "_rows"


def _id_type(name: str, ids: Iterable[str]) -> str:
    return bracketed(f"{class_name(name, 'Id')} = Literal[", list(map(string, ids)), "]", 0, INDENT)


def attribute(name: str, annotation: str, display: Display, text: Prose) -> list[str]:
    words = attribute_lines(name, display, text)
    return [f"{INDENT}{name}: {annotation}", *([docstring(words, 1)] if words else [])]


def table_source(table: Table, module: Module, site: str, *, rows_apart: bool) -> str:
    scope, row, id = Scope(module, table.columns), class_name(table.id, "Row"), class_name(table.id, "Id")
    lines = [f"class {row}(_rt.Row):", docstring([f"A row of `{table.id}`."], 1), "", f"{INDENT}id: {id}"]
    for name, column in table.columns.items():
        lines += attribute(name, scope.annotation(column.type), column.display, column.text)
    kind = f"_rt.{table_class(table)}"
    parameters = [row, id]
    if table.grid:
        parameters.append(Scope(module, ()).annotation(table.columns[next(iter(table.grid.heads))].type))
    start = f"{table.id}: {kind}[{', '.join(parameters)}] = "
    rows = Verbatim(f'{ROWS}["{table.id}"]') if rows_apart else row_records(table, site)
    record = table_record(table, site) | {"rows": rows}
    value = f"{start}{call(kind, record, 0, len(start), row)}\n{docstring(about(table), 0)}"
    if rows_apart:
        return "\n\n\n".join(["\n".join(lines), value])
    ids = [id for each in table.rows.values() for id in (each.id, *each.formerly)]
    return "\n\n\n".join([_id_type(table.id, ids), "\n".join(lines), value])


def procedure_source(procedure: Procedure, site: str) -> str:
    start = f"{procedure.id}: _rt.Procedure[{class_name(procedure.id, 'Id')}] = "
    value = start + call("_rt.Procedure", procedure_record(procedure, site), 0, len(start))
    return "\n".join([_id_type(procedure.id, procedure.steps), value, docstring(about(procedure), 0)])

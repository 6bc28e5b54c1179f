"""Refuses an update that a YAML anchor would carry further than was meant."""

from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.exchange.draft import Draft, DraftRow
from rulebinder.exchange.write.outline import outline
from rulebinder.exchange.write.topic_file import TopicFile
from rulebinder.model.games import Game
from rulebinder.model.tables import Row, Table
from rulebinder.present.csv import row_fields
from rulebinder.present.notation import Written


def refuse_side_effects(
    before: Game, after: Game, table: Table, draft: Draft, file: TopicFile, others: list[str]
) -> None:
    """Through an anchor, an edit of one row can reach others, and a value that was taken away can come back.

    `others` are the tables that the same import changes, each of which is looked over in its turn.
    """
    if not file.text or not any(node.kind == "alias" for node in outline(file.text).walk()):
        return
    edits = {row.old_id: row for row in draft.rows}
    for old_table in before.tables.values():
        if old_table.file != table.file or old_table.id in others:
            continue
        for row in old_table.rows.values():
            edit = edits.get(row.id) if old_table is table else DraftRow.unchanged(row.id)
            if edit is None:  # the row was removed
                continue
            new_row = after.tables[old_table.id].rows.get(edit.id)
            new_values = row_fields(after, new_row) if new_row else {}
            if key := _unintended_change(old_table, edit, row_fields(before, row), new_values):
                raise _shared(file, row, key)


def _unintended_change(table: Table, edit: DraftRow, old: dict[str, Written], new: dict[str, Written]) -> str | None:
    for key, old_value in old.items():
        column = table.columns.get(key)
        if key == "id" or (column and column.formula):
            continue
        if key not in edit.values and new.get(key) != old_value:
            return key
        has_default = column is not None and column.default not in (None, ())
        if edit.values.get(key) == "" and new.get(key) and not has_default:
            return key
    return None


def _shared(file: TopicFile, row: Row, key: str) -> Failure:
    message = f"`{key}` of `{row.key}` is shared through an anchor, so it cannot be updated alone"
    advice = "make this change in the rule file itself, or write the shared value out in each row"
    return Failure(Diagnostic("import-shared", message, Span(file.shown_path, row.line), advice))

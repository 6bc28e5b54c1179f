"""Finds the notes that bear on an answer, by following it back through only those parts that made it what it is."""

from ..entries import Note
from ..rows import Row
from .recording import Part, Run, Step, deciding, is_blank, is_list, items


def notes_of(run: Run, answers: list[Step]) -> tuple[Note, ...]:
    found: dict[Note, None] = {}
    runs = {run: None}
    seen: set[Part | Step] = set()
    # A row that someone put into a list was chosen, even if it adds nothing.
    chosen = [step for step in run.steps.values() if step.role == "input" and is_list(step.value)]
    waiting: list[Part | Step] = [*reversed(answers), *reversed(chosen)]
    while waiting:
        one = waiting.pop()
        if one in seen:
            continue
        seen.add(one)
        if isinstance(one, Step):
            runs[one.run] = None
            found |= _about_rows(one.value, "")
            waiting += [one.part] if one.part else []
            continue
        if one.kind == "cell":
            found |= _about_rows(one.parts[0].value, one.details[1])
        elif one.kind == "lookup":
            found |= _about_rows(one.value, "")
        waiting += [one.step] if one.step else _causes(one)[::-1]
    return tuple(found | dict.fromkeys(note for each in runs for note in each.notes))


def _about_rows(value: object, column: str) -> dict[Note, None]:
    rows = [row for row in (value if isinstance(value, tuple | list) else [value]) if isinstance(row, Row)]
    return {note: None for row in rows for note in (*row._table.notes, *row.notes) if note.column in ("", column)}


def _causes(part: Part) -> list[Part]:
    if part.kind in ("all", "any", "all_items", "any_item"):
        return deciding(part)
    if part.kind == "product":
        zeros = [factor for factor in part.parts if is_blank(factor.value)]
        return zeros[:1] or part.parts
    if part.kind == "each":
        kept = [each for item, tests in items(part) for each in (*tests, item)]
        return [over for over in part.parts if over.kind not in ("item", "test")] + kept if kept else []
    return [] if part.kind == "call" else part.parts  # a call counts for the outputs that are read from it

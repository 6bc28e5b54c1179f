"""Chooses the steps that bear on an answer, and makes a line of each."""

import re
from collections.abc import Iterator
from typing import Any

from ..dice import Dice
from ..entries import Note
from ..rows import Row
from ..working import Line, Remark, RowUsed, Words
from .notes import notes_of
from .recording import Run, Step, answers, is_blank
from .saying import IDLE, QUIET, SUM, Phrases, Reason, Said, is_number, rows_in, telling
from .values import Speaker

_HEADLINES = 3
"""Among the first few outputs, a No is an answer too."""


def in_words(result: Any) -> Words:
    run = Run(result)
    speaker = Speaker(Phrases(run.phrases))
    is_tracker = any(output.feeds for output in run.calculator.outputs.values())
    news = [step for step in answers(run) if (_is_change if is_tracker else _is_news)(speaker, step)]
    thrown = [each for name in run.throws for each in (*run.calculator.rolls[name].after, name)]
    wanted = [*(run.steps[name] for name in thrown), *news]
    # The first pass finds the steps that need a line in any case, so that no other repeats their working.
    needed = {step for step, _ in _lines(speaker, wanted, set())}
    lines = tuple(dict.fromkeys(line for _, line in _lines(speaker, wanted, needed)))
    notes = tuple(_remark(speaker.phrases, note) for note in notes_of(run, news if is_tracker else list(answers(run))))
    text = "\n".join(_text(speaker.phrases, run.calculator, lines, result.warnings, notes))
    return Words(lines=lines, notes=notes, text=text)


def _is_change(speaker: Speaker, step: Step) -> bool:
    said, fed = _how(speaker, step, set()), step.run.steps.get(step.about.feeds)
    if fed and fed.value is not None:
        return True
    is_copy = said.form == "name" and not said.step and not telling(said.why)
    return not is_copy and (fed is not None or not is_blank(step.value))


def _is_news(speaker: Speaker, step: Step) -> bool:
    outputs = list(step.run.calculator.outputs)
    place, said = outputs.index(step.about.name), _how(speaker, step, set())
    cancels_out = said.form == "worked" and said.binding == SUM
    if not is_blank(step.value) or cancels_out or (place == 0 and len(outputs) <= _HEADLINES):
        return True
    return place < _HEADLINES and (step.value is False or said.form == "worked" or bool(telling(said.why)))


def _lines(speaker: Speaker, wanted: list[Step], needed: set[Step]) -> Iterator[tuple[Step, Line]]:
    """Each line comes after those that it mentions."""
    seen: set[Step] = set()
    waiting: list[tuple[Step, Line | None]] = [(step, None) for step in reversed(wanted)]
    while waiting:
        step, line = waiting.pop()
        if line:
            yield step, line
        elif step not in seen and not _is_no_roll(step):
            seen.add(step)
            said = _rolled(speaker, step) if step.role == "roll" else _how(speaker, step, needed)
            why = _why(step, said)
            uses = [*said.uses, *(use for reason in why for use in reason.uses), *rows_in(step.value)]
            rows = [use for use in uses if isinstance(use, Row)]
            waiting.append((step, _line(speaker.phrases, step, said, why, rows)))
            waiting += [(use, None) for use in reversed(uses) if isinstance(use, Step)]


def _is_no_roll(step: Step) -> bool:
    thrown = step.part.value if step.role == "roll" and step.part else None
    return isinstance(thrown, Dice) and thrown.low == thrown.high


def _rolled(speaker: Speaker, step: Step) -> Said:
    assert step.part
    if throw := step.run.throws.get(step.about.name):
        return Said(str(throw), form="thrown", uses=speaker.formula(step).uses)
    return Said(str(step.part.value), uses=speaker.formula(step).uses)


def _how(speaker: Speaker, step: Step, needed: set[Step]) -> Said:
    """A step that only hands on a value from the way takes over its working."""
    said = speaker.formula(step)
    while said.step and said.step.role != "roll" and not said.step.is_answer and said.step not in needed:
        inner = speaker.formula(said.step)
        said = inner._replace(why=(*said.why, *inner.why))
    return said


def _why(step: Step, said: Said) -> list[Reason]:
    """Lesser reasons are given only where there would be none at all."""
    assert step.part
    is_test = isinstance(step.value, bool)
    is_either_or = step.part.kind == "choice" and len(step.part.parts) == 2 and said.form == "worked"
    found = telling(said.why)
    if not found and (is_test or is_either_or or said.form == "bare"):
        found = telling(said.why, QUIET)
    if not found and is_test:
        found = telling(said.why, IDLE)
    return list({reason.text: reason for reason in found if reason.text != step.about.label}.values())


def _line(phrases: Phrases, step: Step, said: Said, reasons: list[Reason], rows: list[Row]) -> Line:
    label = step.about.label
    shown = _shown(phrases, step)
    source = said.label
    if said.place and (said.form == "name" or said.label == phrases("of", label, said.place)):
        source = said.place
    if said.form == "worked":
        statement = phrases("worked", label, shown, said.text)
    elif said.form in ("lookup", "thrown"):
        statement = phrases("stated", label, said.text)
    elif source in ("", label, shown) or step.about.type == "text":
        statement = phrases("stated", label, shown)
    else:
        statement = phrases("taken", label, shown, source)
    why = phrases("why", phrases.joined("semicolon", (reason.text for reason in reasons))) if reasons else ""
    used = (RowUsed(table=r._table.name, id=r.id, name=r.name, url=r.url, source=str(r.source or "")) for r in rows)
    return Line(
        name=step.name,
        label=label,
        shown=shown,
        statement=statement,
        why=why,
        rows=tuple(dict.fromkeys(used)),
        text=phrases("explained", statement.removesuffix("."), why) if why else statement,
    )


def _shown(phrases: Phrases, step: Step) -> str:
    about = step.about
    if is_blank(step.value) and step.value != 0:
        return about.empty or phrases("none")
    if about.type in ("choice", "boolean") or isinstance(step.value, str):
        return phrases.value(step.value, about.type)
    if step.value in (1, -1) and re.match("[a-z]{3}", about.unit):
        return about.show(step.value).removesuffix(f" {about.unit}")  # a unit that is a word is written in the plural
    shown = about.show(step.value)
    return re.sub(r"(?<=\d)\.(?=\d)", phrases("decimal"), shown) if is_number(step.value) else shown


def _remark(phrases: Phrases, note: Note) -> Remark:
    text = phrases("printed", note.text, note.printed) if note.printed else note.text
    text = phrases("credit", text, note.credit) if note.credit else text
    return Remark(kind=note.kind, label=phrases(note.kind), text=text)


def _text(
    phrases: Phrases, calculator: Any, lines: tuple[Line, ...], warnings: tuple[str, ...], notes: tuple[Remark, ...]
) -> Iterator[str]:
    source = str(calculator.source or "")
    yield phrases("of", calculator.title, source) if source else calculator.title
    yield from (line.text for line in lines)
    if cited := dict.fromkeys(row.source for line in lines for row in line.rows if row.source not in ("", source)):
        yield phrases("rows_from", phrases.joined("semicolon", cited))
    yield from (phrases("warning", warning) for warning in warnings)
    yield from (phrases("stated", note.label, note.text) for note in notes)

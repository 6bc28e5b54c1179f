"""The results of a table that is rolled on: the rolls in them, and the names and texts that give them back whole."""

import re
from dataclasses import replace

from rulebinder.exchange.infer.links import BRACKETS, Targets, without_marks
from rulebinder.exchange.infer.numbers import is_dice, is_figure
from rulebinder.exchange.request import Request, is_past_format_1, quoted
from rulebinder.exchange.sheet import Cell, Field, Sheet, one_line
from rulebinder.model.games import Game
from rulebinder.model.tables import Table
from rulebinder.present.table_rolls import gives_text, name_for_result, rolls_in

_DICE = (
    r"(?:[1-9][0-9]{0,2})?d(?:[0-9]{1,4}|%)(?: ?[-+−] ?[0-9]{1,4}(?![0-9d]))?(?: ?(?:[x×]|\\?\*) ?[0-9][0-9,]*(?<!,))?"
)
# What is between double brackets is matched too, so that it is passed over.
_DICE_IN_WORDS = re.compile(rf"\[\[(?P<bracketed>{_DICE})\]\]|\[\[.*?\]\]|(?<![\w/-])(?P<bare>{_DICE})(?![\w%/])")
_ROLL_TWICE = re.compile(r"\broll (?:again )?twice", re.IGNORECASE)
_CHANCE_OF = re.compile(r"\b[0-9]{1,2}(?:%|[ -]in[ -][0-9]{1,3}) chance of")
_NAMES_A_DIE = re.compile(r"\b(?:a|an|the|each|one|your|roll|rolls|rolling) $", re.IGNORECASE)


def with_markdown_read(request: Request, sheet: Sheet, game: Game | None, targets: Targets) -> Sheet:
    """For the file of another tool. Its figures lose their marks, and so do its texts in a game of format 1."""
    about = sheet.about
    keeps_marks = is_past_format_1(game) and not request.options.strip_markup

    def read(text: str) -> str:
        text = targets.resolved(request, text, links=True)
        return text if keeps_marks else without_marks(text)

    fields = []
    for field in sheet.fields:
        plain = [without_marks(text) for text in field.texts]
        declared = about.columns.get(field.heading)
        is_prose = declared.type.item.kind == "text" if declared else not all(map(_is_no_prose, plain))
        cells = map(read, field.texts) if is_prose and field.heading not in ("id", "aliases") else plain
        fields.append(replace(field, cells=tuple(cells)))
    about = replace(about, text=read(about.text), topic_text=read(about.topic_text))
    return replace(sheet.with_fields(fields), about=about)


def _is_no_prose(text: str) -> bool:
    return not text or is_figure(text) or is_dice(text)


def as_results(
    request: Request, names: Field, table: Table | None, targets: Targets, has_text: bool
) -> dict[str, Field]:
    """The rows' `name` and `text`, or nothing if every result is a name and no more."""
    if table and not has_text and any(row.text and not gives_text(row) for row in table.rows.values()):
        return {}  # its long results were split at their first sentence, and stay so
    texts = [targets.resolved(request, text, links=False) for text in names.texts]
    finds_dice = table is None or any(rolls_in(row.text) for row in table.rows.values())
    if finds_dice and not request.options.keep_dice and request.finds_dice:
        texts = [_with_dice_rolled(request, text) for text in texts]
    if table is None:
        _remark_on_unmade_rolls(request, texts)
    words = [one_line(targets.words(text, is_markdown=request.is_markdown)) for text in texts]
    has_rolls = any("[[roll:" in text for text in texts)
    if has_text and not has_rolls and not any(map(BRACKETS.search, texts)):
        return {"name": replace(names, cells=tuple(words))}
    parts = [_name_and_text(text, plain, request.is_markdown) for text, plain in zip(texts, words, strict=True)]
    found = {"name": replace(names, cells=tuple(name for name, _ in parts))}
    if any(text for _, text in parts):
        found["text"] = replace(names, cells=tuple(text for _, text in parts))
    return found


def _remark_on_unmade_rolls(request: Request, texts: list[str]) -> None:
    """Only their author knows where such words end, and whether a row may come twice."""
    bare = BRACKETS.sub("", "\n".join(text for text in texts if "[[roll:" not in text or "chance" in text))
    if found := _ROLL_TWICE.search(bare):
        roll = f"[[roll:2 different {request.options.table}]]"
        request.remark(f"{quoted(found[0])} stays as words: write {roll} in that row's text to have it rolled.")
    if found := _CHANCE_OF.search(bare):
        request.remark(f"{quoted(found[0])} stays as words: write [[roll:{found[0]} …]] to have it rolled.")


def _name_and_text(text: str, words: str, is_markdown: bool) -> tuple[Cell, Cell]:
    name = name_for_result(words)
    is_only_words = (text.replace("\\", "") if is_markdown else text) == name
    return name, "" if is_only_words else text


def _with_dice_rolled(request: Request, text: str) -> str:
    def rolled(found: re.Match[str]) -> str:
        written = found["bracketed"] or found["bare"]
        dice = re.sub(r"[\\,]", "", written or "")
        is_only_named = found["bare"] and _NAMES_A_DIE.search(text[: found.start()][-10:])
        if not written or is_only_named or not is_dice(dice):
            return found[0]
        if not any(remark.startswith("Dice in a result") for remark in request.remarks):
            request.remark(
                f"Dice in a result, such as {quoted(dice)}, are rolled with it: --keep-dice keeps the words."
            )
        return f"[[roll:{dice}]]"

    return _DICE_IN_WORDS.sub(rolled, text)

"""Draws findings as text, as Markdown or as JSON. Whatever comes from a rule file stays plain text in each."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass

from rulebinder.diagnostics.render import printable, printable_json
from rulebinder.present.wording import counted
from rulebinder.review.findings import Answers, Break, Change, Compared, Detail, Findings, Odds

_CONTEXT = 40  # characters kept on each side of an edit in a long text
_MARKDOWN_VALUE = 1_000
_MARKDOWN_BYTES = 900_000  # GitHub drops a job summary of more than 1 MiB
_PLAIN_WORDS = re.compile(r"[^\W_](?:[^\W_]|[ ,'’()+%/?–-])*")
_VERBS = {"changed": "answers differently for", "refused": "now refuses", "accepted": "now also accepts"}

_Line = tuple[int, str]
"""A depth, at which 0 is a heading, and the text."""


def as_json(findings: Findings) -> str:
    return printable_json({"format": 1, **asdict(findings)})


def as_text(findings: Findings) -> str:
    drawn = [_summary(findings)]
    for depth, text in _Outline(_one_line, _one_line).lines(findings):
        drawn.append("  " * depth + text if depth else f"\n{text}")
    return printable("\n".join(drawn))


def as_markdown(findings: Findings) -> str:
    drawn = [_summary(findings)]
    size = 0
    for depth, text in _Outline(_markdown_words, _code_span).lines(findings):
        line = "    " * (depth - 1) + f"- {text}" if depth else f"\n### {text}\n"
        size += len(line.encode()) + 1
        if size > _MARKDOWN_BYTES:
            drawn.append("\nThe rest is too long for this page: `rulebinder diff` prints it all.")
            break
        drawn.append(line)
    return "\n".join(drawn)


def _one_line(text: str) -> str:
    return printable(text.replace("\n", " ¶ "))


def _code_span(text: str) -> str:
    """Only in a code span does GitHub make nothing of a tag, an address, a mention or a formula."""
    if len(text) > _MARKDOWN_VALUE:
        text = text[:_MARKDOWN_VALUE] + "…"
    text = _one_line(text)
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _markdown_words(text: str) -> str:
    return text if _PLAIN_WORDS.fullmatch(text) and not re.match(r"\d+\)", text) else _code_span(text)


def _summary(findings: Findings) -> str:
    counts = Counter((change.kind, change.change) for change in findings.changes)
    said = [f"{counted(count, kind)} {change}" for (kind, change), count in counts.items()]
    return f"{', '.join(said)}." if said else "No changes."


@dataclass(frozen=True)
class _Outline:
    words: Callable[[str], str]
    value: Callable[[str], str]

    def lines(self, findings: Findings) -> Iterator[_Line]:
        """What matters most comes first."""
        if findings.breaks:
            yield 0, "What breaks for programs and links"
        for one in findings.breaks:
            yield 1, self.breakage(one)
        if findings.compared:
            yield 0, "Answers"
        for answers in findings.answers:
            yield from self.answers(answers, findings.games[answers.game])
        for odds in findings.odds:
            yield from self.odds(odds, findings)
        yield from self.unchanged(findings)
        for game, title in {"": "The project's settings", **findings.games}.items():
            if changes := [change for change in findings.changes if change.game == game]:
                yield 0, self.words(title)
            for change in changes:
                yield from self.change(change)

    def breakage(self, one: Break) -> str:
        said = f"The {one.kind} {self.value(one.name)} {one.message}"
        return f"{said}: {one.help}" if one.help else said

    def calculator(self, one: Answers | Compared, game: str) -> str:
        return f"{self.words(game)} › {self.words(one.title)} ({self.value(one.calculator)})"

    def unchanged(self, findings: Findings) -> Iterator[_Line]:
        differing = {(one.game, one.calculator) for one in findings.answers}
        for one in findings.compared:
            name, differs = self.calculator(one, findings.games[one.game]), (one.game, one.calculator) in differing
            if not one.certain:
                sample = f"only {counted(one.tried, 'sampled input')} could be compared"
                yield 1, f"{name} may differ in other ways too: {sample}" if differs else f"{name} may differ: {sample}"
            elif not differs:
                yield 1, f"{name}: no answer differs"

    def answers(self, answers: Answers, game: str) -> Iterator[_Line]:
        name = self.calculator(answers, game)
        tried = counted(answers.tried, "input" if answers.exhaustive else "sampled input")
        how_many = f"some inputs, too rare to be among {tried}" if answers.rare else f"{answers.count:,} of {tried}"
        yield 1, f"{name} {_VERBS[answers.change]} {how_many}"
        example = answers.example
        given = ", ".join(f"{name}={value}" for name, value in example.given.items())
        yield 2, f"For example, with {self.value(given) if given else 'no input given'}:"
        if example.old.keys() == example.new.keys():
            for key, was in example.old.items():
                yield 3, self.detail(Detail(key, key, was, example.new[key]))
        else:
            yield 3, f"before: {self.whole(example.old)}"
            yield 3, f"now: {self.whole(example.new)}"

    def odds(self, odds: Odds, findings: Findings) -> Iterator[_Line]:
        compared = next(one for one in findings.compared if (one.game, one.calculator) == (odds.game, odds.calculator))
        given = ", ".join(f"{name}={value}" for name, value in odds.given.items())
        name = self.calculator(compared, findings.games[odds.game])
        yield 1, f"{name} has other odds, for example with {self.value(given) if given else 'no input given'}:"
        for shift in odds.shifts:
            what = f"mean {shift.output}" if shift.outcome is None else f"{shift.output} is {shift.outcome}"
            yield 2, self.detail(Detail(shift.output, what, shift.old, shift.new))

    def whole(self, answer: Mapping[str, str]) -> str:
        return self.value(", ".join(f"{name}: {value}" for name, value in answer.items()))

    def change(self, change: Change) -> Iterator[_Line]:
        key = change.key or change.game
        name = " › ".join(map(self.words, change.titles))
        if key:
            name += f" ({self.value(key)})"
        yield 1, f"{change.change.capitalize()} {change.kind} {name}"
        for detail in change.details:
            if change.change == "added":
                yield 2, f"{self.words(detail.label)}: {self.value(detail.new)}"
            else:
                yield 2, self.detail(detail)

    def detail(self, detail: Detail) -> str:
        old, new = (self.value(text) if text else "(none)" for text in _around_the_edit(detail.old, detail.new))
        return f"{self.words(detail.label)}: {old} → {new}"


def _around_the_edit(old: str, new: str) -> tuple[str, str]:
    """Cuts off, between words, most of what two long texts share at their starts and ends."""
    shared = len(_shared_start(old, new))
    cut_from_start = 0
    if shared > 2 * _CONTEXT:
        cut_from_start = old.rfind(" ", 0, shared - _CONTEXT) + 1
    shared_end = _shared_start(old[shared:][::-1], new[shared:][::-1])[::-1]
    cut_from_end = 0
    if len(shared_end) > 2 * _CONTEXT and " " in shared_end[_CONTEXT:]:
        cut_from_end = len(shared_end) - shared_end.find(" ", _CONTEXT)
    return _trimmed(old, cut_from_start, cut_from_end), _trimmed(new, cut_from_start, cut_from_end)


def _trimmed(text: str, from_start: int, from_end: int) -> str:
    opening = "… " if from_start else ""
    closing = " …" if from_end else ""
    return opening + text[from_start : len(text) - from_end] + closing


def _shared_start(one: str, other: str) -> str:
    for place, (mine, theirs) in enumerate(zip(one, other, strict=False)):
        if mine != theirs:
            return one[:place]
    return one[: len(other)]

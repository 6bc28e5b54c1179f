"""Says why a test came out as it did. A reason states what is so, whichever way the formula asked."""

from typing import TYPE_CHECKING

from .recording import Part, deciding
from .saying import FIGURES, IDLE, PLAIN, QUIET, SUM, Reason, Said, is_number, telling

if TYPE_CHECKING:
    from .values import Speaker

_GROUPS = ("all", "any", "all_items", "any_item", "not")


def reasons(speaker: "Speaker", part: Part, *, lists_only: bool = False) -> list[Reason]:
    if part.kind in _GROUPS:
        parts = part.parts if part.kind == "not" else deciding(part)
        return [reason for each in parts for reason in reasons(speaker, each, lists_only=lists_only)]
    if part.kind == "choice":
        own = [] if lists_only else choice_reasons(speaker, part)
        return [*own, *reasons(speaker, part.parts[-1], lists_only=lists_only)]
    if part.kind == "membership":
        return [] if lists_only and part.parts[1].kind == "cell" else _membership(speaker, part)
    if lists_only:
        return []
    if part.kind == "comparison":
        return _comparison(speaker, part)
    if part.kind == "presence":
        return _state(speaker, part.parts[0], speaker.say(part.parts[0]), IDLE)
    return _flag(speaker, part)


def choice_reasons(speaker: "Speaker", choice: Part) -> list[Reason]:
    """A test that failed tells little, unless it was the last and compared figures."""
    tests = choice.parts[:-1]
    passed = reasons(speaker, tests.pop()) if tests[-1].value else None
    failed = [reasons(speaker, test) for test in tests]
    last = failed[-1] if failed else []
    if passed is not None:
        return [*telling(last, FIGURES), *passed]
    facts = [reason._replace(weight=QUIET) for each in failed for reason in each if reason.weight == PLAIN]
    return [*facts, *telling(last, FIGURES)] if facts else last


def _flag(speaker: "Speaker", part: Part) -> list[Reason]:
    step = part.step
    if step and step.part and not step.is_answer:
        why = speaker.formula(step).why
        main = telling(why) if part.value else why
        is_other_name = step.part.kind != "all" and len(main) == 1 and main[0].weight in (QUIET, PLAIN)
        if is_other_name or step.role == "input":
            return list(main or why)
    if step:
        said = Said("", form="name", label=step.about.label, uses=(step,) if step.part else ())
    elif part.kind == "cell":
        said = speaker.origin(part)
    else:
        return []
    if part.value:
        return [Reason(said.label, IDLE if said.form == "fixed" else PLAIN, said.uses)]
    return [Reason(speaker.phrases("stated", said.label, speaker.phrases("no")), QUIET)]


def _state(speaker: "Speaker", part: Part, said: Said, weight: int) -> list[Reason]:
    """As in "Severity: Heavy"."""
    if not said.label:
        return []
    if said.form == "lookup":
        return [Reason(said.text, weight, said.uses)]
    value = speaker.bare(part.value).text if is_number(part.value) else said.text
    return [Reason(speaker.phrases("stated", said.label, value), weight, said.uses)]


def _comparison(speaker: "Speaker", part: Part) -> list[Reason]:
    phrases, (first, second) = speaker.phrases, part.parts
    left, right = speaker.say(first), speaker.say(second)
    key = part.details[0 if part.value else 1]
    if isinstance(first.value, bool):
        return [*left.why, *right.why]
    if not is_number(first.value) or second.value is None:
        if first.kind != "constant" and second.kind != "constant" and key == "differs":
            return [Reason(phrases(key, left.text, right.text), QUIET, (*left.uses, *right.uses))]
        subject = (second, right) if first.kind == "constant" or not left.label else (first, left)
        return _state(speaker, *subject, PLAIN if key == "equals" else QUIET)

    weight = FIGURES
    if right.form == "bare":
        if left.form == "bare":
            return []
        if left.form == "count" and second.value in (0, 1):
            return [Reason(left.label, PLAIN, left.uses)]
        if second.value == 0 and first.value >= 0:
            # Most tests against 0 only ask whether there is anything to work with.
            is_worked = (speaker.formula(left.step) if left.step else left).form == "worked"
            if key == "greater":
                weight = QUIET
            elif first.value > 0 or not is_worked:
                weight = IDLE
        if left.form == "name" and (key in ("equals", "differs") or first.value == second.value == 0):
            return _state(speaker, first, left, min(weight, QUIET) if key == "differs" else weight)
    if first.value == second.value and not part.value:
        key = "equals"
    texts = [_figure(speaker, first, left), _figure(speaker, second, right)]
    if key == "equals" and right.form == "bare":
        texts[0] = left.text  # its value follows
    return [Reason(phrases(key, *texts), weight, (*left.uses, *right.uses))]


def _figure(speaker: "Speaker", part: Part, said: Said) -> str:
    """One side of a comparison, with its value if that has to be worked out."""
    if said.form != "worked":
        return speaker.phrases.tight(said, SUM)
    return speaker.phrases("of", speaker.bare(part.value).text, said.text)


def _membership(speaker: "Speaker", part: Part) -> list[Reason]:
    sought, among = part.parts
    key = part.details[0 if part.value else 1]
    weight = PLAIN if key == "among" else QUIET
    item = speaker.say(sought)
    if among.kind == "list":
        return _state(speaker, sought, item, weight)
    lists = among.parts if among.kind == "joined" else [among]
    if key == "among":
        lists = [each for each in lists if sought.value in each.value][:1]
    found = [speaker.say(each) for each in lists]
    return [Reason(speaker.phrases(key, item.text, said.label), weight, said.uses) for said in found if said.label]

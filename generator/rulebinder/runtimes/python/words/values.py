"""Says how each kind of part came by its value."""

from collections.abc import Callable
from itertools import chain, groupby
from typing import Any

from ..rows import Row
from ..wording import words
from .reasons import choice_reasons, reasons
from .recording import Part, Step, is_blank, is_list, items
from .saying import ATOM, PHRASE, PRODUCT, SUM, Phrases, Said, is_number, made_of, rows_in, telling

_MOST_WORKED_ITEMS = 3
_MOST_REPEATS = 2


class Speaker:
    """It has a method for each kind of part that is no test."""

    def __init__(self, phrases: Phrases) -> None:
        self.phrases = phrases
        self._formulas: dict[Step, Said] = {}

    def formula(self, step: Step) -> Said:
        """How a step came about. Its run is said in the order of work, so a long chain needs no deep recursion."""
        if step not in self._formulas:
            for each in step.run.steps.values():
                if each.part and each not in self._formulas:
                    self._formulas[each] = self.say(each.part)
        return self._formulas[step]

    def say(self, part: Part) -> Said:
        if isinstance(part.value, bool) and part.kind != "choice":
            return self.bare(part.value)._replace(why=tuple(reasons(self, part)))
        return self.origin(part)

    def origin(self, part: Part) -> Said:
        method: Callable[[Part], Said] = getattr(self, f"_{part.kind}")
        return method(part)

    def bare(self, value: Any, form: str = "") -> Said:
        is_loose = is_list(value) and len(value) > 1
        is_fraction = is_number(value) and "/" in words(value)
        return Said(self.phrases.value(value, form), PHRASE if is_loose else PRODUCT if is_fraction else ATOM, "bare")

    def _labelled(self, label: str, value: Any, form: str) -> Said:
        """A figure needs its label. A row, a choice or a list speaks for itself."""
        said = self.bare(value, form)
        if label and is_number(value):
            said = said._replace(text=self.phrases("labelled", label, said.text), binding=ATOM)
        return said._replace(label=label)

    def _constant(self, part: Part) -> Said:
        return self.bare(part.value, part.details[0])._replace(uses=rows_in(part.value))

    _variable = _constant

    def _named(self, part: Part) -> Said:
        """One of the game's constants."""
        return self._labelled(part.details[0], part.value, part.details[1])._replace(form="piece")

    def _call(self, _: Part) -> Said:
        return Said("", form="bare")  # a result is only seen through its outputs

    def _name(self, part: Part) -> Said:
        step = part.step
        assert step
        named = self._labelled(step.about.label, step.value, part.details[0])._replace(form="name")
        if step.about.units and is_number(step.value):
            named = named._replace(text=self.phrases("labelled", step.about.label, step.about.show(step.value)))
        if not step.part:
            return named
        formula = self.formula(step)
        if step.role != "roll" and not step.is_answer and not telling(formula.why):
            # A step that only hands a value on needs no line.
            if formula.form == "name":
                return formula
            if formula.form in ("bare", "fixed", "cell"):
                return named._replace(uses=formula.uses, place=formula.place)
        return named._replace(uses=(step,), step=step)

    _output = _name

    def _cell(self, part: Part) -> Said:
        [owner], (form, column, label) = part.parts, part.details
        row, said = owner.value, self.say(owner)
        uses = (*said.uses, row)
        if column in ("id", "name"):
            return said._replace(uses=uses)
        if owner.kind == "constant":
            return self.bare(part.value, form)._replace(form="fixed", label=row.name, uses=uses)
        place = said.text if said.form == "lookup" else row.name
        cell = self._labelled(label, part.value, form)
        text = self.phrases("of", cell.text, place) if is_number(part.value) else cell.text
        source = self.phrases("of", label, place) if label and said.form != "lookup" else place
        return Said(text, cell.binding, "cell", source, uses, said.why, place=place)

    def _piece(self, part: Part) -> Said:
        """A field of dice, a range or the like."""
        owner, said = self.say(part.parts[0]), self.bare(part.value, part.details[0])
        if not part.details[1]:
            return made_of([owner], said.text, said.binding, "piece", owner.label)
        source = self.phrases(part.details[1], words(part.parts[0].value))
        return made_of([owner], self.phrases("of", said.text, source), ATOM, "piece", source)

    def _picked(self, part: Part) -> Said:
        """An item that is picked out speaks for itself, as a loop's item does."""
        return self._constant(part)

    def _same(self, part: Part) -> Said:
        return self.bare(part.value, part.details[0])._replace(uses=self.say(part.parts[0]).uses)

    def _lookup(self, part: Part) -> Said:
        at = self.say(part.parts[0])
        text = self.phrases("lookup", part.details[0], self.phrases.tight(at, SUM), part.value.name)
        return Said(text, PHRASE, "lookup", text, (*at.uses, part.value), at.why)

    def _choice(self, part: Part) -> Said:
        said = self.say(part.parts[-1])
        return said._replace(why=(*choice_reasons(self, part), *said.why))

    def _term(self, part: Part) -> Said:
        """A figure that is added, from a row that the formula names, goes by the name of that row."""
        said = self.say(part)
        if said.form != "fixed" or not is_number(part.value):
            return said
        why = tuple(reason for reason in said.why if not reason.text.endswith(said.label))  # the name says as much
        return said._replace(text=self.phrases("labelled", said.label, said.text), form="piece", why=why)

    def _added(self, terms: list[tuple[str, Said]]) -> Said:
        if not terms:
            return self.bare(0)
        (_, first), *rest = terms
        if not rest:
            return first
        text = self.phrases.tight(first, SUM)
        for sign, said in rest:
            key, binding = ("plus", SUM) if sign == "+" else ("minus", PRODUCT)
            text = self.phrases(key, text, self.phrases.tight(said, binding))
        return made_of((said for _, said in terms), text, SUM)

    def _sum(self, part: Part) -> Said:
        terms = list(zip(part.details, part.parts, strict=True))
        counted = [(sign, term) for sign, term in terms if not is_blank(term.value)]
        if counted and is_blank(part.parts[0].value):
            # "Wounds 0 + 1" says more than "1", and a difference needs what it is taken from.
            is_step_up = part.parts[0].kind == "name" and all(term.kind == "constant" for _, term in counted)
            if is_step_up or counted[0][0] == "-":
                counted.insert(0, terms[0])
        return self._added([(sign, self._term(term)) for sign, term in counted])

    def _product(self, part: Part) -> Said:
        factors = list(zip(part.details, part.parts, strict=True))
        if any(is_blank(factor.value) for _, factor in factors):
            return self.bare(0)
        said = self.say(part.parts[0])
        for key, factor in factors[1:]:
            by = self.say(factor)
            changes_nothing = factor.value == 1 and (key in ("times", "over") or part.value == part.parts[0].value)
            if changes_nothing and by.form != "worked" and not by.step:
                continue
            text = self.phrases(key, self.phrases.tight(said, PRODUCT), self.phrases.tight(by, ATOM))
            said = made_of([said, by], text, PRODUCT if key in ("times", "over") else PHRASE)
        return said

    def _power(self, part: Part) -> Said:
        pieces = [self.say(each) for each in part.parts]
        return made_of(pieces, self.phrases("power", *(self.phrases.tight(said, ATOM) for said in pieces)))

    def _negated(self, part: Part) -> Said:
        [operand] = part.parts
        if operand.kind == "constant" or is_blank(part.value):
            return self.bare(part.value)
        said = self.say(operand)
        return made_of([said], self.phrases("negative", self.phrases("bracketed", said.text)), ATOM)

    def _adjusted(self, part: Part) -> Said:
        """Rounding and the like are mentioned only where they changed something."""
        said = self.say(part.parts[0])
        if part.parts[0].value == part.value:
            return said
        return made_of([said], self.phrases(part.details[0], self.phrases.tight(said, SUM)))

    def _limited(self, part: Part) -> Said:
        """So is a limit."""
        figure = part.parts[part.details.index("")]
        said = self.say(figure)
        if figure.value == part.value:
            return said
        limits = zip(part.details, part.parts, strict=True)
        key, limit = next((key, limit) for key, limit in limits if limit.value == part.value)
        by = self.say(limit)
        return made_of([said, by], self.phrases(key, said.text, self.phrases.tight(by, SUM)))

    def _extreme(self, part: Part) -> Said:
        return self._one_of(part.details[0], [self.say(each) for each in part.parts])

    def _extreme_item(self, part: Part) -> Said:
        listed = part.parts[0]
        return self._one_of(part.details[0], self._items(listed)) if listed.value else self.say(part.parts[-1])

    def _one_of(self, key: str, pieces: list[Said]) -> Said:
        if len(pieces) == 1:
            return pieces[0]
        listed = self.phrases.listed([self.phrases.tight(said, SUM) for said in pieces])
        return made_of(pieces, self.phrases(f"{key}_of_two" if len(pieces) == 2 else key, listed))

    def _phrase(self, part: Part) -> Said:
        pieces = [self.say(each) for each in part.parts]
        texts = [self.phrases.tight(said, PHRASE if said.form != "worked" else ATOM) for said in pieces]
        return made_of(pieces, self.phrases(part.details[0], *texts))

    def _dice(self, part: Part) -> Said:
        count, sides, *bonus = part.parts
        pieces = [self.say(count), self.say(sides)]
        said = made_of(pieces, f"{'' if count.value == 1 else count.value}d{sides.value}", ATOM, "bare")
        if not bonus or is_blank(bonus[0].value):
            return said
        return self._added([("+", said), ("+", self._term(bonus[0]))])

    def _thrown(self, part: Part) -> Said:
        return made_of(map(self.say, part.parts), str(part.value), ATOM, "bare")

    def _items(self, listed: Part) -> list[Said]:
        """Each item of a list. A figure that a loop took from a row goes by the name of that row."""
        if listed.kind == "list":
            return [self._term(each) for each in listed.parts]
        if listed.kind == "joined":
            return [said for each in listed.parts for said in self._items(each)]
        if listed.kind != "each":
            whole, form = self.say(listed), "choice" if "choice" in listed.details[:1] else ""
            return [self.bare(item, form)._replace(uses=whole.uses) for item in listed.value]
        found = []
        for item, _ in items(listed):
            said, [source] = self.say(item.parts[0]), item.details
            if isinstance(source, Row) and is_number(item.value):
                form = item.parts[0].details[0] if item.parts[0].kind == "cell" else ""
                text = self.phrases("labelled", source.name, self.bare(item.value, form).text)
                said = Said(text, ATOM, "piece", source.name, (source,))
            found.append(said._replace(why=()))
        return found

    def _list(self, part: Part) -> Said:
        pieces = self._items(part)
        texts = [said.text for said in pieces]
        if all(said.form != "worked" for said in pieces):
            is_bare = all(said.form == "bare" for said in pieces) or not any(map(is_number, part.value))
            binding = ATOM if len(texts) == 1 else PHRASE
            return made_of(pieces, self.phrases.joined("comma", texts), binding, "bare" if is_bare else "worked")
        if len(texts) > _MOST_WORKED_ITEMS:
            texts[_MOST_WORKED_ITEMS:] = [self.phrases("more")]
        return made_of(pieces[:_MOST_WORKED_ITEMS], self.phrases.joined("semicolon", texts))

    def _joined(self, part: Part) -> Said:
        why = [reason for each in part.parts if each.value for reason in self.say(each).why]
        return self._list(part)._replace(why=tuple(why))

    def _each(self, part: Part) -> Said:
        """The reasons are the lists in which its items were found, if there is one for each."""
        found = [
            telling(reason for test in tests for reason in reasons(self, test, lists_only=True))
            for _, tests in items(part)
        ]
        return self._list(part)._replace(why=tuple(chain(*found)) if all(found) else ())

    def _gathered(self, terms: list[Said]) -> list[Said]:
        """A run of the same row, as a quantity gives, is said once, as a product."""
        gathered = []
        for text, same in groupby(terms, key=lambda said: said.text):
            run = list(same)
            if len(run) > _MOST_REPEATS and run[0].form == "piece":
                run = [made_of(run, self.phrases("times", str(len(run)), text), PRODUCT)]
            gathered += run
        return gathered

    def _total(self, part: Part) -> Said:
        [listed] = part.parts
        pieces = zip(listed.value, self._items(listed), strict=True)
        terms = self._gathered([said for value, said in pieces if not is_blank(value)])
        added = self._added([("+", said) for said in terms])
        if not listed.step or is_blank(part.value):
            return added
        label = listed.step.about.label
        text = self.phrases("labelled", label, self.phrases.tight(added, ATOM))
        return made_of([added], text, ATOM, "worked" if added.form == "worked" else "piece", label)

    def _count(self, part: Part) -> Said:
        if is_blank(part.value):
            return self.bare(0)
        [listed] = part.parts
        said = self.say(listed)
        counted = self.bare(listed.value).text if said.form == "worked" else said.text
        if said.label and is_number(listed.value[0]):
            counted = self.phrases("stated", said.label, counted)
        return Said(self.phrases("of", words(part.value), counted), ATOM, "count", counted, said.uses)

"""Seeded evenings of random play in two tabs of Chromium, against a model that runs on the Python package.

The model keeps whole copies of each sheet where the site keeps differences, and shares no code with it.
"""

import random
from dataclasses import dataclass, field
from itertools import count

import pytest

from support.forms import control, sheet_action

SEEDS = (1, 2, 3)
MOVES = 60
MOST_SHEETS = 5
NEW = {"hp": 20, "potions": None, "max_hp": 20, "wounds": 0, "armour": 0, "side": "heroes"}
VETERAN = NEW | {"hp": 30, "max_hp": 40, "armour": 2}
READ_PAGE = """form => {
    const all = (selector) => [...form.querySelectorAll(selector)];
    const text = (name) => all(`[name=${name}]`).find((one) => one.type !== "radio" || one.checked).value;
    return {
        name: form.querySelector(".rb-name").value,
        figures: Object.fromEntries(["hp", "potions", "max_hp", "wounds", "armour", "side"].map((n) => [n, text(n)])),
        maxima: all(".rb-most").map((one) => one.textContent),
        conditions: all(".rb-conditions li").map((one) => one.textContent),
        party: all(".rb-member").map((one) => [".rb-who", "b"].map((part) => one.querySelector(part).textContent)),
        can: all("[data-do=walk]").map((one) => one.getAttribute("aria-disabled") === "false"),
        event: [text("event"), text("damage"), text("sip"), all("[name=critical]:checked").length],
        previewed: !form.querySelector(".rb-preview").hidden,
        errors: all(".rb-error").map((one) => one.textContent).join(""),
    };
}"""


@dataclass(eq=False)
class Sheet:
    now: dict
    """Its name, its figures, and whether it is gone."""
    done: list = field(default_factory=list)
    undone: list = field(default_factory=list)


class Model:
    def __init__(self, game):
        self.calculator = game.meta.calculators["fighter"]
        self.sheets = [Sheet(NEW | {"name": "Fighter 1", "gone": False})]
        self.clock = count()

    @property
    def living(self):
        return [sheet for sheet in self.sheets if not sheet.now["gone"]]

    def values(self, sheet):
        return {name: sheet.now[name] for name in NEW} | {"sides": [each.now["side"] for each in self.living]}

    def change(self, changes):
        time = next(self.clock)
        for sheet, change in changes.items():
            sheet.done.append((time, sheet.now))
            sheet.undone, sheet.now = [], sheet.now | change
        self.sheets = [sheet for sheet in self.sheets if sheet.done or not sheet.now["gone"]]

    def add(self, name, figures):
        self.sheets.append(sheet := Sheet(figures | {"name": name, "gone": True}))
        self.change({sheet: {"gone": False}})
        return sheet

    def in_reach(self, open_sheet, stack):
        tops = {sheet: getattr(sheet, stack)[-1][0] for sheet in self.sheets if getattr(sheet, stack)}
        latest = max((time for sheet, time in tops.items() if sheet is open_sheet or sheet.now["gone"]), default=None)
        return [sheet for sheet, time in tops.items() if time == latest]

    def walk(self, sheets, source, target):
        time = next(self.clock)
        for sheet in sheets:
            getattr(sheet, target).append((time, sheet.now))
            sheet.now = getattr(sheet, source).pop()[1]

    def page(self, sheet):
        state = self.calculator.sheet.state(self.values(sheet))
        mentions = {
            "Bloodied": state.values["bloodied"],
            f"Wounds {sheet.now['wounds']}": sheet.now["wounds"],
            "Outnumbered": state.values["outnumbered"],
        }
        party = sorted([each.now["name"], str(each.now["hp"])] for each in self.living)
        return {
            "name": sheet.now["name"],
            "figures": {name: "" if sheet.now[name] is None else str(sheet.now[name]) for name in NEW},
            "maxima": [f"of {state.maxima['hp']}", "of 2"],
            "conditions": [text for text, holds in mentions.items() if holds],
            "party": party if len(party) > 1 else [],
            "can": [bool(self.in_reach(sheet, stack)) for stack in ("done", "undone")],
            "event": ["hit", "", "", 0],
            "previewed": False,
            "errors": "",
        }


class Tab:
    """Each move is made both in the page and in the model. Buttons are pressed by key, which no double tap guards."""

    def __init__(self, form, model, chance, ready):
        self.form, self.page, self.model, self.chance, self.ready = form, form.page, model, chance, ready
        self.sheet = model.living[0]
        self.unfold()

    def unfold(self):
        self.ready(self.page)
        self.form.locator(".rb-fold").evaluate("fold => (fold.open = true)")

    def check(self):
        if self.sheet.now["gone"]:
            # Any other sheet may take its place.
            name_box = self.form.locator(".rb-name").element_handle()
            self.page.wait_for_function("([box, old]) => box.value != old", arg=[name_box, self.sheet.now["name"]])
            self.sheet = next(each for each in self.model.living if each.now["name"] == name_box.input_value())
        wanted = self.model.page(self.sheet)
        for _ in range(100):  # another tab's change takes a moment to arrive
            found = self.form.evaluate(READ_PAGE)
            found["party"].sort()
            if found == wanted:
                break
            self.page.wait_for_timeout(20)
        assert found == wanted

    def new_name(self):
        return f"N{self.chance.getrandbits(32):08x}"

    def event(self):
        chance, form = self.chance, self.form
        targets = [self.sheet]
        if len(self.model.living) > 1 and chance.random() < 0.4:
            targets += chance.sample([each for each in self.model.living if each is not self.sheet], 1)
            for sheet in targets:
                form.get_by_label(f"Send the event to {sheet.now['name']}", exact=True).press("Space")
        kind = chance.choice(["hit", "hit", "rest", "drink"])
        entered = {"hit": {"damage": chance.randint(0, 12)}, "drink": {"sip": chance.randint(1, 6)}}.get(kind, {})
        form.locator(f"[name=event][value={kind}]").dispatch_event("click")
        for name, value in entered.items():
            control(form, name).fill(str(value))
        if kind == "hit" and chance.random() < 0.3:
            control(form, "critical").press("Space")
            entered["critical"] = True
        form.locator("[data-do=apply]").press("Enter")
        if kind == "drink" and any(sheet.now["potions"] == 0 for sheet in targets):
            form.locator("[data-do=cancel]").press("Enter")
            return
        calculator = self.model.calculator
        results = {sheet: calculator.run(self.model.values(sheet) | entered | {"event": kind}) for sheet in targets}
        fed = {output.feeds: name for name, output in calculator.outputs.items() if output.feeds}
        self.model.change(
            {sheet: {figure: getattr(result, fed[figure]) for figure in fed} for sheet, result in results.items()}
        )

    def edit(self):
        name, most = self.chance.choice([("hp", 120), ("max_hp", 120), ("wounds", 5), ("armour", 5)])
        value = self.chance.randint(1, most)
        control(self.form, name).fill("")
        control(self.form, name).press_sequentially(str(value))
        control(self.form, name).blur()
        if value != self.sheet.now[name]:
            self.model.change({self.sheet: {name: value}})

    def change_side(self):
        side = "foes" if self.sheet.now["side"] == "heroes" else "heroes"
        self.form.locator(f"[name=side][value={side}]").dispatch_event("click")
        self.model.change({self.sheet: {"side": side}})

    def rename(self):
        self.form.locator(".rb-name").fill(name := self.new_name())
        self.form.locator(".rb-name").blur()
        self.model.change({self.sheet: {"name": name}})

    def added(self, figures):
        self.sheet = self.model.add(self.form.locator(".rb-name").input_value(), figures)
        self.rename()

    def add(self):
        sheet_action(self.form, "Add")
        self.added(NEW)

    def copy(self):
        sheet_action(self.form, "Copy")
        self.added({name: self.sheet.now[name] for name in NEW})

    def preset(self):
        self.form.get_by_label("Start from a preset").select_option(label="Veteran")
        self.form.locator("[data-do=cancel]").press("Enter")
        self.added(VETERAN)

    def remove(self):
        sheet_action(self.form, "Remove")
        self.model.change({self.sheet: {"gone": True}})

    def choose(self):
        self.sheet = self.chance.choice(self.model.living)
        self.form.locator(f"[data-do=choose]:has(.rb-who:text-is('{self.sheet.now['name']}'))").press("Enter")

    def walk(self, button, source, target):
        sheets = self.model.in_reach(self.sheet, source)
        after = {sheet: getattr(sheet, source)[-1][1] for sheet in sheets}
        standing = [state for sheet in self.model.sheets if not (state := after.get(sheet, sheet.now))["gone"]]
        # The test tells sheets apart by name, and needs one to look at.
        if not standing or len({state["name"] for state in standing}) < len(standing):
            return
        sheet_action(self.form, button)
        self.sheet = next((sheet for sheet in sheets if sheet.now["gone"]), self.sheet)
        self.model.walk(sheets, source, target)

    def undo(self):
        self.walk("Undo", "done", "undone")

    def redo(self):
        self.walk("Redo", "undone", "done")

    def reload(self):
        self.page.reload()
        self.unfold()

    def go_away_and_back(self):
        self.page.goto(self.page.url.replace("fights/", ""))
        self.page.go_back()
        self.unfold()

    def move(self):
        moves = {self.event: 8, self.edit: 3, self.change_side: 1, self.rename: 1, self.undo: 7, self.redo: 4}
        moves |= {self.reload: 1, self.go_away_and_back: 1}
        if len(self.model.living) < MOST_SHEETS:
            moves |= {self.add: 1, self.copy: 1, self.preset: 1}
        if len(self.model.living) > 1:
            moves |= {self.remove: 2, self.choose: 3}
        (move,) = self.chance.choices(list(moves), list(moves.values()))
        print(move.__name__, self.sheet.now)  # shown if it fails
        move()


@pytest.mark.parametrize("seed", SEEDS)
def test_the_page_agrees_with_the_model_after_every_move(enter, page, arena, ready, seed):
    chance, model = random.Random(seed), Model(arena)
    tabs = [Tab(enter("fighter", each), model, chance, ready) for each in (page, page.context.new_page())]
    tabs[0].rename()
    tab = tabs[0]
    for _ in range(MOVES):
        for each in tabs:
            each.check()
        if chance.random() < 0.25:
            tab = chance.choice(tabs)
        tab.move()
    for each in tabs:
        each.check()
    assert next(model.clock) > MOVES / 3

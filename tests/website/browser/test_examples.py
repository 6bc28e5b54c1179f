"""Every example in the rules, entered into the real forms through the interface that other programs may rely on."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from rulebinder.present.wording import percent
from support.browser import SHIPPED_RULES, build_site, served

GAMES = sorted(path.parent.name for path in SHIPPED_RULES.glob("*/game.yaml"))
ROUNDING = 1e-9


def typed(value):
    if isinstance(value, tuple):
        return ",".join(map(typed, value))
    if isinstance(value, Fraction):
        return f"{float(value):.15g}"
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def enter(form, name, value):
    """Gives False if the form offers no way to enter the value."""
    controls = form.locator(f"[name={name}]")
    offered = controls.evaluate_all("all => all.flatMap(one => [...(one.options ?? [one])].map(each => each.value))")
    kind = controls.first.evaluate("control => control.type")
    if kind == "text":
        controls.fill(typed(value))
    elif kind == "hidden":
        return pick(form.locator(f"[data-field={name}]"), value)
    elif isinstance(value, bool) and kind == "checkbox":
        controls.set_checked(value)
    elif not (wanted := set(typed(value).split(",")) - {""} if kind == "checkbox" else {typed(value)}) <= set(offered):
        return False
    elif kind == "select-one":
        controls.select_option(typed(value))
    else:
        for place, option in enumerate(offered):
            if option in wanted or kind == "checkbox":
                controls.nth(place).set_checked(option in wanted)
    return True


def pick(picker, items):
    while (chosen := picker.locator("[data-do=drop]")).count():
        chosen.first.dispatch_event("click")
    options = [picker.locator(f"[data-do=add][value='{item}']") for item in items]
    if not all(option.count() for option in options):
        return False
    for option in options:
        option.dispatch_event("click")
    return True


def reset(form):
    form.locator("button:text-is('Reset')").dispatch_event("click")


def answers(form):
    return dict(form.locator("output[data-value]").evaluate_all("all => all.map(one => [one.name, one.dataset.value])"))


def agrees(found, value):
    if isinstance(value, tuple) and value and isinstance(value[0], Fraction):
        return all(agrees(*pair) for pair in zip(found.split(","), value, strict=True))
    return abs(float(found) - value) < ROUNDING if isinstance(value, Fraction) else found == typed(value)


def try_example(form, calculator, example, module):
    reset(form)
    specs = {**calculator.inputs, **calculator.rolls}
    # The site asks for what a program may leave to its default.
    asked = {name: specs[name].default for name in calculator.sheet.asks} if calculator.sheet else {}
    given = asked | dict(example.given)
    for name in sorted(given, key=lambda name: (name in calculator.rolls, bool(specs[name].shown_for))):
        if form.locator(f"[data-field={name}]").is_visible() and not enter(form, name, given[name]):
            assert example.raises
            return
    found = answers(form)
    if example.raises:
        assert not found
        if calculator.is_tracker:
            form.locator("[data-do=apply]").dispatch_event("click")
        assert form.locator(".rb-problem").inner_text()
        return
    assert [name for name, value in example.expect.items() if not agrees(found[name], value)] == []
    warnings = " ".join(form.locator(".rb-warnings").all_text_contents())
    assert all(part in warnings for part in example.warns or ())
    for name, chances in example.odds.items():
        drawn = form.locator(f"[data-odds={name}]").text_content()
        for asked, chance in chances.items():
            shown = f"Mean {round(float(chance), 2):g}" if str(asked) == "mean" else percent(chance)
            is_in_a_band = re.search(rf"(?<!\d){re.escape(str(asked))} to \d", drawn)  # a long chart joins values
            assert shown in drawn or chance in (0, 1) or is_in_a_band
    call = form.locator(".rb-python samp").text_content().splitlines()[-1]
    result = eval(call, {re.match(r"\w+", call)[0]: module}).to_dict()
    assert [name for name, value in example.expect.items() if not agrees(typed_json(result[name]), value)] == []


def typed_json(value):
    return typed(tuple(value) if isinstance(value, list) else value)


def try_game(page, url, game, module, ready):
    tried = 0
    for topic in game.topics.values():
        if calculators := [game.calculators[name] for name in topic.contents if name in game.calculators]:
            page.goto(url + topic.page)
            ready(page).locator(".rb-fold").evaluate_all("folds => folds.forEach(fold => (fold.open = true))")
        for calculator in calculators:
            form = page.locator(f"form[data-calculator={calculator.id}]")
            reset(form)
            assert not form.locator(".rb-problem").inner_text(), f"{calculator.id} opens on no answer"
            for name, given in calculator.inputs.items():
                if given.type.kind == "integer" and not given.options:
                    expect(form.locator(f"[name={name}]")).to_have_attribute("type", "text")
            # What is gathered from other sheets has no field: sheets/ has the tests of that.
            gathered = calculator.sheet.gathers.keys() if calculator.sheet else set()
            for example in (each for each in calculator.examples if gathered.isdisjoint(each.given)):
                print(calculator.id, example)  # shown if it fails
                try_example(form, calculator, example, module)
                tried += 1
    assert tried >= len(game.calculators) > 0


@pytest.mark.slow_browser
@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_games(page, site_url, shipped_project, shipped_games, ready, game):
    try_game(page, site_url, shipped_project.games[game], shipped_games[game], ready)


@pytest.mark.slow_browser
def test_the_cookbook(page, cookbook_url, cookbook_project, cookbook_games, ready):
    try_game(page, cookbook_url, cookbook_project.games["cookbook"], cookbook_games["cookbook"], ready)


def test_the_manuals_game(page, demo_rules, demo_project, demo, ready, tmp_path):
    with served(build_site(demo_rules, tmp_path, "--only", "site")) as url:
        try_game(page, url, demo_project.games["demo"], demo, ready)
        page.goto(f"{url}demo/falling/")
        fall = ready(page).locator("form[data-calculator=fall]")
        for name, value in {"feet": 50, "surface": "water", "braced": True}.items():
            assert enter(fall, name, value)
        assert answers(fall) == {"damage": "3"}  # half of a tenth of 70, rounded down

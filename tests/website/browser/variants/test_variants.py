"""The cookbook's house rule and translation, on a phone."""

import shutil

import pytest
from playwright.sync_api import expect

from support.browser import build_site, served
from support.games import ROOT, write_files

TALLY = """\
title: Tally
calculators:
  wounds:
    title: Wounds
    inputs:
      health: {type: integer, min: 0, max: 20, default: 20}
      harm: {type: integer, min: 0, max: 20, default: 0}
    outputs:
      left: {formula: "max(0, health - harm)", feeds: health}
  load:
    title: Load
    inputs: {kilos: {type: number, min: 0, max: 9, step: 0.5, default: 1}}
    outputs: {half: kilos / 2}
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("variants")
    for game in ("delve", "delve-house-rules", "delve-es"):
        shutil.copytree(ROOT / "examples" / game, folder / "rules" / game)
    arabic = "format: 2\ntitle: مغارة\nextends: delve\nlanguage: ar\n"
    write_files(folder / "rules", {"delve/tally.yaml": TALLY, "cave/game.yaml": arabic})
    shutil.copytree(folder / "rules/delve-es", folder / "rules/casa")
    translated = "format: 2\ntitle: Casa\nextends: delve-house-rules\nlanguage: es\n"
    write_files(folder / "rules", {"casa/game.yaml": translated})
    return build_site(folder / "rules", folder / "build", "--only", "site")


@pytest.fixture
def go(site, phone, ready):
    with served(site) as url:

        def visit(address):
            phone.goto(url + address)
            return ready(phone)

        yield visit
        phone.close()


def test_a_changed_value_shows_the_bases_at_a_tap(go):
    page = go("delve-house-rules/fights/")
    expect(page.locator("#weapons .rb-was")).to_have_count(2)
    page.locator("#weapons-dagger .rb-was summary").tap()
    expect(page.locator("#weapons-dagger .rb-was span")).to_have_text("Delve: d4")
    page.locator("#strike .rb-changes summary").tap()
    expect(page.locator("#strike .rb-changes del")).to_have_text(["A glancing blow", "max(0, blow - armour)"])
    expect(go("delve/fights/").locator(".rb-was, .rb-changes")).to_have_count(0)


def test_the_differences_are_listed_with_the_odds_that_they_move(go):
    lines = go("delve-house-rules/what_differs/").locator(".rb-difference li").all_inner_texts()
    assert {"Damage d4 → d6", "Weight 8 kg → 5 kg"} <= set(lines)
    # A d8 against armour 2 does 0, 0, 1 … 6, and now 1, 1, 1 … 6.
    assert {"Harm: Mean 2.62 → 2.88", "Outcome: Wounded 75.0% → 100.0%"} <= set(lines)


def test_the_same_entry_and_inputs_in_the_base(go, ready):
    page = go("delve-house-rules/fights/?strike.armour=5&strike.blow=3#strike")
    expect(page.locator("output[name=harm]")).to_have_text("1")
    page.locator(".rb-relatives").get_by_role("link", name="Delve", exact=True).click()
    page.wait_for_url("**/delve/fights/?*#strike")
    expect(ready(page).locator("output[name=harm]")).to_have_text("0")


@pytest.mark.parametrize(
    ("address", "query", "games"),
    [
        ("", "sword", ["delve"]),
        ("delve-house-rules/", "sword", ["delve-house-rules"]),
        ("delve-es/", "sword", ["delve-es"]),
        ("", "dagger", ["delve", "delve-house-rules"]),
        ("", "espada", ["casa"]),
    ],
)
def test_search_finds_an_unchanged_entry_once(go, address, query, games):
    page = go(address)
    page.keyboard.press("/")
    page.locator("dialog input").fill(query)
    hits = page.locator("#rb--hits a[href*='#weapons-']")
    expect(hits).to_have_count(len(games))
    assert sorted(hits.evaluate_all("all => all.map((hit) => hit.pathname.split('/')[1])")) == sorted(games)


def test_a_page_in_spanish(go, site):
    assert '<html lang="es"' in (site / "delve-es/fights/index.html").read_text("utf-8")
    page = go("delve-es/fights/?strike.blow=5")
    expect(page.locator("#weapons-dagger td")).to_contain_text(["0,5 kg", "A una mano"])
    expect(page.locator("output[name=outcome]")).to_have_text("Herido")
    expect(page.locator("output[name=outcome]")).to_have_attribute("data-value", "wounded")
    expect(page.locator("[data-odds=outcome]")).to_contain_text("75,0%")
    page.get_by_text("El cálculo", exact=True).click()
    expect(page.locator("form .rb-working")).to_contain_text("Heridas 3 es mayor que 0")
    page.get_by_label("Armadura", exact=True).fill("9")
    expect(page.locator(".rb-problem")).to_have_text("Armadura: escribe un número entero de 0 a 5.")
    page.keyboard.press("Tab")
    page.get_by_role("button", name="Buscar").click()
    page.locator("dialog input").fill("se puede lanzar")
    expect(page.locator("dialog [role=status]")).to_have_text("2 resultados")  # the dagger, and the changed one in Casa


def test_a_decimal_comma_can_be_typed(go):
    page = go("delve-es/tally/")
    page.locator("[name=kilos]").fill("2,5")
    expect(page.locator("output[name=half]")).to_have_text("1,25")


def test_sheets_stay_with_their_own_game(go):
    page = go("delve-es/tally/")
    page.locator("#wounds [name=harm]").fill("3")
    page.get_by_role("button", name="Aplicar").click()
    expect(page.locator("#wounds [name=health]")).to_have_value("17")
    expect(go("delve/tally/").locator("#wounds [name=health]")).to_have_value("20")


@pytest.mark.parametrize("address", ["cave/fights/", "cave/tally/", "delve-es/tally/", "delve-es/gm-screen/"])
def test_longer_words_and_right_to_left_fit_a_phone(go, address):
    page = go(address)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.evaluate("getComputedStyle(document.body).direction") == ("rtl" if "cave" in address else "ltr")


def test_a_translation_of_house_rules_keeps_their_marks(go):
    page = go("casa/fights/")
    page.locator("#weapons-dagger .rb-was summary").tap()
    expect(page.locator("#weapons-dagger .rb-was span")).to_have_text("Delve: d4")
    assert "Damage d4 → d6" in go("casa/what_differs/").locator(".rb-difference li").all_inner_texts()

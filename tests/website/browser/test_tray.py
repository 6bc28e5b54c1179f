"""Dice in a cell roll at a tap."""

import pytest
from playwright.sync_api import expect

from support.browser import build_site, served
from support.games import write_files

ARMS = """\
title: Arms
tables:
  arms:
    title: Arms
    columns:
      damage: {type: dice, unit: + Might}
    rows:
      - {id: maul, name: Maul, damage: 2d6+1}
      - {id: flail, name: Flail, damage: 4d6kh3}
      - {id: dart, name: Dart, damage: 1}
      - {id: hail, name: Hail, damage: 100d4}
"""


@pytest.fixture(scope="module")
def arms_url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("arms")
    rules = write_files(folder / "rules", {"demo/game.yaml": "format: 2\ntitle: Demo\n", "demo/arms.yaml": ARMS})
    with served(build_site(rules, folder / "out", "--only", "site"), "/under/") as url:
        yield f"{url}demo/arms/"


@pytest.fixture
def arms(phone, arms_url, ready):
    phone.goto(arms_url)
    return ready(phone)


def roll(page, dice):
    """Taps the dice, and gives their entry in the tray."""
    page.get_by_role("button", name=dice, exact=True).tap()
    entry = page.get_by_role("log").locator("p").last
    expect(entry).to_contain_text(f"{dice}:")
    return entry


def numbers(locator):
    return [int(text) for text in locator.all_inner_texts()]


def test_a_roll_names_its_row_and_adds_up_its_faces(arms):
    entry = roll(arms, "2d6+1")
    faces = numbers(entry.locator("i"))
    assert len(faces) == 2
    assert set(faces) <= {1, 2, 3, 4, 5, 6}
    assert numbers(entry.locator("b")) == [sum(faces) + 1]
    expect(entry.locator("small")).to_have_text("Maul")


def test_a_dropped_die_is_struck_out(arms):
    entry = roll(arms, "4d6kh3")
    faces = numbers(entry.locator("i"))
    assert numbers(entry.locator("del")) == [min(faces)]
    assert numbers(entry.locator("b")) == [sum(faces) - min(faces)]


def test_the_tray_keeps_three_rolls_until_it_is_closed(arms):
    for dice in ("2d6+1", "4d6kh3", "2d6+1", "100d4"):
        last = roll(arms, dice)
    expect(last).to_contain_text("and 60 more")
    expect(arms.get_by_role("log").locator("small")).to_have_text(["Flail", "Maul", "Hail"])
    arms.keyboard.press("Escape")
    expect(arms.get_by_role("button", name="Close the rolls")).to_be_hidden()


def test_a_fixed_number_and_a_unit_are_not_buttons(arms):
    expect(arms.locator("#arms-dart td").first).to_have_text("1 + Might")
    expect(arms.locator("[data-dice]")).to_have_text(["2d6+1", "4d6kh3", "100d4"])


def test_the_dice_are_fetched_only_at_the_first_tap(arms):
    loaded = "performance.getEntriesByType('resource').some(({name}) => name.includes('/dice/'))"
    assert not arms.evaluate(loaded)
    roll(arms, "2d6+1")
    assert arms.evaluate(loaded)

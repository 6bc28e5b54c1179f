"""The cookbook's dice in Chromium. Chances are worked out by hand beside each test."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import build_site, served
from support.forms import clipboard, control, form, gives, holds, press
from support.games import write_game

HEAVY = """
title: Heavy
calculators:
  clash:
    title: Clash
    inputs: {size: {type: integer, min: 1, max: 1000, default: 1}}
    rolls: {mine: (size)d6, theirs: (size)d6}
    outputs: {margin: mine - theirs}
"""


@pytest.fixture
def open_form(page, cookbook_url, ready):
    def load(topic, name, query="", page=page):
        page.goto(f"{cookbook_url}cookbook/{topic}/{query}")
        return form(ready(page), name)

    return load


def faces(scope, roll, mark=""):
    return scope.locator(f"[data-field={roll}] .rb-fallen > .rb-face{mark} > b")


def test_typed_dice_are_shown_with_their_marks(open_form):
    keep = open_form("totals", "roll_and_keep")
    control(keep, "dice").fill("10 3 4 8 1 7")
    gives(keep, total=29)
    expect(faces(keep, "dice")).to_have_text(["17", "3", "4", "8", "1"])
    expect(faces(keep, "dice", ".rb-dropped")).to_have_text(["3", "1"])
    expect(faces(keep, "dice", ".rb-exploded")).to_have_text(["17"])
    control(keep, "dice").fill("10 3 4 8 1")
    expect(keep.locator(".rb-problem")).to_contain_text("a d10 is missing for one that exploded")


def test_a_roll_its_dice_its_working_and_its_link_agree(open_form, copier, ready):
    ability = open_form("totals", "ability_score", page=copier)
    press(ability, "Roll 4d6dl1")
    low, *kept = sorted(map(int, faces(ability, "score").all_text_contents()))
    holds(ability, score=str(sum(kept)))
    expect(ability.locator(".rb-working")).to_contain_text(f"{kept[2]}, {kept[1]}, {kept[0]}, dropped {low} =")
    press(ability, "Copy text")
    assert f"{low} (dropped)" in clipboard(copier)
    copier.reload()
    ready(copier)
    gives(ability, total=sum(kept))
    expect(faces(ability, "score", ".rb-dropped")).to_have_text([str(low)])


def test_real_dice_are_tapped_in_and_each_roll_waits_for_the_one_before(open_form):
    chain = open_form("pools", "hit_wound_save", "?hit_wound_save.attacks=3")
    expect(control(chain, "to_wound")).to_be_disabled()
    keys = chain.locator("[data-field=to_hit] .rb-keys")
    keys.locator("summary").click()
    for key in ("6", "1", "Take back the last die", "2"):
        press(keys, key)
    expect(chain).to_contain_text("1 more to enter")
    expect(chain.locator(".rb-problem")).to_be_empty()
    press(keys, "3")
    gives(chain, hits=2)
    # Two hits each get through one time in four.
    expect(chain.locator("[data-odds=unsaved] p")).to_contain_text(["9/16", "3/8", "1/16"])
    press(chain, "Roll 2d6")
    expect(faces(chain, "to_wound")).to_have_count(2)
    press(keys, "5")
    holds(chain, to_hit="5", to_wound="")


def test_a_roll_with_no_dice_is_not_asked_for(open_form):
    attack = open_form("totals", "attack")
    control(attack, "to_hit").fill("2")
    gives(attack, damage=0)
    expect(control(attack, "harm")).to_be_hidden()
    control(attack, "to_hit").fill("20")
    press(attack, "Roll 2d8+3")
    expect(attack.locator(".rb-working li")).to_contain_text(["To hit", "Harm"])
    control(attack, "to_hit").fill("19")
    holds(attack, harm="")


def test_roll_all_makes_a_push_from_the_first_roll(open_form):
    pushed = open_form("pools", "pushed_roll", "?pushed_roll.size=15")
    press(pushed, "Roll all")
    kept = sorted(face for face in faces(pushed, "first").all_text_contents() if face in "16")
    assert sorted(faces(pushed, "pushed", ":not(.rb-new)").all_text_contents()) == kept
    expect(faces(pushed, "pushed")).to_have_count(15)


def test_rows_are_drawn_and_typed_by_name(open_form):
    hand = open_form("symbols", "hand_of_cards", "?hand_of_cards.size=3")
    control(hand, "hand").fill("Ace, court card, ace")
    gives(hand, aces=2, court_cards=1)
    press(hand, "Roll")
    expect(faces(hand, "hand")).to_have_count(3)


def test_a_long_chart_is_gathered_and_says_at_least(open_form):
    bars = open_form("totals", "two_exploding_dice").locator("[data-odds=best] p")
    assert 10 < bars.count() <= 26
    expect(bars.first).to_contain_text("at least 100.0%")
    expect(bars.last).to_contain_text(re.compile(r"\d+ to 80"))


def test_the_odds_are_followed_along_an_input(open_form):
    hits = open_form("pools", "hits_and_ones", "?hits_and_ones.size=2")
    hits.get_by_text("How the odds move").click()
    hits.get_by_label("Odds of").select_option("hits")
    # A third of the dice hit, and both of two miss four times in nine.
    expect(hits.locator(".rb-trend .rb-lit > *")).to_contain_text(["2", "0.67", "55.6%"])
    expect(hits.locator(".rb-trend tbody tr")).to_have_count(30)
    control(hits, "size").fill("3")
    expect(hits.locator(".rb-trend .rb-lit > *")).to_contain_text(["3", "1", "70.4%"])


def test_long_work_is_left_to_a_worker(page, tmp_path, ready):
    with served(build_site(write_game(tmp_path / "rules", HEAVY), tmp_path / "out", "--only", "site")) as url:
        page.goto(f"{url}demo/topic/")
        clash = form(ready(page), "clash")
        assert not page.workers
        with page.expect_worker():
            control(clash, "size").fill("60")
        expect(clash.locator("output")).to_have_text(re.compile("[-−]300 to 300"))
        control(clash, "size").fill("1000")
        expect(clash.locator(".rb-odds")).to_contain_text("too many ways for exact odds")
        press(clash, "Roll all")
        expect(clash.locator("output[data-value]")).to_have_count(1)

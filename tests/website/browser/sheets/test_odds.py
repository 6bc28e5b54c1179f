"""Odds in Chromium follow the dice that were entered, and show the share that has no answer."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from support.forms import control, gives


def test_odds_follow_the_dice_entered(enter):
    check = enter("check")
    expect(control(check, "success")).to_have_text("45.0% chance")  # 36 of the 80 pairs make 11 or more
    control(check, "first").fill("1")
    gives(check, success="false")
    expect(check.locator("[data-odds=success] p", has_text="Yes")).to_contain_text(" 0.0%")
    expect(control(check, "harm")).to_have_text("1 to 8")
    control(check, "first").fill("6")
    expect(control(check, "success")).to_have_text("50.0% chance")
    gives(check, harm=0)


def test_a_gap_has_its_share_of_the_odds(enter, arena):
    find = enter("find")
    expect(control(find, "gold")).to_have_text("1, or no answer")
    expect(find.locator("[data-odds=gold] p")).to_contain_text(["95.0% 19/20", "The book is silent. 5.0% 1/20"])
    odds = arena.meta.calculators["find"].partial_odds({})
    assert odds.chances == {"gold": {1: Fraction(19, 20)}}
    assert list(odds.unanswered.values()) == [Fraction(1, 20)]
    with pytest.raises(Exception, match="The book is silent"):
        arena.find.odds()

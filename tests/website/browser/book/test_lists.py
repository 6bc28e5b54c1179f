"""The compact list, against the same questions put to the generator's own spells."""

import pytest
from playwright.sync_api import expect

LIST = "tome/magic/"


def expect_rows(page, spells):
    assert spells
    expect(page.locator("tbody th")).to_have_text([spell.name for spell in spells[:100]])
    expect(page.locator(".rb-chosen [role=status]")).to_have_text(f"{len(spells)} of 230")


def test_filters_and_order_are_kept_in_the_address(visit, phone, spells, shelf, page):
    visit(LIST, phone).get_by_role("button", name="Filters").tap()
    for label in ("3", "4", "Fire"):
        phone.get_by_label(label, exact=True).check()
    phone.get_by_label("Sort by").select_option(label="Level ↓")
    wanted = [spell for level in (4, 3) for spell in spells if (spell.level, spell.school) == (level, "fire")]
    expect_rows(phone, wanted)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    phone.wait_for_url("**/*spells.level=3&spells.level=4&spells.school=fire&spells.sort-by=-level*")
    expect_rows(visit(phone.url.removeprefix(shelf), page), wanted)


@pytest.mark.parametrize(
    ("query", "is_wanted"),
    [
        ("spells.casters=witch", lambda spell: "witch" in spell.casters),
        ("spells.reach-from=50&spells.reach-to=100", lambda spell: 50 <= spell.reach <= 100),
        ("spells.damage=", lambda spell: spell.damage is None),
        ("spells.focus-has=KA", lambda spell: "ka" in spell.focus),
        ("spells.nonsense=1&spells.sort-by=nonsense", lambda spell: True),
    ],
)
def test_any_column_filters(visit, spells, query, is_wanted):
    expect_rows(visit(f"{LIST}?{query}"), list(filter(is_wanted, spells)))


def test_a_column_that_is_not_listed_has_a_control(visit, spells):
    page = visit(LIST)
    page.get_by_role("button", name="Filters").click()
    page.get_by_text("Other columns").click()
    page.locator("summary", has_text="Ritual").click()
    page.get_by_label("Yes").check()
    expect_rows(page, [spell for spell in spells if spell.ritual])
    page.get_by_role("button", name="Remove the filter Ritual: Yes").click()
    expect_rows(page, spells)


def test_words_are_found_in_the_text_which_is_fetched_only_then(visit, spells):
    page = visit(LIST)
    assert not page.evaluate(
        "performance.getEntriesByType('resource').some(({name}) => /texts|search.*json/.test(name))"
    )
    words = sorted(spells[-1].text.split()[1:80], key=len)[-3:]
    page.get_by_role("searchbox").first.fill(" ".join(words).upper())
    expect_rows(page, [spell for spell in spells if all(word in spell.text.lower() for word in words)])


def test_more_rows_show_on_request(visit, spells):
    page = visit(LIST)
    page.get_by_role("button", name="Show 100 more of 130").click()
    page.get_by_role("button", name="Show 30 more").click()
    expect(page.locator("tbody th")).to_have_text([spell.name for spell in spells])


def test_an_entry_leads_back_to_the_list_as_it_was(visit, spells, ready):
    page = visit(f"{LIST}?spells.school=wood")
    wanted = [spell for spell in spells if spell.school == "wood"]
    page.locator("tbody a").nth(1).click()
    expect(page.locator("h1")).to_have_text(wanted[1].name)
    ready(page).locator(".rb-trail a").first.click()
    expect_rows(page, wanted)


def test_a_rows_anchor_leads_on_to_its_page(page, shelf, spells):
    for anchor, address in (
        (f"{LIST}#spells-{spells[-1].id}", f"tome/spells/{spells[-1].id}/"),
        ("moor/bestiary/#monsters-black-dog", "moor/monsters/moor-hound/"),
        ("moor/monsters/black-dog/", "moor/monsters/moor-hound/"),
        ("moor/bestiary/#moves-chill", "moor/monsters/bog-wisp/#moves-chill"),
    ):
        page.goto(shelf + anchor, wait_until="commit")
        page.wait_for_url(shelf + address)


def test_every_entry_is_reached_with_no_script(new_page, shelf, spells):
    page = new_page(java_script_enabled=False)
    page.goto(shelf + LIST)
    names = page.locator("tbody a").all_inner_texts()
    for number in ("2", "3"):
        page.locator(".rb-pager").get_by_role("link", name=number).click()
        page.wait_for_url(f"**/page_{number}/")
        names += page.locator("tbody a").all_inner_texts()
    assert names == [spell.name for spell in spells]
    page.locator("tbody a").last.click()
    expect(page.locator("h1")).to_have_text(spells[-1].name)

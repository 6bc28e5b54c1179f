"""A form and the page's address stay in step, however the reader moves about."""

from playwright.sync_api import expect

from support.forms import clipboard, control, form, gives, press

FALLING = "tower/falling/"
DIVE = f"{FALLING}?fall.feet=20&fall.surface=water"


def test_inputs_may_be_named_without_their_calculator(visit, shelf):
    page = visit(f"{FALLING}?feet=20&surface=water&other=1")
    gives(form(page, "fall"), damage=3)
    assert page.url == f"{shelf}{FALLING}?other=1&fall.feet=20&fall.surface=water"


def test_plain_names_go_only_to_the_calculator_that_the_address_leads_to(page, site_url, ready):
    page.goto(f"{site_url}a-new-pie/damage/?damage=20&fervor=5&morale=12&health=14#take_damage")
    gives(form(ready(page), "take_damage"), health_left=11)
    expect(control(form(page, "damage_tracker"), "health")).to_have_value("10")


def test_a_list_may_be_given_item_by_item(visit):
    gives(form(visit("tower/people/heroes/?hero.chosen=winged&hero.chosen=tough"), "hero"), total=3.5)


def test_an_error_names_a_table_by_its_title(visit):
    expect(visit(f"{FALLING}?fall.surface=watr").locator("#fall .rb-problem")).to_contain_text("“Surfaces” has no")


def test_a_link_from_the_answer_to_its_row_keeps_the_inputs(visit, shelf):
    page = visit(DIVE)
    control(form(page, "fall"), "height").get_by_role("link").click()
    expect(page).to_have_url(f"{shelf}{DIVE}#fall_heights-high")
    gives(form(page, "fall"), damage=3)


def test_going_back_within_a_page_leaves_no_old_inputs_in_the_address(visit, shelf):
    page = visit(FALLING)
    fall = form(page, "fall")
    page.locator(".rb-jump a").first.click()
    press(fall, "A dive")
    page.go_back()
    expect(page).to_have_url(shelf + DIVE)


def test_the_address_holds_no_value_that_was_only_remembered(visit, ready, shelf):
    control(form(visit(FALLING), "leap"), "level").fill("4")
    page = visit("tower/people/heroes/")
    form(page, "hero").get_by_label("Lava").check()
    assert page.url == f"{shelf}tower/people/heroes/?hero.perches=lava#hero"
    control(form(visit(FALLING), "leap"), "level").fill("3")
    page.go_back()
    gives(form(ready(page), "hero"), left=5)


def test_a_held_key_keeps_under_webkits_limit_on_changes_of_address(visit, page, shelf):
    page.add_init_script("""
        const replace = history.replaceState.bind(history);
        window.changes = 0;
        history.replaceState = (...given) => {
            if (++window.changes > 100) throw new DOMException("more than 100 times per 10 seconds", "SecurityError");
            replace(...given);
        };
    """)
    control(form(visit(FALLING), "fall"), "feet").evaluate("""box => {
        for (let press = 0; press < 150; press++) box.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp" }));
    }""")
    expect(page).to_have_url(f"{shelf}{FALLING}?fall.feet=155#fall")
    assert page.evaluate("changes") < 100


def test_an_entrys_link_is_copied_without_inputs(visit, copier, shelf):
    visit(DIVE, copier).get_by_role("link", name="Copy link to Stone").click()
    assert clipboard(copier) == f"{shelf}{FALLING}#surfaces-stone"


def test_a_link_to_a_row_shows_the_heads_of_its_columns(phone, site_url, ready):
    phone.goto(f"{site_url}fabula-ultima/statuses/#status_effects-shaken")
    heads, header = (ready(phone).locator(name).bounding_box() for name in ("#status_effects thead", "body > header"))
    assert phone.evaluate("scrollY") > 0
    assert heads["y"] >= header["y"] + header["height"]

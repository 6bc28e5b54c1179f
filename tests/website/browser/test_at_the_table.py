"""The shipped games' longest forms and tables, used as a game master would."""

import pytest
from playwright.sync_api import expect

NPC = "fabula-ultima/npcs/"
LONG_FORMS = [(NPC, "npc"), ("a-new-pie/origins/", "origin")]
IS_UNCOVERED = """element => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.fixture
def open_form(site_url, ready):
    def load(page, address, name):
        page.goto(site_url + address)
        return ready(page).locator(f"form[data-calculator={name}]")

    return load


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize(("address", "name"), LONG_FORMS)
def test_the_answer_stays_in_view_and_covers_no_field_in_use(new_page, open_form, address, name, width):
    form = open_form(new_page(viewport={"width": width, "height": 740}), address, name)
    for field in form.locator("[name]:is([type=text], select)").filter(visible=True).all():
        field.focus()
        for kept in [form.locator("output").first, field]:
            form.page.wait_for_function(IS_UNCOVERED, arg=kept.element_handle())


def test_a_form_that_is_barely_in_view_is_not_covered_by_its_answer(phone, open_form):
    npc = open_form(phone, NPC, "npc")
    npc.evaluate("form => scrollBy(0, form.getBoundingClientRect().top - innerHeight + 100)")
    phone.wait_for_function(IS_UNCOVERED, arg=npc.locator("input, select").filter(visible=True).first.element_handle())


def test_only_the_rows_in_use_light_up(page, open_form):
    open_form(page, f"{NPC}?npc.rank=elite", "npc")
    expect(page.locator("#ranks .rb-lit th")).to_have_text(["Elite"])
    expect(page.locator("#attribute_arrays .rb-lit")).to_have_count(0)


def test_a_folded_group_tells_what_was_changed_and_opens_on_an_error(page, open_form):
    npc = open_form(page, f"{NPC}?npc.extra_hp=10", "npc")
    expect(npc.locator("[name=extra_hp]")).to_be_hidden()
    expect(npc.locator("summary", has_text="Flat bonuses")).to_have_text("Flat bonuses Extra HP: +10")
    npc = open_form(page, f"{NPC}?npc.extra_hp=lots", "npc")
    expect(npc.locator("[data-field=extra_hp] .rb-error")).to_be_visible()


def test_an_npc_copies_with_all_that_the_page_shows(copier, open_form):
    dice = "npc.dex=10&npc.ins=8&npc.mig=10&npc.wlp=6"
    npc = open_form(
        copier, f"{NPC}?npc.level=20&{dice}&npc.rank=champion&npc.replaces=3&npc.vulnerabilities=ice", "npc"
    )
    npc.get_by_role("button", name="Copy text").click()
    expect(copier.locator(".rb-toast")).to_have_text("Copied")
    block = copier.evaluate("navigator.clipboard.readText()")
    for fact in ("Level: 20", "Rank: Champion", "DEX: d10", "Vulnerabilities: Ice", "HP: 270", "Initiative: 12"):
        assert fact in block
    for output in npc.locator(".rb-answer").all():
        assert f"{output.locator('label').inner_text()}: {output.locator('output').inner_text()}" in block
    assert "Flat bonuses" not in block  # a fold that is closed, and untouched


def test_a_species_starts_an_origin(phone, open_form):
    origin = open_form(phone, "a-new-pie/origins/", "origin")
    total = origin.locator("[name=total]")
    origin.get_by_label("Start from a preset").select_option(label="Drake")
    expect(total).to_have_attribute("data-value", "5.5")
    why = origin.locator(".rb-inputs").get_by_text("The Drake's entry charges")
    expect(why).to_be_visible()
    origin.get_by_role("searchbox").first.fill("destniy")
    phone.wait_for_function(IS_UNCOVERED, arg=origin.locator("[value=destiny]").element_handle())
    origin.locator("[value=destiny]").tap()
    expect(total).to_have_attribute("data-value", "8.5")
    expect(origin.locator("[name=legal]")).to_have_attribute("data-value", "false")
    expect(origin.locator(".rb-warnings p").first).to_be_in_viewport()
    expect(why).to_be_hidden()


def test_reset_lets_the_same_species_be_loaded_again(page, open_form):
    origin = open_form(page, "a-new-pie/origins/", "origin")
    origin.get_by_label("Start from a preset").select_option(label="Drake")
    origin.get_by_role("button", name="Reset").click()
    expect(origin.get_by_label("Start from a preset")).to_have_value("")


def test_a_hit_is_applied_and_dice_show_only_when_they_count(phone, open_form):
    tracker = open_form(phone, "a-new-pie/damage/", "damage_tracker")
    expect(tracker.locator(".rb-odds").filter(visible=True)).to_have_count(0)
    expect(tracker.locator(".rb-working")).not_to_contain_text("Health recovered")
    for name, value in {"fervor": "5", "morale": "12", "health": "10", "damage": "20"}.items():
        tracker.locator(f"[name={name}]").fill(value)
    tracker.get_by_role("button", name="Apply").tap()
    expect(tracker.locator("[name=health]")).to_have_value("7")
    tracker.locator("[name=damage]").fill("7")
    tracker.get_by_role("button", name="Apply").tap()
    tracker.get_by_label("Regroup", exact=True).tap()
    expect(tracker.locator("[data-odds=health_after]")).to_be_visible()


def test_benefits_filter_by_cost_group_and_mark(page, site_url, ready, shipped_games):
    page.goto(f"{site_url}a-new-pie/benefits/")
    benefits = ready(page).locator("#benefits")
    expect(benefits.get_by_role("status")).to_have_text("115 of 115")
    for label, option in {"Cost": "2", "Group": "Body", "Non-human": "Yes"}.items():
        benefits.get_by_role("combobox", name=label).select_option(label=option)
    rows = shipped_games["a-new-pie"].benefits
    names = [row.name for row in rows if row.cost == 2 and row.group == "body" and row.non_human]
    assert names
    expect(benefits.locator("h3").filter(visible=True)).to_have_text(names)


def test_many_filters_fold_away(phone, site_url, ready):
    phone.goto(f"{site_url}a-new-pie/classes/")
    classes = ready(phone).locator("#classes")
    expect(classes.get_by_role("combobox")).to_have_count(1)
    classes.get_by_text("More filters").tap()
    classes.get_by_role("combobox", name="Caster").select_option("Yes")
    expect(classes.locator(".rb-entry h3").filter(visible=True)).to_contain_text(["Mage"])
    expect(classes.locator("#classes-soldier")).to_be_hidden()


def test_backlinks_of_one_name_are_told_apart(page, site_url):
    page.goto(f"{site_url}scout-and-combat/terms/")
    expect(page.locator("article")).to_contain_text("Magic (Scouting actions)")
    expect(page.locator("article")).not_to_contain_text("Magic, Magic")


def test_a_villain_shows_no_working_for_a_point_that_nobody_spent(phone, open_form):
    villain = open_form(phone, "fabula-ultima/villains/", "ultima_points")
    expect(villain.locator(".rb-working li")).to_have_count(0)
    villain.get_by_label("Escape").check()
    expect(villain.locator(".rb-working")).to_contain_text("Points before 5 − Points spent 1 = 4")


def test_the_range_of_a_roll_fits_its_box(phone, open_form):
    boxes = open_form(phone, "a-new-pie/hazards/", "exposure_save").locator(".rb-stepper:has([data-do=roll]) input")
    room_to_spare = """boxes => boxes.map((box) => {
        const pen = document.createElement("canvas").getContext("2d");
        const { fontWeight, fontSize, fontFamily } = getComputedStyle(box, "::placeholder");
        pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
        return [box.placeholder, pen.measureText(box.placeholder).width <= box.clientWidth];
    })"""
    assert boxes.evaluate_all(room_to_spare) == [["1 to 20", True], ["2 to 12", True]]

"""The GM screen."""

import time

import pytest
from playwright.sync_api import expect

SCREEN = "tower/gm-screen/"
FOUR = ["Heights", "Falling damage", "Surfaces", "Climbing"]


def shows(page, *titles):
    expect(page.locator(".rb-panels h2")).to_have_text(list(titles))


def test_the_default_reads_without_script(new_page, shelf):
    page = new_page(java_script_enabled=False)
    page.goto(shelf + SCREEN)
    shows(page, "Heights", "Falling damage")


def test_pins_are_chosen_on_the_screen_and_last(visit, ready):
    page = visit(SCREEN)
    page.get_by_text("Choose what is pinned").click()
    page.get_by_role("checkbox", name="Hero builder").check()
    page.get_by_role("button", name="Pin Heights").click()
    shows(page, "Falling damage", "Hero builder")
    page.reload()
    shows(page, "Falling damage", "Hero builder")
    for knack in ("fey", "bold"):
        ready(page).locator(f"[data-field=chosen] [data-do=add][value={knack}]").click()
    expect(page.locator("[name=total]")).to_have_attribute("data-value", "11")
    page.get_by_text("Choose what is pinned").click()
    page.get_by_role("button", name="Back to the default").click()
    shows(page, "Heights", "Falling damage")


def test_a_pin_on_a_topics_page_reaches_the_screen_with_its_links(visit, shelf):
    page = visit("tower/people/heroes/")
    page.get_by_role("button", name="Pin Kin").click()
    expect(page.get_by_role("button", name="Pin Kin")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("link", name="GM screen").click()
    shows(page, "Heights", "Falling damage", "Kin")
    assert page.locator("#kin-moth .rb-term").evaluate_all("links => links.slice(0, 3).map(link => link.href)") == [
        f"{shelf}tower/people/heroes/#knacks-winged",
        f"{shelf}tower/people/heroes/#knacks-afraid",
        f"{shelf}tower/falling/#surfaces-water",
    ]


@pytest.fixture
def arranging(visit):
    """Opens a screen of four panels, with the list of their order unfolded."""

    def open_screen(page):
        visit(SCREEN, page).get_by_text("Choose what is pinned").click()
        for title in FOUR[2:]:
            page.get_by_role("checkbox", name=title, exact=True).check()
        page.get_by_text("Choose what is pinned").click()
        page.get_by_text("Change the order").click()
        shows(page, *FOUR)
        return page

    return open_screen


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, locator):
    """Two taps at one spot, 0.15 s apart by their own clock, however busy the machine is."""
    x, y = middle(locator)
    touch, start = page.context.new_cdp_session(page), time.time()
    for kind, delay in (("touchStart", 0), ("touchEnd", 0.04), ("touchStart", 0.15), ("touchEnd", 0.19)):
        points = [{"x": x, "y": y}] if kind == "touchStart" else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": start + delay})


def test_a_panel_is_moved_by_keyboard_and_keeps_the_focus(page, arranging):
    up = arranging(page).get_by_role("button", name="Move Climbing up")
    up.press("Enter")
    page.keyboard.press("ArrowUp")
    shows(page, "Heights", "Climbing", "Falling damage", "Surfaces")
    expect(page.locator(".rb-arranger [role=status]")).to_have_text("Moved Climbing to place 2 of 4")
    for key in ("Home", "ArrowUp", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    expect(up).to_be_focused()
    page.reload()
    shows(page, "Heights", "Falling damage", "Climbing", "Surfaces")


def test_a_panel_is_dragged_by_touch_as_one_change(phone, arranging):
    grips = arranging(phone).locator(".rb-grip")
    (x, top), (_, bottom) = middle(grips.first), middle(grips.nth(2))
    touch = phone.context.new_cdp_session(phone)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": top}]})
    for y in range(int(top), int(bottom) + 20, 10):
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    shows(phone, "Falling damage", "Surfaces", "Heights", "Climbing")
    phone.get_by_role("button", name="Undo a change").press("Enter")
    shows(phone, *FOUR)


def test_a_double_tap_on_an_arrow_moves_one_panel_twice(phone, arranging):
    double_tap(phone, arranging(phone).get_by_role("button", name="Move Climbing up"))
    shows(phone, "Heights", "Climbing", "Falling damage", "Surfaces")


def test_a_double_tap_unpins_one_panel_and_undo_is_at_hand(phone, arranging):
    double_tap(phone, arranging(phone).get_by_role("button", name="Pin Heights"))
    notice = phone.locator(".rb-notice")
    expect(notice).to_contain_text("Unpinned Heights.")
    shows(phone, *FOUR[1:])
    notice.get_by_role("button", name="Undo").tap()
    shows(phone, *FOUR)


def test_a_double_tap_on_a_topics_page_pins(phone, visit):
    double_tap(phone, visit("tower/falling/", phone).get_by_role("button", name="Pin Surfaces"))
    shows(visit(SCREEN, phone), *FOUR[:3])


def test_unpinning_all_is_undone_and_redone_even_after_a_reload(page, arranging, ready):
    arranging(page).get_by_text("Choose what is pinned").click()
    page.get_by_role("button", name="Unpin all").click()
    shows(page)
    page.reload()
    undo, redo = (ready(page).get_by_role("button", name=f"{verb} a change") for verb in ("Undo", "Redo"))
    for button, count in ((undo, 4), (undo, 3), (redo, 4), (redo, 0)):
        button.click()
        shows(page, *FOUR[:count])
    expect(redo).to_be_disabled()


def test_undo_keeps_what_another_tab_has_pinned_since(page, visit):
    visit(SCREEN).get_by_role("button", name="Pin Heights").press("Enter")
    expect(page.get_by_role("button", name="Pin Falling damage")).to_be_focused()
    visit("tower/falling/", page.context.new_page()).get_by_role("button", name="Pin Surfaces").click()
    shows(page, "Falling damage", "Surfaces")
    page.get_by_role("button", name="Undo a change").click()
    shows(page, *FOUR[:3])


def test_a_pin_that_this_release_lacks_outlasts_a_move(page, visit):
    key = "rulebinder:/deep/down/:tower:pins"
    saved = '{"version": 1, "data": ["fall_heights", "gone", "fall"]}'
    visit("tower/").evaluate("([key, saved]) => localStorage.setItem(key, saved)", [key, saved])
    visit(SCREEN).get_by_text("Change the order").click()
    page.get_by_role("button", name="Move Heights down").click()
    shows(page, "Falling damage", "Heights")
    assert "gone" in page.evaluate("(key) => localStorage.getItem(key)", key)

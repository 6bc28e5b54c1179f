"""Amounts, quantities, grids and pictures, on the cookbook's pages."""

from playwright.sync_api import expect


def test_a_form_takes_coins_and_quantities(phone, cookbook_url, ready):
    phone.goto(f"{cookbook_url}cookbook/market/?shopping.purse=900&shopping.basket=")
    form = ready(phone).locator("form[data-calculator=shopping]")
    expect(form.locator("[name=purse]")).to_have_value("9 gp")
    form.locator("[data-field=basket] input[type=search]").fill("rat")
    form.locator("[data-do=add][value=ration]").click()
    form.get_by_label("Increase Ration").click()
    expect(form.locator("output[name=cost]")).to_have_text("1 gp")
    form.get_by_label("Quantity of Ration").fill("7")
    form.locator("[name=purse]").fill("4 gp 2 cp")
    expect(form.locator("output[name=left]")).to_have_text("5 sp 2 cp")
    form.locator("[name=discount]").fill("50%")
    expect(form.locator("output[name=cost]")).to_have_text("1 gp 7 sp 5 cp")


def test_a_grid_is_drawn_as_one_and_fits_a_phone(phone, cookbook_url):
    phone.goto(f"{cookbook_url}cookbook/grids/")
    assert phone.locator("#attack_matrix-4-6 > *").all_inner_texts() == ["4–6", "9", "11", "13", "15", "17", "19"]
    assert phone.locator(".rb-scroll").evaluate("box => box.scrollWidth <= box.clientWidth")


def test_a_map_loads_and_fits_a_phone(phone, cookbook_url):
    phone.goto(f"{cookbook_url}cookbook/maps/")
    picture = phone.get_by_alt_text("A guardroom")
    expect(picture).to_have_js_property("naturalWidth", 400)
    assert picture.bounding_box()["width"] < 360

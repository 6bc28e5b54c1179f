"""Works a calculator's form in Chromium."""

from playwright.sync_api import expect


def form(page, name):
    return page.locator(f"form[data-calculator={name}]")


def control(scope, name):
    return scope.locator(f"[name={name}]")


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def gives(scope, **outputs):
    for name, value in outputs.items():
        expect(control(scope, name)).to_have_attribute("data-value", str(value))


def has_no_answer(scope):
    expect(scope.locator("output[data-value]")).to_have_count(0)
    assert set(scope.locator("output").all_inner_texts()) == {"—"}


def clipboard(page):
    expect(page.locator(".rb-toast")).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def holds(scope, **texts):
    for name, text in texts.items():
        expect(control(scope, name)).to_have_value(str(text))


def sheet_action(scope, action):
    """Presses Add, Copy or Remove by keyboard, so that two in a row are not taken for a double tap."""
    scope.locator(".rb-toolbar").get_by_text(action).press("Enter")


def add_sheet(scope, name):
    sheet_action(scope, "Add")
    scope.locator(".rb-name").fill(name)


def open_sheet(scope, name):
    scope.locator("[data-do=choose]", has_text=name).first.click()


def log_of(scope):
    """The open sheet's log, oldest first."""
    scope.locator(".rb-log").evaluate("log => { log.open = true; log.dispatchEvent(new Event('toggle')) }")
    return scope.locator(".rb-log li").all_text_contents()[::-1]

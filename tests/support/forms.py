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

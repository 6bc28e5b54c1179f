"""Reads a site in the browser by what every release keeps: the names of forms, controls, outputs and anchors."""

from compatibility.product import PROBES

# Saved state is kept under the site's path, so records are made and read back at the same one.
SITE_PATH = "/tables/"


def form_of(page, calculator):
    return page.locator(f"form[data-calculator={calculator}]")


def held_by(form):
    """The text of each control under `inputs`, and the value of each result under `outputs`."""
    return form.evaluate((PROBES / "form.js").read_text(encoding="utf-8"))


def panels_among(page, names):
    """Those of the named tables, calculators and procedures that the page shows, in its order."""
    shown = page.locator(", ".join(f"[id={name}]:visible" for name in names))
    return shown.evaluate_all("panels => panels.map((panel) => panel.id)")

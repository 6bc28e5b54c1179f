"""The GM screen, and the other pages, on paper."""

import io
import json
import unicodedata

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

LETTER_LANDSCAPE = 988  # in CSS pixels, inside the margins
INKS = """() => [...document.querySelectorAll("article, article *")].filter((each) => each.getClientRects().length)
    .map((each) => getComputedStyle(each)).map(({ color, backgroundColor }) => [color, backgroundColor])"""


def pin(page, game, names):
    value = json.dumps({"version": 1, "data": names})
    page.add_init_script(f"localStorage.setItem('rulebinder:/tables/:{game}:pins', {value!r})")


def columns_used(sheet):
    """Which thirds of the sheet have text that starts in them, near its top."""
    width, height = float(sheet.mediabox.width), float(sheet.mediabox.height)
    columns = set()

    def note(text, page_matrix, text_matrix, *_):
        x = text_matrix[4] * page_matrix[0] + page_matrix[4]
        y = text_matrix[5] * page_matrix[3] + page_matrix[5]
        if text.strip() and y > 0.8 * height:
            columns.add(int(3 * x / width))

    sheet.extract_text(visitor_text=note)
    return sorted(columns)


@pytest.mark.parametrize("address", ["fabula-ultima/gm-screen/", "a-new-pie/conditions/", "a-new-pie/", ""])
def test_the_dark_theme_prints_black_on_white(new_page, site_url, ready, address):
    page = new_page(color_scheme="dark")
    page.goto(site_url + address)
    ready(page).emulate_media(media="print")
    page.wait_for_function("document.getAnimations().every((each) => !(each instanceof CSSTransition))")
    inks = page.evaluate(INKS)
    assert len(inks) > 20
    assert {ink for ink, _ in inks} <= {"rgb(0, 0, 0)", "rgb(51, 51, 51)"}
    assert {ground for _, ground in inks} <= {"rgb(255, 255, 255)", "rgba(0, 0, 0, 0)"}


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("fabula-ultima", ["conventions", "difficulty_levels", "opportunities", "actions", "objective_clocks"]),
        ("a-new-pie", ["rally_points", "exposure_grades", "stabilize_conditions", "grab_results"]),
        ("a-new-pie", ["conditions"]),
    ],
)
def test_a_few_panels_fill_one_sheet_from_side_to_side(page, site_url, ready, game, names):
    pin(page, game, names)
    page.goto(f"{site_url}{game}/gm-screen/")
    [sheet] = PdfReader(io.BytesIO(ready(page).pdf(format="A4", landscape=True))).pages
    assert columns_used(sheet) == [0, 1, 2]
    assert page.locator(".rb-panels > *").evaluate_all("panels => panels.map((panel) => panel.id)") == names


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_fabula_ultima_prints_on_four_landscape_pages(new_page, site_url, ready, paper):
    page = new_page(color_scheme="dark")
    page.goto(f"{site_url}fabula-ultima/gm-screen/")
    titles = ready(page).locator(".rb-panels h2").all_inner_texts()
    sheets = PdfReader(io.BytesIO(page.pdf(format=paper, landscape=True))).pages
    assert 1 <= len(sheets) <= 4
    printed = "".join(unicodedata.normalize("NFKC", "".join(sheet.extract_text() for sheet in sheets)).split())
    assert len(titles) > 10
    assert [title for title in titles if "".join(title.split()) not in printed] == []
    assert "Choosewhatispinned" not in printed


@pytest.mark.parametrize("game", ["a-new-pie", "fabula-ultima", "scout-and-combat"])
def test_no_table_is_cut_off_in_print(new_page, site_url, ready, shipped_project, game):
    page = new_page(viewport={"width": LETTER_LANDSCAPE, "height": 750})
    page.goto(f"{site_url}{game}/gm-screen/")
    ready(page).locator(".rb-chooser input:not(:checked)").evaluate_all("boxes => boxes.forEach(box => box.click())")
    entries = shipped_project.games[game]
    expect(page.locator(".rb-panels h2")).to_have_count(sum(len(topic.contents) for topic in entries.topics.values()))
    page.emulate_media(media="print")
    too_wide = "all => all.filter(box => box.scrollWidth > box.getClientRects()[0].width + 2).map(box => box.ariaLabel)"
    assert page.locator(".rb-scroll").evaluate_all(too_wide) == []

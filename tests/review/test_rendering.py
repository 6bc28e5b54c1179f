import json
from xml.etree import ElementTree

import pytest
from markdown import markdown

from rulebinder.review.findings import Change, Detail, Findings
from rulebinder.review.render import as_markdown

MARKUP = [
    "<img src=x> <!--",
    "[a](https://example.org) ![b](c) www.example.org @someone #1 :smile: $x$",
    "`` ` `tick",
    "*a* _b_ ~~c~~ | d \\",
    "a\n\n# b\n```\n::error::c",
]


@pytest.mark.parametrize("text", MARKUP)
def test_rule_text_stays_text_in_markdown(desk, text):
    for folder in ("old", "rules"):  # where any text is allowed
        desk.edit("format: 2", "format: 1", "game", folder)
    for old, file in (("Deep enough to dive in.", "falling"), ("Surfaces", "falling"), ("Demo\n", "game")):
        desk.edit(old, json.dumps(text) + "\n" * (file == "game"), file)
    page = ElementTree.fromstring(f"<div>{markdown(desk.diff('markdown'))}</div>")
    assert {element.tag for element in page.iter()} == {"div", "p", "h3", "ul", "li", "code"}
    assert text.replace("\n", " ¶ ") in [code.text for code in page.iter("code")]
    outside = "".join((element.text or "") * (element.tag != "code") + (element.tail or "") for element in page.iter())
    assert not set(outside) & set("<@#$*_~|`[")


@pytest.mark.parametrize("format", ["text", "markdown", "json"])
def test_rule_text_is_no_escape_and_no_workflow_command(desk, format):
    desk.edit("Deep enough to dive in.", r'"a\n::error::b ##[error]c \u202e end"')
    desk.edit("title: Demo\n", 'title: "::error::d"\n', "game")
    status, out, err = desk.cli("diff", "old", "rules", "--format", format)
    assert status == 0, err
    assert " end" in out
    assert not any(bad in out for bad in ("\u202e", "##["))
    assert not any(line.lstrip().startswith("::") for line in out.split("\n"))


def test_a_long_text_is_cut_down_to_its_edit(desk):
    words = [f"word{number}" for number in range(100)]
    desk.edit("Deep enough to dive in.", " ".join(words), folder="old")
    desk.edit("Deep enough to dive in.", " ".join(words).replace("word50", "fifty"))
    out = desk.diff("text")
    assert "word49 word50 word51" in out
    assert "word49 fifty word51" in out
    assert "word30" not in out
    assert "word70" not in out


def test_a_huge_change_still_fits_a_job_summary():
    change = Change("demo", "changed", "row", "a/b", ("A", "B"), (Detail("c", "C", "é" * 900, "è" * 900),))
    page = as_markdown(Findings({"demo": "Demo"}, (), (change,) * 1_000, (), ()))
    assert len(page.encode()) < 2**20
    assert page.startswith("1,000 rows changed.")
    assert "The rest is too long" in page

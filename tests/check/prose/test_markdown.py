"""Text is read into one tree, from which HTML and plain text are drawn."""

import random
import re

import pytest
from markdown_it import MarkdownIt

from rulebinder import limits
from rulebinder.check.prose.markdown import _may_have_markup

OPAL = '<a class="rb-term" href="#loose_gems-opal">'


@pytest.mark.parametrize(
    ("text", "html", "plain"),
    [
        ("*a* **b** ~~c~~ `d`", "<p><em>a</em> <strong>b</strong> <s>c</s> <code>d</code></p>", "a b c d"),
        ("one\ntwo\n\nthree\n", "<p>one two</p><p>three</p>", "one two\nthree"),
        ("- a\n  - b\n- c", "<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>", "- a\n  - b\n- c"),
        ("3. a\n4. b", '<ol start="3"><li>a</li><li>b</li></ol>', "3. a\n4. b"),
        ("> Hush.", '<blockquote class="rb-quotation"><p>Hush.</p></blockquote>', "Hush."),
        (r"2\*3\*4 \[[x]]", "<p>2*3*4 [[x]]</p>", "2*3*4 [[x]]"),
        ("[[loose_gems/opal]]", f"<p>{OPAL}An *opal*</a></p>", "An *opal*"),
        ("[[loose_gems/opal|a *fine*\none]]", f"<p>{OPAL}a <em>fine</em> one</a></p>", "a fine one"),
        ("`[[nowhere]]`", "<p><code>[[nowhere]]</code></p>", "[[nowhere]]"),
        ("[a](https://example.org/b)", '<p><a href="https://example.org/b" rel="noreferrer">a</a></p>', "a"),
        ("<b>a</b> {{ b }}", "<p>&lt;b&gt;a&lt;/b&gt; &#123;&#123; b }}</p>", "<b>a</b> {{ b }}"),
        ("a\n\n    b", "<p>a</p><p>b</p>", "a\nb"),
        ("-", "<p>-</p>", "-"),
        ("1.", "<p>1.</p>", "1."),
    ],
)
def test_markup_is_drawn(drawn, text, html, plain):
    assert drawn(text) == (html, plain)


def test_format_1_has_no_markup_but_links(drawn):
    html = f"<p>## *a*</p><p>{OPAL}*b*</a></p><ul><li>c</li></ul>"
    assert drawn("## *a*\n[[loose_gems/opal|*b*]]\n- c\n", format=1) == (html, "## *a*\n*b*\n- c")


@pytest.mark.parametrize("bar", ["|", r"\|"])
def test_a_labelled_link_stays_in_its_cell(drawn, bar):
    html, plain = drawn(f"| Gem | Worth |\n|---|--:|\n| [[loose_gems/opal{bar}Opal]] | 5 |")
    assert f'<tr><td>{OPAL}Opal</a></td><td class="rb-right">5</td></tr>' in html
    assert plain == "Gem · Worth\nOpal · 5"


def test_headings_skip_no_level_and_have_anchors_of_their_own(drawn):
    html, _ = drawn("## On the road\n#### Café's *rules*\n## On the road")
    found = re.findall(r'<(h\d) class="rb-heading" id="(.*?)"', html)
    assert found == [("h2", "on-the-road"), ("h3", "cafes-rules"), ("h2", "on-the-road--2")]


def test_a_heading_does_not_take_a_table_s_anchor(drawn):
    html, _ = drawn("# Maps", {"demo/maps.yaml": "title: M\ntables: {maps: {title: M, rows: [{id: a, name: A}]}}"})
    assert 'id="rb--h-maps"' in html


@pytest.mark.parametrize("address", ["javascript:go()", "JaVa&#83;cript:go()", "data:text/html,a", "//example.org"])
def test_other_addresses_are_no_links(compiled, drawn, address):
    assert drawn(f"[a]({address})") == ("<p>a</p>", "a")
    assert [found.code for found in compiled(f"[a]({address})").diagnostics] == ["bad-address"]


@pytest.mark.parametrize("text", ["> " * 100 + "a", "*a* " * (limits.MARKDOWN_LENGTH // 4 + 1)], ids=["deep", "long"])
def test_a_text_past_a_limit_is_refused(compiled, text):
    assert [found.code for found in compiled(text).diagnostics] == ["limit"]


def test_text_that_skips_the_parser_has_no_markup():
    chance, parser = random.Random(1), MarkdownIt("commonmark").enable(["table", "strikethrough"])
    pieces = [*"ab1.)-+#>=:!]( \n\t", "\n\n", "word"]
    texts = ["".join(chance.choices(pieces, k=chance.randint(1, 8))) for _ in range(3000)]
    skipped = [text for text in texts if not _may_have_markup(text)]
    assert len(skipped) > 500
    for text in skipped:
        assert not re.search("<(?!/?p>)", parser.render(text)), text

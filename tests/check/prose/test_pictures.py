"""Pictures come from the game's folder, and are checked like links."""

import base64
import io
from xml.etree import ElementTree

import pytest
from PIL import Image

from rulebinder import limits
from rulebinder.website import offline, pages

PUBLISHED = "assets/rulebinder/pictures/demo/"


def bitmap(format="PNG", **options):
    file = io.BytesIO()
    Image.new("RGB", (30, 20)).save(file, format, **options)
    return file.getvalue()


def test_a_picture_has_its_size_and_description(drawn):
    html, plain = drawn("![The *old* keep](art/the%20keep.png)", {"demo/art/the keep.png": bitmap()})
    assert f'src="../../{PUBLISHED}art/the%20keep.png" alt="The old keep" width="30" height="20"' in html
    assert plain == "The old keep"


def test_a_photograph_on_its_side_is_measured_as_shown(drawn):
    exif = Image.Exif()
    exif[0x0112] = 6
    assert 'width="20" height="30"' in drawn("![A](a.JPG)", {"demo/a.JPG": bitmap("JPEG", exif=exif)})[0]


def test_only_pictures_that_are_shown_are_published_and_all_of_those_are_kept_offline(compiled):
    files = {"demo/large.png": bitmap() + bytes(600_000), "demo/secret.png": bitmap()}
    docs = pages.emit(compiled("![A](large.png)", files).require(), None)
    assert [path for path in docs if path.startswith(PUBLISHED)] == [f"{PUBLISHED}large.png"]
    worker, _ = offline.release(docs, {}, online_only="downloads/", large=[])
    assert f"{PUBLISHED}large.png" in worker["service-worker.js"]


def test_a_drawing_is_published_as_nothing_but_an_image(compiled):
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 4" width="80"><script>go()</script></svg>'
    picture = compiled("![A](a.svg)", {"demo/a.svg": drawing}).require().games["demo"].pictures["a.svg"]
    [image] = ElementTree.fromstring(picture.content)
    assert (picture.width, picture.height, image.tag.partition("}")[2]) == (80, 40, "image")
    assert base64.b64decode(image.get("href").removeprefix("data:image/svg+xml;base64,")) == drawing


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("![](map.png)", "bad-picture", "no alternative text"),
        ("![A](Map.PNG)", "missing-picture", "did you mean `map.png`"),
        ("![A](../other.png)", "bad-picture", "not in the game's folder"),
        ("![A](%2e%2e/other.png)", "bad-picture", "not in the game's folder"),
        ("![A](https://example.org/map.png)", "bad-picture", "not in the game's folder"),
        ("![A](game.yaml)", "bad-picture", "not the name of a picture"),
        ("![A](cut.png)", "bad-picture", "damaged"),
        ("![A](map.gif)", "bad-picture", "end in .png"),
        ("![A](page.svg)", "bad-picture", "not an SVG"),
        ("![A](huge.png)", "limit", "scale it down"),
    ],
)
def test_a_bad_picture_is_refused(compiled, text, code, words):
    files = {name: bitmap() for name in ("other.png", "demo/map.png", "demo/map.gif")}
    files |= {"demo/cut.png": bitmap()[:50], "demo/page.svg": "<html/>"}
    files["demo/huge.png"] = bitmap() + bytes(limits.PICTURE_BYTES)
    [found] = compiled(text, files).diagnostics
    assert (found.code, found.severity, found.span.line) == (code, "error", 2)
    assert words in f"{found.message} {found.help}"


def test_a_link_to_a_picture_elsewhere_is_refused(compiled, tmp_path):
    compiled("", {"other.png": bitmap()})
    (tmp_path / "demo/map.png").symlink_to(tmp_path / "other.png")
    assert [found.code for found in compiled("![A](map.png)").diagnostics] == ["symbolic-link"]

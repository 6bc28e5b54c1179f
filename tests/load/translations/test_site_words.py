"""The languages that ship have all of the site's own words."""

import subprocess
import sys

import pytest
from babel.messages.pofile import read_po

from rulebinder.diagnostics.budget import Budget
from rulebinder.diagnostics.report import Report
from rulebinder.load.translations.site_words import with_site_words
from rulebinder.model.languages import Language
from rulebinder.present.language import grouped, ngettext, speaking, with_decimal_mark
from support.games import ROOT


@pytest.fixture(scope="module")
def in_the_source(tmp_path_factory):
    template = tmp_path_factory.mktemp("words") / "words.pot"
    extract = ["extract", "-F", "pyproject.toml", "-o", template, "generator/rulebinder"]
    subprocess.run([sys.executable, "-m", "babel.messages.frontend", "-q", *extract], cwd=ROOT, check=True)
    with template.open("rb") as stream:
        return {one.id[0] if one.pluralizable else one.id for one in read_po(stream) if one.id}


def language(tag):
    report = Report(Budget())
    found = with_site_words(Language(tag=tag), {}, report)
    assert report.in_order() == ()
    return found


@pytest.mark.parametrize("tag", ["es", "it"])
def test_none_is_missing_or_left_over(in_the_source, tag):
    """If this fails, run `make words`."""
    assert set(language(tag).words) == in_the_source


def test_a_region_has_its_languages_words_and_its_own_numbers():
    with speaking(language("es")):
        assert (grouped(12345), with_decimal_mark("0.5")) == ("12.345", "0,5")
    with speaking(language("es-MX")):
        assert (grouped(12345), with_decimal_mark("0.5")) == ("12,345", "0.5")
        assert [ngettext("{count} table", "{count} tables", n) for n in (1, 101)] == ["1 tabla", "101 tablas"]


def test_direction_and_unknown_languages():
    assert [language(tag).is_right_to_left for tag in ("ar", "he-IL", "it", "qaa")] == [True, True, False, False]

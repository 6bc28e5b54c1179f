"""Gives a language the site's own words: those that ship with Rulebinder, and over them a project's."""

import gettext
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from rulebinder.diagnostics import Diagnostic
from rulebinder.diagnostics.report import Report
from rulebinder.load.folder import RuleFile
from rulebinder.load.translations.po import PoFile, read_po
from rulebinder.model.languages import PLURAL_PERIOD, Language

if TYPE_CHECKING:
    from babel import Locale

LOCALES = Path(__file__).parents[2] / "locales"
_BRACES = re.compile(r"\{\w*\}|[{}]")


def fallbacks(tag: str) -> list[str]:
    """`pt` and then `pt-br`, for `pt-BR`."""
    parts = tag.lower().split("-")
    return ["-".join(parts[:length]) for length in range(1, len(parts) + 1)]


def with_site_words(language: Language, own: Mapping[str, RuleFile], report: Report) -> Language:
    """`own` are the project's PO files, by their tags in lower case."""
    files = []
    for tag in fallbacks(language.tag):
        if (path := LOCALES / f"{tag}.po").is_file():
            files.append(RuleFile(path.name, str(path), path.read_bytes()))
        files += [own[tag]] if tag in own else []
    if language.tag == "en" and not files:
        return language
    language = _with_conventions(language)
    for file in files:
        if po := read_po(file, report):
            language = _with_words(language, po, report)
    return language


def locale_of(tag: str) -> "Locale | None":
    """The nearest that Babel knows."""
    from babel import Locale, UnknownLocaleError

    for name in reversed(fallbacks(tag)):
        try:
            return Locale.parse(name, sep="-")
        except (ValueError, UnknownLocaleError):
            continue
    return None


def _with_conventions(language: Language) -> Language:
    """Of a language that Babel does not know, numbers are written as in English."""
    from babel import numbers

    locale = locale_of(language.tag)
    if locale is None:
        return language
    marks = numbers.get_decimal_symbol(locale), numbers.get_group_symbol(locale)
    is_right_to_left = locale.text_direction == "rtl"
    return replace(language, is_right_to_left=is_right_to_left, decimal_mark=marks[0], group_mark=marks[1])


def _with_words(language: Language, po: PoFile, report: Report) -> Language:
    header = next(iter(po.catalog))
    try:
        form_of = gettext.c2py(po.catalog.plural_expr)
        forms = tuple(form_of(count) for count in range(2 * PLURAL_PERIOD))
    except (ValueError, ArithmeticError):
        advice = "copy it from another PO file of this language"
        report.add(Diagnostic("bad-translation", "the header's Plural-Forms cannot be read", po.span(header), advice))
        return language
    words = dict(language.words)
    for message in po.catalog:
        ids = message.id if isinstance(message.id, tuple | list) else (message.id,)
        texts = tuple(message.string) if isinstance(message.string, tuple | list) else (message.string or "",)
        if (
            not ids[0]
            or message.fuzzy
            or not all(texts)
            or (ids[1:] and not 0 <= min(forms) <= max(forms) < len(texts))
        ):
            continue
        wanted = set(_BRACES.findall(ids[-1]))
        may_go = {"{count}"} if ids[1:] else set()
        if all(wanted - may_go <= set(_BRACES.findall(text)) <= wanted for text in texts):
            words[ids[0]] = texts
        else:
            fault = f"this translation must have just these placeholders: {' '.join(sorted(wanted)) or 'none'}"
            report.add(Diagnostic("bad-translation", fault, po.span(message), "keep each as the original has it"))
    return replace(language, words=words, plural_forms=forms)

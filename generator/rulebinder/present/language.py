"""The site's own words, in the language of the game that is being written out.

As with gettext, the language is set once around a piece of work, and `_` marks each text for translators.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rulebinder.model.languages import PLURAL_PERIOD, Language

_ENGLISH = Language()
_current = ContextVar("language", default=_ENGLISH)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def current_language() -> Language:
    return _current.get()


def _(english: str, /, **values: object) -> str:
    """Each `{name}` is filled in, if any value is given."""
    text = _current.get().words.get(english, (english,))[0]
    return text.format_map(values) if values else text


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """`{count}` is filled in too."""
    language = _current.get()
    if forms := language.words.get(one):
        text = forms[language.plural_forms[min(count, PLURAL_PERIOD + count % PLURAL_PERIOD)]]
    else:
        text = one if count == 1 else many
    return text.format(count=grouped(count), **values)


def grouped(count: int) -> str:
    return f"{count:,}".replace(",", _current.get().group_mark)


def with_decimal_mark(number: str) -> str:
    return number.replace(".", _current.get().decimal_mark)


def term(original: str, otherwise: str | None = None) -> str:
    """How a translation shows an option or a unit."""
    return _current.get().terms.get(original, original if otherwise is None else otherwise)

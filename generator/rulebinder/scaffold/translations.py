"""Writes the PO file of a translation, or of the site's own words, and keeps all that a translator has done."""

import io
from collections.abc import Iterable

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, unescape, write_po

from rulebinder.load.translations.site_words import LOCALES, fallbacks, locale_of
from rulebinder.model.languages import Original

_ADVICE = {
    "name": "",
    "term": "",
    "prose": "Keep each [[link]] and [[roll:…]] as it is. To give one other words, write [[link|words]].",
    "message": "Keep each {placeholder} as it is.",
}


def game_catalog(originals: Iterable[Original], old: Catalog | None, tag: str, title: str) -> bytes:
    """A translation whose original has changed or moved stays, marked as fuzzy."""
    catalog = _emptied(old, tag, title)
    before = [message for message in (*old.obsolete.values(), *old) if message.id and message.string] if old else []
    by_context = {message.context: message for message in before}
    wanted = {original.context: original for original in originals}
    moved = {message.id: message for message in before if message.context not in wanted}
    used = set()
    for context, original in wanted.items():
        message = Message(original.text, context=context, auto_comments=_comments(original))
        message.flags.clear()  # Babel takes `5% of` for a placeholder, which Weblate would then ask for
        message.locations = [(original.file, original.line)] if original.file else []
        if earlier := by_context.get(context) or moved.get(original.text):
            _take_over(message, earlier)
            used.add(earlier.context)
        catalog[original.text] = message
    catalog.obsolete.update({(str(one.id), one.context or ""): one for one in before if one.context not in used})
    return _written(catalog)


def site_catalog(old: Catalog | None, tag: str) -> bytes:
    """Any of the files that ship lists all of the site's words."""
    shipped = [path for name in fallbacks(tag) if (path := LOCALES / f"{name}.po").is_file()]
    with (shipped or sorted(LOCALES.glob("*.po")))[-1].open("rb") as stream:
        template = read_po(stream)
    catalog = _emptied(old or (template if shipped else None), tag, "Rulebinder's site")
    for known in template:
        if known.id:
            blank = ("",) * catalog.num_plurals if known.pluralizable else ""
            message = Message(known.id, known.string if shipped else blank, auto_comments=known.auto_comments)
            earlier = old.get(known.id) if old else None
            if earlier and any(earlier.string or ()):
                _take_over(message, earlier)
            catalog[known.id] = message
    return _written(catalog)


def _comments(original: Original) -> list[str]:
    has_marks = "[[" in original.text or "{" in original.text
    return [original.about, *filter(None, [_ADVICE[original.kind] if has_marks else ""])]


def _take_over(message: Message, earlier: Message) -> None:
    # Babel reads the old original, which stands after `#|`, as a comment.
    quoted = [comment[comment.find('"') :] for comment in earlier.user_comments if comment.startswith("|")]
    previous = "".join(map(unescape, quoted)) or (str(earlier.id) if earlier.id != message.id else "")
    message.string = earlier.string
    message.user_comments = [comment for comment in earlier.user_comments if not comment.startswith("|")]
    if earlier.fuzzy or (earlier.id, earlier.context) != (message.id, message.context):
        message.flags.add("fuzzy")
        message.previous_id = [previous] if previous else []


def _emptied(old: Catalog | None, tag: str, title: str) -> Catalog:
    """With the old one's header, so that an update that changes no text changes no byte."""
    catalog = Catalog(locale_of(tag), project=title, version="1", header_comment="", fuzzy=False, charset="utf-8")
    if old:
        catalog.mime_headers = [(name, value) for name, value in old.mime_headers if name != "Content-Type"]
        catalog.header_comment = old.header_comment
    return catalog


def _written(catalog: Catalog) -> bytes:
    stream = io.BytesIO()
    write_po(stream, catalog, width=120, include_previous=True)
    return stream.getvalue()

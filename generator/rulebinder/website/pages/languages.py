"""Hands a page's scripts its language."""

import json

from rulebinder.model.games import Project
from rulebinder.model.languages import Language


def language_script(language: Language) -> str:
    """Empty for plain English. browser/logic/language.js reads it."""
    if language == Language():
        return ""
    fields = {
        "words": dict(language.words),
        "forms": language.plural_forms,
        "terms": dict(language.terms),
        "decimal": language.decimal_mark,
        "group": language.group_mark,
    }
    # Parsed, and not written as an object, in which a key such as `__proto__` has a meaning.
    return f"globalThis.rulebinderLanguage = JSON.parse({json.dumps(json.dumps(fields, ensure_ascii=False))});\n"


def site_language(project: Project) -> Language:
    """That of the pages that are no game's: the games' own if they have but one, else English."""
    languages = {game.language.tag: game.language for game in project.games.values()}
    return languages.popitem()[1] if len(languages) == 1 else Language()

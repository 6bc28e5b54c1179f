"""Makes ids and column names out of what people write."""

import re
from collections import Counter
from collections.abc import Container, Sequence

from anyascii import anyascii

from rulebinder.check.names import refusal

_LONGEST = 48
_MINUS = re.compile(r"(?<![^\s(])[-−–](?=[0-9])")
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")


def _words(text: str, joint: str, longest: int) -> str:
    words = re.findall(r"[a-z0-9]+", anyascii(text[:400]).replace("'", "").lower())
    joined = joint.join(words)
    if len(joined) > longest:
        joined = joined[: longest + 1].rsplit(joint, 1)[0][:longest]
    return joined


def _with_minus(text: str) -> str:
    """Tier -1 is not tier 1."""
    return _MINUS.sub("minus ", text)


def kebab(text: str, longest: int = _LONGEST) -> str:
    return _words(_with_minus(text), "-", longest)


def snake(text: str) -> str:
    return _words(_CAMEL_HUMP.sub(" ", text), "_", _LONGEST)


def column_name(heading: str, place: int) -> str:
    name = snake(_with_minus(heading).replace("%", " percent ").replace("#", " number ")) or str(place)
    if name[0].isdigit():
        return f"column_{name}"
    return f"{name}_value" if refusal(name, "column") else name


def table_names(places: Sequence[Sequence[str]]) -> list[str]:
    """A name for each table of a file: the last of the keys that lead to it, with more where that is not enough."""
    last_keys = Counter(tuple(place[-1:]) for place in places)
    names: dict[str, None] = {}
    for place in places:
        is_last_key_unique = last_keys[tuple(place[-1:])] == 1
        keys = place[-1:] if is_last_key_unique else place[-2:]
        name = snake(" ".join(keys))
        if not name[:1].isalpha() or refusal(name, "table"):
            name = f"table_{name}".rstrip("_")
        names[unused(name, names)] = None
    return list(names)


def unused(name: str, taken: Container[str]) -> str:
    """The name, with a number after it if it is taken."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}_{number}"
    return candidate


def title_of(name: str) -> str:
    return re.sub("[-_]", " ", name).capitalize()

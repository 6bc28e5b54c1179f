"""Spells what someone typed as a name or an id."""

import re

from anyascii import anyascii


def words_of(name: str) -> list[str]:
    """In lower-case English letters and digits: `Daño máximo` and `danoMaximo` both give `dano` and `maximo`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", anyascii(name))
    return re.findall(r"[a-z0-9]+", spaced.lower())

"""Queries for tests of search."""

from random import Random
from string import ascii_lowercase
from typing import NamedTuple


class Query(NamedTuple):
    name: str
    typo: str


def queries(names):
    """Each name of four characters or more, with one dropped, added, changed or swapped at a seeded random place."""
    random = Random(0)
    return [Query(name, _mistyped(name, random)) for name in names if len(name) > 3]


def _mistyped(name, random):
    while True:
        at, letter = random.randrange(len(name)), random.choice(ascii_lowercase)
        here, after = name[at], name[at + 1 : at + 2]
        typo = name[:at] + random.choice([after, letter + here + after, letter + after, after + here]) + name[at + 2 :]
        if typo.lower() != name.lower():
            return typo

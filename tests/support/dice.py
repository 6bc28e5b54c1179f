"""Random dice notation, with its odds worked out from the manual's words: by icepool, and by listing every fall."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from operator import eq, ge, gt, le, lt

import icepool

TESTS = {">=": ge, ">": gt, "<=": le, "<": lt, "=": eq}


@dataclass
class Group:
    count: int
    label: str
    faces: list
    reroll: tuple | None = None
    explode: tuple | None = None
    compounds: bool = False
    depth: int = 0
    keep: tuple | None = None
    times: int = 1

    def written(self, rng):
        marks = []
        if self.reroll:
            marks.append("ro{}{}".format(*self.reroll))
        if self.explode:
            is_usual = self.explode == ("=", self.faces[-1])
            marks.append(
                ("!!" if self.compounds else "!")
                + ("" if is_usual else "{}{}".format(*self.explode))
                + ("" if self.depth == 9 else f"limit{self.depth}")
            )
        if self.keep:
            marks.append("{}{}".format(*self.keep))
        rng.shuffle(marks)
        size = "" if abs(self.times) == 1 else f"{rng.choice('*x')}{abs(self.times)}"
        return f"{'-' if self.times < 0 else '+'} {self.count}{self.label}{''.join(marks)}{size}"

    def kept(self, faces):
        faces = sorted(faces)
        if not self.keep:
            return faces
        mode, number = self.keep
        rest = max(len(faces) - number, 0)
        return {"kh": faces[rest:], "kl": faces[:number], "dh": faces[:rest], "dl": faces[number:]}[mode]

    def falls(self, depth):
        """Each list of faces that one die can leave, with its chance."""
        each = Fraction(1, len(self.faces))
        for first, second in product(self.faces, repeat=2):
            face = second if meets(self.reroll, first) else first
            if depth and meets(self.explode, face):
                for more, chance in self.merged_falls(depth - 1).items():
                    yield ((face + more[0],) if self.compounds else tuple(sorted((face, *more)))), chance * each**2
            else:
                yield (face,), each**2

    def merged_falls(self, depth):
        return merged(self.falls(depth))

    def listed(self):
        ways = product(self.merged_falls(self.depth).items(), repeat=self.count)
        totals = Counter()
        for way in ways:
            chance = Fraction(1)
            for _, part in way:
                chance *= part
            totals[sum(self.kept([face for faces, _ in way for face in faces])) * self.times] += chance
        return totals

    def in_icepool(self):
        die = icepool.Die(self.faces)
        if self.reroll:
            die = die.reroll([face for face in self.faces if meets(self.reroll, face)], depth=1)
        if self.explode:
            die = die.explode([face for face in self.faces if meets(self.explode, face)], depth=self.depth)
        kept = self.kept(range(self.count))
        return die.pool(self.count)[[int(place in kept) for place in range(self.count)]].sum() * self.times


def meets(test, face):
    return bool(test) and TESTS[test[0]](face, test[1])


def merged(pairs):
    chances = Counter()
    for value, chance in pairs:
        chances[value] += chance
    return chances


def random_test(rng, faces):
    """One that some faces meet, and some do not."""
    tests = [(sign, face) for sign in TESTS for face in faces]
    return rng.choice([test for test in tests if 0 < sum(meets(test, face) for face in faces) < len(faces)])


def random_group(rng, is_large):
    """A large one is beyond listing, and within what icepool's dice say."""
    sides = rng.randint(2, 10 if is_large else 4)
    label, faces = ("dF", [-1, 0, 1]) if rng.random() < 0.15 else (f"d{sides}", list(range(1, sides + 1)))
    group = Group(
        rng.randint(1, 8) if is_large else rng.randint(0, 3), label, faces, times=rng.choice([1, 1, 1, -1, 3])
    )
    if rng.random() < 0.3:
        group.reroll = random_test(rng, faces)
    if rng.random() < 0.5:
        group.keep = (rng.choice(["kh", "kl", "dh", "dl"]), rng.randint(0, 4))
    if rng.random() < 0.5:
        group.explode = rng.choice([("=", faces[-1]), random_test(rng, faces)])
        group.compounds = rng.random() < 0.5 or (is_large and bool(group.keep))
        group.depth = 9 if is_large and not group.keep else rng.randint(1, 2)
    return group


def random_dice(rng, is_large):
    """The notation, and the chance of each total."""
    groups, bonus = [random_group(rng, is_large) for _ in range(rng.randint(1, 2))], rng.randint(-3, 3)
    text = " ".join([group.written(rng) for group in groups]) + f"{bonus:+}"
    if is_large:
        die = sum([group.in_icepool() for group in groups], bonus)
        odds = {total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways}
    else:
        odds = {bonus: Fraction(1)}
        for group in groups:
            odds = merged((a + b, x * y) for (a, x), (b, y) in product(odds.items(), group.listed().items()))
    return rng.choice([str, str.upper])(text), dict(odds)

"""Random calculators with pools, and their odds by listing every way in which the dice can fall.

The listing shares no code with Rulebinder: each roll is a function here, and Python itself works out the formulas.
"""

from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import permutations, product
from typing import NamedTuple


class Mark(NamedTuple):
    id: str
    worth: int
    lowest: int


BLANK, STAR, SKULL = Mark("blank", 0, 1), Mark("star", 2, 3), Mark("skull", -1, 5)
MARK_FACES = [BLANK, BLANK, STAR, STAR, SKULL]
MARKS = {
    "title": "Marks",
    "die": "d5",
    "columns": {"roll": {"type": "range"}, "worth": {"type": "integer"}},
    "rows": [
        {"id": mark.id, "name": mark.id, "roll": roll, "worth": mark.worth}
        for mark, roll in ((BLANK, "1-2"), (STAR, "3-4"), (SKULL, "5"))
    ],
}


def evenly(results):
    results = list(results)
    return {result: Fraction(ways, len(results)) for result, ways in Counter(results).items()}


def highest_first(faces):
    return tuple(sorted(faces, key=lambda face: getattr(face, "lowest", face), reverse=True))


def joined(*pools):
    found = Counter()
    for parts in product(*(pool.items() for pool in pools)):
        chance = Fraction(1)
        for _, each in parts:
            chance *= each
        found[highest_first(face for faces, _ in parts for face in faces)] += chance
    return found


def mapped(pool, change):
    found = Counter()
    for faces, chance in pool.items():
        found[change(faces)] += chance
    return found


def like(count, faces):
    return joined(*[evenly((face,) for face in faces)] * count)


def exploding(sides, depth):
    if not depth:
        return like(1, range(1, sides + 1))
    added = {(sides, *faces): chance / sides for faces, chance in exploding(sides, depth - 1).items()}
    return {(face,): Fraction(1, sides) for face in range(1, sides)} | added


D3, D4 = range(1, 4), range(1, 5)
# What is written, with N for a number of dice, and the chance of each list of faces.
POOLS = [
    ({"pool": "(N)d4"}, lambda n: like(n, D4)),
    ({"pool": "(N)d3 + d4"}, lambda n: joined(like(n, D3), like(1, D4))),
    ({"pool": "(N)dF"}, lambda n: like(n, (-1, 0, 1))),
    ({"pool": "(N + 1)d3kh2"}, lambda n: mapped(like(n + 1, D3), lambda faces: faces[:2])),
    ({"pool": "(N + 1)d3dh1"}, lambda n: mapped(like(n + 1, D3), lambda faces: faces[1:])),
    ({"pool": "(N)d3!limit1"}, lambda n: joined(*[exploding(3, 1)] * n)),
    ({"pool": "(N)d2!!limit2"}, lambda n: joined(*[mapped(exploding(2, 2), lambda faces: (sum(faces),))] * n)),
    ({"pool": "(N)d4 if N > 0 else 2d4kl1"}, lambda n: like(n, D4) if n else mapped(like(2, D4), lambda f: f[1:])),
    ({"pool": "2d2 - 1", "times": "N"}, lambda n: like(n, (1, 2, 2, 3))),
]
PUSHABLE = {0: D4, 2: (-1, 0, 1), 8: (1, 2, 2, 3)}
TOTALS = [
    ("(N)d3", lambda n: mapped(like(n, D3), sum)),
    ("2d3kh1 * 2 - N", lambda n: mapped(like(2, D3), lambda faces: faces[0] * 2 - n)),
    ("d(N + 2)!limit1", lambda n: mapped(exploding(n + 2, 1), sum)),
    ("d3 - d2 + (N)", lambda n: evenly(a - b + n for a in D3 for b in (1, 2))),
]
CARDS = {"table": "marks", "count": "N", "put_back": False}
ROWS = [({"table": "marks", "count": "N"}, lambda n: like(n, MARK_FACES)), (CARDS, None)]
# P is a pool, and X an earlier number.
POOL_READINGS = [
    "sum(P)",
    "len(P)",
    "max(P, default=0)",
    "min(P, default=7)",
    "count(f >= 3 for f in P)",
    "count(f > X for f in P)",
    "sum(f * f for f in P if f != 2)",
    "sum(P[:2])",
    "sum(P[:size])",
    "sum(sorted(P)[:1])",
    "(P[1] if len(P) > 1 else -1)",
    "(P[-1] if len(P) > 0 else 5)",
    "(1 if 1 in P else 0)",
    "(1 if any(f == X for f in P) else 0)",
    "(1 if all(f > 1 for f in P) else 0)",
    "len(unique(P))",
    "count(f == max(P) for f in P)",
    "max(P + [2])",
    "sum(P + P[:1])",
    "sum(P if X > 1 else [3])",
    "sum(12 // f for f in P if f != 0)",
    "sum(f * g for f in P for g in [1, X])",
]
ROW_READINGS = ["sum(m.worth for m in P)", "count(m.id == 'star' for m in P)", "(P[0].worth if len(P) > 0 else 9)"]
FUNCTIONS = {"count": sum, "unique": lambda items: list(dict.fromkeys(items))}


def worked_out(formula, values):
    return eval(formula, FUNCTIONS | {name: list(v) if isinstance(v, tuple) else v for name, v in values.items()})


def _with_count(written, count):
    if isinstance(written, dict):
        return {key: _with_count(part, count) for key, part in written.items()}
    return written.replace("N", count) if isinstance(written, str) else written


def _fallen(count, fall, values):
    return fall(worked_out(count, values))


def _dealt(count, earlier, values):
    left = Counter(MARK_FACES) - Counter(card for roll in earlier for card in values[roll])
    return evenly(map(highest_first, permutations(left.elements(), worked_out(count, values))))


def _pushing(earlier, faces_of_one, edge):
    def fall(values):
        kept = [face for face in values[earlier] if face >= edge]
        return joined({tuple(kept): 1}, like(len(values[earlier]) - len(kept), faces_of_one))

    return {"push": earlier, "again": f"face < {edge}"}, fall


class Mechanic:
    def __init__(self, rng):
        self.rolls, self.values, self.steps = {}, {}, []
        numbers, pushable, drawn = ["size"], {}, []
        for place in range(rng.choice([1, 2, 2, 3])):
            roll, kind = f"roll{place}", rng.choice([POOLS, POOLS, POOLS, TOTALS, ROWS])
            count = rng.choice(["size", "2" if place < 2 else "1", f"abs({numbers[-1]}) % 3"])
            number = rng.randrange(len(kind))
            written, fall = kind[number]
            if pushable and rng.random() < 0.6:
                earlier, faces = pushable.popitem()
                kind, pushable[roll] = POOLS, faces
                self._add_roll(roll, *_pushing(earlier, faces, rng.randint(1, 3)))
            else:
                if written is CARDS:
                    fall_of = partial(_dealt, count, list(drawn))
                    drawn.append(roll)
                else:
                    fall_of = partial(_fallen, count, fall)
                self._add_roll(roll, _with_count(written, count), fall_of)
                if kind is POOLS and number in PUSHABLE:
                    pushable[roll] = PUSHABLE[number]
            readings = ["P"] if kind is TOTALS else rng.sample(POOL_READINGS if kind is POOLS else ROW_READINGS, 2)
            for reading in readings:
                name = f"value{len(numbers)}"
                self.values[name] = reading.replace("P", roll).replace("X", rng.choice(numbers))
                self.steps.append((name, self.values[name]))
                numbers.append(name)
        a, b, c = (rng.choice(numbers[1:]) for _ in range(3))
        self.outputs = {"last": numbers[-1], "mixed": f"{a} - max({b}, {c}) + {numbers[1]}", "test": f"{a} > {b}"}
        self.requirement = f"{rng.choice(numbers[1:])} != 2" if rng.random() < 0.25 else ""

    def _add_roll(self, name, written, fall):
        self.rolls[name] = written
        self.steps.append((name, fall))

    def written(self, **outputs):
        return {
            "title": "T",
            "inputs": {"size": {"type": "integer", "min": 0, "max": 3}},
            "rolls": self.rolls,
            "values": self.values,
            "outputs": self.outputs | outputs,
            "requires": [{"that": self.requirement, "message": "No."}] if self.requirement else [],
        }

    def runs(self, size, given=None):
        """The values of each run that meets the requirement, with its chance."""
        runs = [({"size": size}, Fraction(1))]
        for name, step in self.steps:
            if given and name in given:
                runs = [(values | {name: given[name]}, chance) for values, chance in runs]
            elif callable(step):
                runs = [(v | {name: fell}, p * q) for v, p in runs for fell, q in step(v).items()]
            else:
                runs = [(values | {name: worked_out(step, values)}, chance) for values, chance in runs]
        return [(values, chance) for values, chance in runs if worked_out(self.requirement or "True", values)]

    def odds(self, size, given=None):
        odds = {name: Counter() for name in self.outputs}
        for values, chance in self.runs(size, given):
            for name, formula in self.outputs.items():
                odds[name][worked_out(formula, values)] += chance
        return {name: dict(chances) for name, chances in odds.items()}


def as_given(value):
    """A roll's value as a caller passes it."""
    return [getattr(face, "id", face) for face in value] if isinstance(value, tuple) else value

"""Random formulas, and what Python's own interpreter makes of them."""

import ast
import json
import math
import re
from fractions import Fraction
from itertools import product

from rulebinder.compiler import compile_rules
from rulebinder.model.formulas.operators import Operator
from support.games import write_files, write_game

# These have random tests of their own, in formula/test_dice_formulas.py and emit/odds/test_random_pools.py.
DICE_OPERATORS = {Operator[name] for name in ("MEAN", "FILL_DICE", "ADD_DICE", "SUBTRACT_DICE", "MULTIPLY_DICE")}
POOL_OPERATORS = {Operator[name] for name in ("POOL", "REPEAT", "ROW", "ROWS", "DEAL", "PUSH")}

# I is a whole number, N any number, B a test, L a list of whole numbers and M a list of any. E is a small exponent,
# and V a loop's variable.
GRAMMAR = {
    "I": "I + I|I - I|I * I|N // N|I % I|-I|abs(I)|min(I, I)|max(I, I, I)|floor(N)|ceil(N)|round(N)|"
    "floor(I / I)|ceil(I / I)|I ** 2|I ** E|clamp(I, I, I)|"
    "count(V >= I for V in M)|count([B, B])|count(B for V in L if V > I)|"
    "I if B else I|sum(L)|len(M)|max(L)|min(L, default=I)|L[I]|sorted([I, I])[1]|[I][1]|sum(V for V in some)",
    "N": "N + N|N - I|I * N|I / I|N / N|N % N|-N|abs(N)|min(N, I)|max(N, N)|N if B else I|sum(M)|min(M)|"
    "max(L, default=N)|I * 0.5|I * 2.5 + I + sum(M) + N|I - N|clamp(N, I, N)|(N * 1.0) ** E|I ** -E|1.5 ** E",
    "E": "+clamp(I, -2, 3)|I % 3",
    "B": "I < I|N <= N|I == N|N != N|I > N >= I|B == B|B and B|B or B|not B|I in L|N not in M|N in L|N < 0|N >= 0|"
    "a in some + some|not (x not in M + some)|"
    "any(V > I for V in L)|all([V != N for V in M])",
    "L": "[I, I]|L + L|sorted(L)|unique(L)|L[:I]|[V * I for V in L]|[V for V in L if V > I]|L if B else L|"
    "[V + a for V in L for _ in range(2)]|[V for V in range(a, 3)]",
    "M": "[N, I]|M + L|sorted(M)|unique(M)|[V / I for V in L]|[V for V in M if B]|M if B else L",
}
LEAVES = {
    "I": ["a", "b", "0", "1", "2", "7"],
    "N": ["x", "a", "0.1", "1.1", "2.5", "3"],
    "E": ["0", "3", "a % 4 - 1"],
    "B": ["flag", "True", "a > 0"],
    "L": ["some", "[3, 1, 3]"],
    "M": ["some", "[x, 0.5]"],
}


def random_formula(rng, kind, depth, grammar=GRAMMAR, leaves=LEAVES):
    if depth == 0 or rng.random() < 0.1:
        return rng.choice(leaves[kind])
    rule = rng.choice(grammar[kind].split("|")).replace("V", f"item{depth}")
    return re.sub(r"\b[A-Z]\b", lambda part: f"({random_formula(rng, part[0], depth - 1, grammar, leaves)})", rule)


class Exactly(ast.NodeTransformer):
    """Reads decimals from their text and divides without floats. Loops run to their end, as a formula's do."""

    def visit_Constant(self, node):
        return ast.parse(f"Fraction('{node.value}')", mode="eval").body if type(node.value) is float else node

    def visit_BinOp(self, node):
        self.generic_visit(node)
        if isinstance(node.op, ast.Div):
            node.left = ast.Call(ast.Name("Fraction", ast.Load()), [node.left], [])
        if isinstance(node.op, ast.Pow):
            # Of the grammar's powers, those that may give a fraction have a decimal or a minus sign in plain view.
            gives_fraction = isinstance(node.right, ast.UnaryOp) and isinstance(node.right.op, ast.USub)
            gives_fraction |= bool(re.search(r"Fraction\('1\.[05]'\)$", ast.unparse(node.left)))
            return ast.Call(ast.Name("power", ast.Load()), [node.left, node.right, ast.Constant(gives_fraction)], [])
        return node

    def visit_GeneratorExp(self, node):
        self.generic_visit(node)
        return ast.ListComp(node.elt, node.generators)


def nearest(number):
    """Of the whole numbers on either side, the nearer; of two as near, the greater."""
    return min(math.ceil(number), math.floor(number), key=lambda whole: abs(whole - number))


def clamp(number, low, high):
    return high if low > high else sorted([low, number, high])[1]


def power(base, exponent, gives_fraction):
    if exponent < 0 and not gives_fraction:
        raise ValueError
    multiplied = math.prod([base] * abs(exponent))
    return Fraction(1) / multiplied if exponent < 0 else multiplied


def reference(formula, values):
    code = ast.unparse(Exactly().visit(ast.parse(formula, mode="eval")))
    names = {"Fraction": Fraction, "floor": math.floor, "ceil": math.ceil, "unique": lambda xs: list(dict.fromkeys(xs))}
    names |= {"round": nearest, "clamp": clamp, "power": power, "count": lambda tests: tests.count(True)}
    try:
        value = eval(code, names | values)
    except (ZeroDivisionError, IndexError, ValueError):
        return "refused"
    return tuple(value) if isinstance(value, list) else value


def compile_formulas(folder, formulas, inputs):
    calculators = {name: {"title": "T", "inputs": inputs, "outputs": {"answer": f}} for name, f in formulas.items()}
    write_game(folder, json.dumps({"title": "T", "calculators": calculators}, indent=1))
    return compile_rules(folder, thorough=False)


# The whole language, over the tables and the calculator below. D is dice, T text, R a row and P a list of rows.
WORLD = """
title: World
tables:
  bands:
    title: Bands
    columns:
      span: {type: range}
      worth: {type: number}
      steps: {type: list, of: integer}
      die: {type: dice}
      extra: {type: integer, optional: true}
      uses: {type: list, of: reference, table: bands}
      choice: {type: pick, table: bands}
      double: {formula: row.worth * 2}
    rows:
      - {id: low, name: Low, span: -4..-1, worth: -2/3, steps: [], die: d4, choice: {choose: 1, from: [low, high]}}
      - id: mid
        name: A band in the middle, with a name of over forty letters
        span: 0-2
        worth: 0
        steps: [1, -3]
        die: 2d6-3
        extra: 0
        uses: [{row: low, with: [a, b, c]}]
        choice: {choose: 1, from: [mid]}
      - id: high
        name: High
        span: 4-9
        worth: 1.25
        steps: [5]
        die: 3d8+2
        extra: 7
        uses: [mid, high]
        choice: {choose: 3, from: [low, mid, high]}
    gaps: [{span: 3, text: No word of it.}]
  crossed:
    title: Crossed
    grid: {down: A, across: B, heads: [-3..0, 1+], rows: {..1: [4, -7], 2-6: [0, 9]}}
calculators:
  halve:
    title: Halve
    inputs:
      n: {type: integer, min: -6, max: 6}
      many: {type: list, of: integer, min: -3, max: 6, max_items: 3, unique: true}
    requires: [{that: n != 5, message: No word of it., gap: true}]
    outputs: {half: n / 2, size: len(many)}
"""
WHOLE_GRAMMAR = {
    "I": GRAMMAR["I"] + "|D.low|D.high|D.count|D.sides|D.bonus|R.choice.choose|len(P)|halve(n=I, many=L).size|"
    "crossed.cell(I, I)|"
    "sum(len(V.parameters) for V in R.uses)|sum(V.extra for V in P if V.extra is not None)|"
    "count(V.worth > N for V in bands)|I if maybe is None else maybe",
    "N": GRAMMAR["N"] + "|R.worth|R.double|halve(n=I).half",
    "B": GRAMMAR["B"] + "|R == R|R in P|I in R.span|D == D|R.id == 'low'|R.name == R.name|T == T",
    "E": GRAMMAR["E"],
    "L": GRAMMAR["L"] + "|R.steps|range(I)|range(I, I)",
    "M": GRAMMAR["M"] + "|[V.worth for V in P]",
    "D": "dice(I, I)|dice(I, I, I)|R.die|D if B else D",
    "T": "f'{a} of {band} and {x}'|f'{some}'|f'{band.uses}{band.die}'|R.name|T if B else T",
    "R": "bands.at(I)|R if B else R|P[I]|bands[R.id]",
    "P": "R.choice.options|[V.row for V in R.uses]|P + P|unique(P)|P[:I]|[V for V in bands if V.worth < N]",
}
WHOLE_LEAVES = LEAVES | {
    "N": ["x", "x", "x", "a", "0.1", "2.5"],
    "D": ["band.die", "dice(2, 6)"],
    "T": ["band.name", "f'{a}'"],
    "R": ["band", "bands['mid']"],
    "P": ["[band]", "band.choice.options"],
}


def small_inputs(rng):
    """Domains of a few values each, which lie above, below or around zero."""

    def ends(width):
        low = rng.randint(-5, 3)
        return {"min": low, "max": low + rng.randint(0, width)}

    return {
        "a": {"type": "integer", **ends(4)},
        "b": {"type": "integer", **ends(3)},
        "x": {"type": "number", "step": rng.choice([0.5, 0.25, 0.2]), **ends(1)},
        "flag": {"type": "boolean"},
        "some": {"type": "list", "of": "integer", "max_items": 2, "unique": rng.random() < 0.3, **ends(1)},
        "maybe": {"type": "integer", "optional": True, **ends(1)},
        "band": {"type": "row", "table": "bands"},
    }


def small_calculator(rng, depth, kinds="IIINNBLMDTRP"):
    """One with a random formula of the whole language, and the few inputs that it uses."""
    formula = random_formula(rng, rng.choice(kinds), depth, WHOLE_GRAMMAR, WHOLE_LEAVES)
    inputs = {name: input for name, input in small_inputs(rng).items() if re.search(rf"\b{name}\b", formula)}
    return {"title": "T", "inputs": inputs, "outputs": {"answer": ast.unparse(ast.parse(formula))}}


def compile_in_world(folder, calculators):
    """The game, without those of the calculators that pass a limit."""

    def attempt(kept):
        lines = [f"  {name}: {json.dumps(calculator)}" for name, calculator in kept.items()]
        write_game(folder, "\n".join(["title: T", "calculators:", *lines]))
        return compile_rules(write_files(folder, {"demo/world.yaml": WORLD}), thorough=False)

    problems = attempt(calculators).diagnostics
    assert {problem.code for problem in problems} <= {"limit", "unknown-name"}, problems
    faulty = {problem.span.line - 3 for problem in problems}
    assert len(faulty) < len(calculators) / 10
    kept = {name: one for place, (name, one) in enumerate(calculators.items()) if place not in faulty}
    return attempt(kept).require().games["demo"]


def every_case(inputs):
    """Every allowed set of values for the inputs of a `small_calculator`."""

    def values(input):
        if input["type"] in ("boolean", "row"):
            return [False, True] if input["type"] == "boolean" else ["low", "mid", "high"]
        step = Fraction(str(input.get("step", 1)))
        numbers = [input["min"] + n * step for n in range(int((input["max"] - input["min"]) / step) + 1)]
        if input["type"] == "list":
            return [items for n in range(input["max_items"] + 1) for items in product(numbers, repeat=n)]
        return [*numbers, None] if input.get("optional") else numbers

    return [dict(zip(inputs, case, strict=True)) for case in product(*map(values, inputs.values()))]

from fractions import Fraction
from itertools import product

from rulebinder.compiler import compile_rules
from rulebinder.verify.cases import cases, count_cases
from support.games import write_game


def swept(tmp_path, inputs):
    topic = f"title: T\ncalculators:\n  sums: {{title: T, inputs: {{{inputs}}}, outputs: {{one: 1}}}}\n"
    calculator = compile_rules(write_game(tmp_path, topic), thorough=False).require().games["demo"].calculators["sums"]
    found = [tuple(case.values()) for case in cases(calculator, lambda _: {})]
    assert len(found) <= count_cases(calculator)
    return found


def test_a_small_domain_is_swept_whole(tmp_path):
    found = swept(
        tmp_path,
        "a: {type: number, min: -0.5, max: 0.5, step: 0.5, optional: true}, b: {type: boolean},"
        "c: {type: list, of: choice, options: [x, y], max_items: 2}",
    )
    lists = [(), ("x",), ("y",), ("x", "x"), ("x", "y"), ("y", "x"), ("y", "y")]
    assert set(found) == set(product([Fraction(-1, 2), 0, Fraction(1, 2), None], [False, True], lists))


def test_ten_thousand_combinations_are_still_swept_whole(tmp_path):
    found = swept(tmp_path, "a: {type: integer, min: 1, max: 100}, b: {type: integer, min: 1, max: 100}")
    assert len(set(found)) == 10_000


def test_a_large_domain_gives_its_corners_each_value_of_a_narrow_input_and_the_same_sample(tmp_path):
    inputs = "a: {type: integer, min: -99999, max: 99999}, b: {type: integer, min: 1, max: 300}"
    found = swept(tmp_path, inputs)
    assert set(product([-99999, 99999], [1, 300])) <= set(found)
    assert {b for _, b in found} == set(range(1, 301))
    assert {-1, 0, 1} <= {a for a, _ in found}
    assert len(set(found)) > 1_000
    assert swept(tmp_path, inputs) == found

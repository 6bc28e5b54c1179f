"""A chance reads the same in the terminal and on the site."""

import json
from fractions import Fraction

from rulebinder.present.wording import percent
from support.games import ROOT, run_node, write_game

SHOWN = {
    (81, 400): "20.3%",
    (1, 16): "6.3%",
    (23, 80): "28.8%",  # the nearest double to this half is below it
    (1, 3): "33.3%",
    (0, 1): "0.0%",
    (1, 1296): "<0.1%",
    (1, 1000): "0.1%",
    (999, 1000): "99.9%",
    (1295, 1296): ">99.9%",
    (1, 1): "100.0%",
}


def test_in_python():
    assert {chance: percent(Fraction(*chance)) for chance in SHOWN} == SHOWN


def test_on_the_site(tmp_path):
    script = f"""
        import {{ percent }} from "{(ROOT / "generator/rulebinder/play/browser/logic/percent.js").as_uri()}";
        const chances = {json.dumps(list(SHOWN))};
        console.log(JSON.stringify(chances.map(([numerator, denominator]) => percent({{ numerator, denominator }}))));
    """
    assert json.loads(run_node(script, tmp_path)) == list(SHOWN.values())


def test_in_the_terminal(cli, tmp_path):
    topic = "title: T\ncalculators:\n  hit: {title: Hit, rolls: {a: d20, b: d20}, outputs: {both: a > 11 and b > 11}}\n"
    assert " 20.3%  81/400" in cli("calc", "demo", "hit", "--odds", "--rules", write_game(tmp_path, topic))[1]

"""A file reads the same whether or not ruamel's C parser is installed."""

import pickle
import subprocess
import sys

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.load.yaml_reader import read_yaml
from support.games import GAME_FILE, ROOT

# One parser or the other refuses each of these.
AWKWARD = {
    "a:\tb\n": {"a": "b"},
    "a: b\t# note\nc: d\t\n": {"a": "b", "c": "d"},
    "a: one\ttwo\n  three \t four\n\n  five\n": {"a": "one\ttwo three \t four\nfive"},
    "a:\t&x\tone\ttwo\nb:\t*x\n": {"a": "one\ttwo", "b": "one\ttwo"},
    "a:\t'one\ttwo'\nb:\t\"c\\n\td\"\n": {"a": "one\ttwo", "b": "c\n\td"},
    "a:\t|\t\n  one\ttwo\n  \tthree\nb: 1\n": {"a": "one\ttwo\n\tthree\n", "b": 1},
    "a: {b:\t1,\tc: Is it? Yes}\n": {"a": {"b": 1, "c": "Is it? Yes"}},
    "a: b\n  \t\nc: d\n": {"a": "b", "c": "d"},
    "a: {b\tc: 1}\n": {"a": {"b\tc": 1}},
    "a: |\n  \t\n  b\n": {"a": "\t\nb\n"},
    "a: [1:30, http://x.y]\n": {"a": ["1:30", "http://x.y"]},
}
WITHOUT_C = """if True:
    import pickle, sys
    sys.modules["_ruamel_yaml"] = None
    import ruamel.yaml
    assert not ruamel.yaml.__with_libyaml__
    from rulebinder.compiler import compile_rules
    from rulebinder.load.yaml_reader import read_yaml
    texts, folder, overlays = pickle.load(sys.stdin.buffer)
    found = [compile_rules(folder, overlay=overlay, thorough=False).diagnostics for overlay in overlays]
    pickle.dump(([read_yaml(text).data for text in texts], found), sys.stdout.buffer)
"""


@pytest.mark.parametrize("text", AWKWARD)
def test_valid_yaml_that_one_parser_refuses(text):
    assert read_yaml(text).data == AWKWARD[text]


def test_the_same_data_and_problems_without_the_c_parser(tmp_path):
    texts = [*AWKWARD, *(path.read_text("utf-8") for path in ROOT.glob("tests/emit/rules/*/*.yaml"))]
    bad = sorted(ROOT.glob("tests/diagnostics/bad/*.yaml"))
    overlays = [{"demo/game.yaml": GAME_FILE.encode(), "demo/topic.yaml": path.read_bytes()} for path in bad]
    given = pickle.dumps((texts, tmp_path, overlays))
    done = subprocess.run([sys.executable, "-c", WITHOUT_C], input=given, stdout=subprocess.PIPE, check=True)
    data, problems = pickle.loads(done.stdout)
    assert data == [read_yaml(text).data for text in texts]
    assert problems == [compile_rules(tmp_path, overlay=overlay, thorough=False).diagnostics for overlay in overlays]

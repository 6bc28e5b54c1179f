"""Fuzzes the reading and checking of a rule file: python tests/fuzz/fuzz_loader.py -max_total_time=300

Any file must either be refused with diagnostics that can be drawn, or compile and give every output.
"""

import re
from pathlib import Path
from random import Random

import atheris
from harness import fuzz

with atheris.instrument_imports(include=["rulebinder.load", "rulebinder.check", "rulebinder.diagnostics"]):
    from rulebinder.compiler import compile_rules
    from rulebinder.diagnostics.render import as_github, as_json, as_text
    from rulebinder.emit import js, json, python
    from rulebinder.website import pages as site

TESTS = Path(__file__).parents[1]
GAME = b"format: 1\ntitle: Demo\n"
WORD = re.compile(rb"[\w.+/-]+")
SCRAPS = [b"[]", b"{}", b"", b"0", b"-1", b"1/0", b"1e9", b"true", b"[a, a]", b"{a: 1}", b"[[1]]", b"d0", b"'[[]]'"]


def seeds():
    manual = (TESTS.parent / "site/guide/format.md").read_bytes()
    yield from re.findall(rb'```yaml title="rules/demo/(?!game)\w+.yaml"\n(.*?)```', manual, re.DOTALL)
    for path in sorted([*TESTS.glob("diagnostics/bad/*.yaml"), *TESTS.glob("emit/rules/*/*.yaml")]):
        yield path.read_bytes()


SEEDS = list(seeds())
WORDS = sorted({word for seed in SEEDS for word in WORD.findall(seed)})
LINES = sorted({line for seed in SEEDS for line in seed.splitlines()})


def mutate(data, max_size, seed):
    """Changed bytes seldom get past the YAML parser, so most changes are to a whole word or line."""
    choose = Random(seed).choice
    words, lines = list(WORD.finditer(data)), data.split(b"\n")
    kind = seed % 5
    if kind == 0 or not words:
        return atheris.Mutate(data, max_size)
    if kind == 1:
        place = choose(range(len(lines)))
        lines[place : place + choose([0, 1])] = choose([[], [choose(LINES)], [choose(lines)]])
        return b"\n".join(lines)[:max_size]
    word = choose(words)
    other = choose({2: SCRAPS, 3: WORDS, 4: [found[0] for found in words]}[kind])
    return (data[: word.start()] + other + data[word.end() :])[:max_size]


def try_rules(data, folder):
    compilation = compile_rules(folder, overlay={"demo/game.yaml": GAME, "demo/topic.yaml": data})
    for draw in (as_text, as_json, as_github):
        draw(compilation.diagnostics).encode()
    assert all(found.help for found in compilation.diagnostics)
    if compilation.project:
        for emitter in (python, js, json, site):
            assert emitter.emit(compilation.project)


if __name__ == "__main__":
    fuzz(try_rules, SEEDS, 5000, custom_mutator=mutate)

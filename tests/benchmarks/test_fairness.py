"""What the benchmarks compare does the same work. Nothing is timed here."""

import pytest

from benchmarks import by_hand, report, with_icepool
from benchmarks.packages import CALLS, ODDS
from benchmarks.synthetic import write_game
from rulebinder.compiler import compile_rules
from rulebinder.runtimes.python import RulesError
from rulebinder.verify.cases import cases
from rulebinder.verify.values import as_plain


def answer(function, inputs, fields):
    try:
        result = function(**inputs)
    except (RulesError, ValueError):
        return "refused"
    return [as_plain(getattr(result, field)) for field in fields]


def test_a_generated_game_is_seeded_and_passes_every_check(tmp_path):
    for folder, seed in (("one", 1), ("same", 1), ("other", 2)):
        write_game(tmp_path / folder, 400, seed)
    one, same, other = (
        (tmp_path / f"{name}/synthetic/chapter-3.yaml").read_text() for name in ("one", "same", "other")
    )
    assert one == same != other
    compilation = compile_rules(tmp_path / "one")
    assert compilation.diagnostics == ()
    game = compilation.project.games["synthetic"]
    assert (sum(len(table.rows) for table in game.tables.values()), len(game.calculators)) == (400, 4)


@pytest.mark.parametrize(("module", "name"), CALLS)
def test_the_functions_by_hand_give_and_refuse_the_same(shipped_project, shipped_games, module, name):
    game, hand = module.replace("_", "-"), getattr(by_hand, name)
    running, timed = shipped_games[game].meta.calculators[name], CALLS[module, name]
    fields = hand(**timed[0])._fields
    assert set(fields) - {"warnings"} == set(running.outputs)
    sweep = list(cases(shipped_project.games[game].calculators[name], running.dice))
    wrong = [True, 1.5, "nonsense", ["nonsense"], 1000, -1000]
    spoilt = [timed[0] | {input: value} for input in running.inputs for value in wrong]
    ours = getattr(shipped_games[game], name)
    for inputs in (*timed, *sweep):
        assert answer(hand, inputs, fields) == answer(ours, inputs, fields) != "refused", inputs
    for inputs in spoilt:
        assert answer(hand, inputs, fields) == answer(ours, inputs, fields) == "refused", inputs


def test_the_lookup_by_hand_gives_and_refuses_the_same(shipped_games):
    table = shipped_games["fabula-ultima"].npc_levels
    for level in (*range(70), True, 7.0, "7"):
        fields = by_hand.Tier._fields
        assert answer(by_hand.at, {"level": level}, fields) == answer(table.at, {"value": level}, fields)


def test_icepool_gives_the_same_odds_for_every_calculator_with_dice(shipped_games):
    games = {id.replace("-", "_"): game for id, game in shipped_games.items()}
    rolling = {(id, name) for id, game in games.items() for name, one in game.meta.calculators.items() if one.rolls}
    assert rolling == ODDS.keys()
    for (game, name), inputs in ODDS.items():
        assert getattr(with_icepool, name)(**inputs) == vars(getattr(games[game], name).odds(**inputs)), name


@pytest.mark.parametrize(
    ("target", "ending"),
    [
        ({"faster": 3}, "| 4× as fast | 3× as fast | yes |"),
        ({"faster": 5}, "| 4× as fast | 5× as fast | **no** |"),
        ({"within": 0.2}, "| 0.25× | at most 0.2× | **no** |"),
        ({"within": 2, "under": 0.1}, "| 0.25× | at most 2×, under 100 ms | **no** |"),
    ],
)
def test_a_miss_is_shown_as_a_miss(target, ending):
    assert report.row(report.Pair("A", 0.5, "B", 2, **target)) == f"| A | 500 ms | B | 2 s {ending}"

"""Runs a checked game on freshly emitted Python: derived cells, table checks, presets, examples and proofs."""

from dataclasses import dataclass, replace

from rulebinder import limits
from rulebinder.check.game import CheckedGame, with_contents
from rulebinder.diagnostics.budget import Meter
from rulebinder.model.calculators import Calculator
from rulebinder.model.dependencies import formulas_of, with_needs
from rulebinder.model.games import Game
from rulebinder.verify.cases import count_cases, sweep_steps
from rulebinder.verify.examples import example_steps, run_examples, with_true_examples
from rulebinder.verify.feeds import warn_of_overflow
from rulebinder.verify.loading import loaded
from rulebinder.verify.proofs import Proofs, Sampled
from rulebinder.verify.rows import RowRunner

_NEED_STEPS = 300  # what it costs to find that one table or calculator needs another


@dataclass(frozen=True)
class VerifiedGame:
    game: Game
    """With its derived cells and presets filled in."""
    sampled: tuple[Sampled, ...] = ()


def verify_game(checked: CheckedGame, *, thorough: bool, strict: bool) -> VerifiedGame:
    """Only if `thorough` are calculators tried out. `Proofs` says what `strict` does."""
    game = checked.game
    needs = {}
    for name in (*game.tables, *game.calculators):
        if name in game.calculators or formulas_of(game.tables[name]):
            needs[name] = with_needs(game, [name])
            checked.nodes[name].spend(Meter.STEPS, _NEED_STEPS * len(needs[name]))
    # What needs less comes first, so a mistake is reported where it is made and not where it is felt.
    runnable = sorted((name for name in needs if needs[name] <= checked.sound), key=lambda name: len(needs[name]))
    calculators = [game.calculators[name] for name in runnable if name in game.calculators]
    if not runnable or not _is_affordable(checked, calculators):
        return VerifiedGame(game)
    for one in calculators:
        checked.nodes[one.id].spend(Meter.STEPS, sweep_steps(one) + example_steps(one))
    with loaded([_lean(game, {name for one in runnable for name in needs[one]})], rows_apart=True) as modules:
        rows = RowRunner(checked, modules[game.id])
        tables = rows.finished_tables(runnable, needs)
        proofs = Proofs(replace(game, tables=tables), strict=strict or min(game.formats) > 1)
        finished = dict(game.calculators)
        for calculator in calculators:
            node, running = checked.nodes[calculator.id], modules[game.id].meta.calculators[calculator.id]
            if not rows.failed.isdisjoint(needs[calculator.id]):
                continue
            is_inherited = node["examples"].is_inherited
            if is_inherited:
                calculator = with_true_examples(calculator, running, is_translated=game.is_translated)
                finished[calculator.id] = calculator
            has_run = is_inherited or not thorough or run_examples(calculator, running, node)
            if not has_run or (thorough and not proofs.passes(calculator, running, node)):
                rows.failed.add(calculator.id)
                continue
            if thorough and min(game.formats) > 1:
                warn_of_overflow(calculator, running, node)
            if calculator.presets:
                finished[calculator.id] = rows.with_presets(calculator)
    return VerifiedGame(with_contents(game, tables, finished), tuple(proofs.sampled))


def _is_affordable(checked: CheckedGame, calculators: list[Calculator]) -> bool:
    costs = {one.id: count_cases(one) * one.steps + example_steps(one) for one in calculators}
    if checked.table_steps + sum(costs.values()) <= limits.GAME_STEPS:
        return True
    costliest = max(costs, key=costs.__getitem__, default="")
    node = checked.nodes[costliest] if costs.get(costliest, 0) > checked.table_steps else checked.settings["title"]
    message = f"checking this game could take more than the limit of {limits.GAME_STEPS:,} steps"
    node.error("limit", message, "narrow the lists and ranges that its formulas loop over", key=True)
    return False


def _lean(game: Game, names: set[str]) -> Game:
    """Tables that no formula touches, however large, need not be emitted."""
    return replace(
        game,
        topics={},
        procedures={},
        tables={name: table for name, table in game.tables.items() if name in names},
        calculators={name: calculator for name, calculator in game.calculators.items() if name in names},
    )

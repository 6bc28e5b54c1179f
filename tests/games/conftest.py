import pytest


@pytest.fixture
def pie(shipped_games):
    return shipped_games["a-new-pie"]


@pytest.fixture
def fabula(shipped_games):
    return shipped_games["fabula-ultima"]


@pytest.fixture
def scout(shipped_games):
    return shipped_games["scout-and-combat"]


@pytest.fixture
def apply():
    """Runs one event on a tracker's figures, and gives the figures that it leaves."""

    def run(game, name, figures, event):
        calculator = game.meta.calculators[name]
        answer = calculator.run(figures | event).to_dict()
        return figures | {output.feeds: answer[key] for key, output in calculator.outputs.items() if output.feeds}

    return run


@pytest.fixture
def hand_over(shipped_project, shipped_games):
    """Runs a builder, and gives the figures with which it starts another calculator's sheet."""

    def run(game, builder, target, given):
        calculator = shipped_project.games[game].calculators[builder]
        defaults = {name: one.default for name, one in calculator.inputs.items()}
        known = defaults | given | shipped_games[game].meta.calculators[builder].run(given).to_dict()
        start = calculator.sheet.starts[target]
        return {figure: known[name] for figure, name in start.copies.items()} | dict(start.sets)

    return run

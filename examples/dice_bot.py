"""A chat bot's command handler. It knows no game: every command and answer comes from `tabletop_rules`.

python examples/dice_bot.py fabula-ultima ritual potency=major area=large
"""

import sys
from random import Random

from tabletop_rules import Calculator, RulesError, games


def handle(message: str, rng: Random | None = None) -> str:
    """Replies to "GAME CALCULATOR name=value …". The word `odds` or `why` at the end asks for more."""
    words = message.split()
    if len(words) < 2:
        return f"Name a game ({', '.join(games)}) and a calculator."
    game, name, *rest = words
    try:
        calculators = games[game].calculators
        if name not in calculators:
            return f"I know {', '.join(calculators)}."
        wish = rest.pop() if rest[-1:] in (["odds"], ["why"]) else ""
        calculator = calculators[name]
        values = calculator.parse({key: text for key, _, text in (word.partition("=") for word in rest)})
        if wish == "odds":
            return describe_odds(calculator, values)
        result = calculator.run(values, rng)
    except RulesError as error:
        return str(error)
    rolled = [f"🎲 {getattr(result, roll)}" for roll in calculator.rolls]
    return str(result.explain()) if wish == "why" else "\n".join([" ".join([*rolled, str(result)]), *result.warnings])


def describe_odds(calculator: Calculator, values: dict[str, object]) -> str:
    return "\n".join(
        f"{calculator.outputs[name].label}: {', '.join(f'{value} {float(p):.0%}' for value, p in chances.items())}"
        for name, chances in calculator.odds(values).items()
    )


if __name__ == "__main__":
    print(handle(" ".join(sys.argv[1:])))

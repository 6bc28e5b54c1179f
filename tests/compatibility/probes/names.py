"""Prints the public names and signatures of the Python package that is named.

Given `--objects`, it also looks into one object of each class, taken from the frozen game.
"""

import inspect
import json
import sys
from importlib import import_module
from random import Random

package = import_module(sys.argv[1])
# Programs make these themselves. Only generated code calls the constructors of the other classes.
CONSTRUCTED = ("BadInput", "Dice", "NotInSource", "Note", "Pick", "Range", "Reference", "Source", "UnknownId")
PROTOCOLS = ("__call__", "__contains__", "__getitem__", "__iter__", "__len__")
names, signatures = {}, {}


def note_signature(title, function):
    parameters = inspect.signature(function).parameters.values()
    bare = [
        parameter.replace(annotation=parameter.empty, default=parameter.empty if is_required(parameter) else ...)
        for parameter in parameters
    ]
    signatures[title] = str(inspect.Signature(bare)).replace("Ellipsis", "...")


def is_required(parameter):
    return parameter.default is parameter.empty


def note_object(title, thing):
    inherited = set(dir(Exception)) if isinstance(thing, Exception) else set()
    public = [name for name in dir(thing) if not name.startswith("_") and name not in inherited]
    names[title] = public + [name for name in PROTOCOLS if hasattr(thing, name)]
    names[f"{title} is a"] = [base.__name__ for base in type(thing).__mro__[:-1] if is_public_class(base)]
    for name in public:
        if inspect.ismethod(getattr(thing, name)):
            note_signature(f"{title}.{name}", getattr(thing, name))


def is_public_class(base):
    return base.__name__ in package.__all__ or base.__module__ == "builtins"


def raised_by(action):
    try:
        action()
    except package.RulesError as error:
        return error
    raise AssertionError("nothing was raised")


def objects_of(game):
    result = game.journey(sky=7)
    working = result.explain()
    return {
        "meta": game.meta,
        "topic": game.meta.topics["carriers"],
        "table": game.roads,
        "range table": game.cold,
        "dice table": game.weather,
        "table roll": game.weather.roll(Random(1)),
        "row": game.roads["bog"],
        "source": game.roads["bog"].source,
        "note": game.roads["bog"].notes[0],
        "dice": game.roads["bog"].hazard,
        "range": game.weather["storm"].roll,
        "reference": game.callings["warden"].badge,
        "pick": game.callings["porter"].extra,
        "calculator": game.meta.calculators["journey"],
        "input": game.meta.calculators["journey"].inputs["road"],
        "roll": game.meta.calculators["journey"].rolls["sky"],
        "output": game.meta.calculators["journey"].outputs["distance"],
        "result": result,
        "working": working,
        "working step": working.steps[0],
        "row used": working.steps[1].rows[0],
        "odds": game.journey.odds(),
        "procedure": game.camping,
        "step": game.camping.start,
        "branch": game.camping.start.branches[0],
        "hit": game.search("bog")[0],
        "UnknownId": raised_by(lambda: game.roads.row("river")),
        "BadInput": raised_by(lambda: game.journey(party=9)),
        "NotInSource": raised_by(lambda: game.oil(degrees=35)),
    }


names["package"] = [name for name in package.__all__ if hasattr(package, name)]
for game in package.games.values():
    module = getattr(package, game.id.replace("-", "_"))
    names[game.id] = [name for name in module.__all__ if hasattr(module, name)]
    names[f"{game.id} topics"] = list(game.topics)
    for name, procedure in game.procedures.items():
        names[f"{game.id}.{name} steps"] = [step.id for step in procedure.steps]
    for name, calculator in game.calculators.items():
        note_signature(f"{game.id}.{name}", getattr(module, name))
        for input in calculator.inputs.values():
            if input.options:
                names[f"{game.id}.{name}.{input.name} options"] = list(input.options)

if "--objects" in sys.argv:
    for title, thing in objects_of(package.lantern).items():
        note_object(title, thing)
    for name in CONSTRUCTED:
        note_signature(name, getattr(package, name).__init__)
    note_signature("search", package.search)
    note_signature("lantern.search", package.lantern.search)

print(json.dumps({"names": names, "signatures": signatures}))

"""Reads and writes records, and compares them with what the product does today. Only additions are allowed."""

import ast
import json
from pathlib import Path

RELEASES = Path(__file__).with_name("releases")


def read_record(release, name):
    return json.loads((release / f"{name}.json").read_bytes())


def write_record(release, name, record):
    """One line for each key, so that a record stays small and can be searched."""
    lines = [f"{_compact(key)}:{_compact(value)}" for key, value in record.items()]
    (release / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


def _compact(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def question_key(game, name, method, argument):
    """For example `lantern oil run {'degrees': 3}`."""
    return f"{game} {name} {method} {argument!r}"


def read_question(key):
    game, name, method, argument = key.split(" ", 3)
    return game, name, method, ast.literal_eval(argument)


def changes(pinned, found, place=""):
    """How `found` differs. A mapping may gain keys; all else must be equal."""
    if isinstance(pinned, dict) and isinstance(found, dict):
        for key, value in pinned.items():
            if key in found:
                yield from changes(value, found[key], f"{place}/{key}")
            else:
                yield f"{place}/{key} is gone, from {str(found)[:200]}"
    elif isinstance(pinned, list) and isinstance(found, list) and len(pinned) == len(found):
        for index, (old, new) in enumerate(zip(pinned, found, strict=True)):
            yield from changes(old, new, f"{place}/{index}")
    elif not _is_same_value(pinned, found):
        yield f"{place} was {pinned!r}, and is {found!r}"


def _is_same_value(pinned, found):
    if isinstance(pinned, str) and isinstance(found, str):
        # A die of 66 sides may be printed as 1d66, to tell it from two dice that are read as digits.
        return pinned.replace("1d66", "d66") == found.replace("1d66", "d66")
    return pinned == found and isinstance(pinned, bool) == isinstance(found, bool)


def lost_names(pinned, found):
    """Both hold lists of names, by their owner."""
    return [f"{owner}: {name}" for owner, names in pinned.items() for name in names if name not in found.get(owner, ())]


def broken_signatures(pinned, found):
    """Both hold signatures such as `(value, *, by=...)`, by their function."""
    return [
        f"{function}{signature} is now {found.get(function, 'gone')}"
        for function, signature in pinned.items()
        if function not in found or not _takes_every_call(_Signature(signature), _Signature(found[function]))
    ]


class _Signature:
    def __init__(self, text):
        arguments = ast.parse(f"def function{text}: ...").body[0].args
        self.positional = [argument.arg for argument in arguments.posonlyargs + arguments.args]
        self.keywords = {argument.arg for argument in arguments.args + arguments.kwonlyargs}
        self.catch_alls = {name for name in ("vararg", "kwarg") if getattr(arguments, name)}
        keyword_defaults = zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
        self.required = set(self.positional[: len(self.positional) - len(arguments.defaults)])
        self.required |= {argument.arg for argument, default in keyword_defaults if default is None}


def _takes_every_call(old, new):
    return (
        new.positional[: len(old.positional)] == old.positional
        and new.keywords >= old.keywords
        and new.catch_alls >= old.catch_alls
        and new.required <= old.required
    )

"""`rulebinder check`: finds every problem in the rules."""

import argparse
import gc
from collections.abc import Iterator
from dataclasses import replace

from rulebinder.cli.console import plural, progress, report, translation_state
from rulebinder.cli.rules_folder import add_rules_argument, rules_folder
from rulebinder.compiler import Compilation, compile_rules
from rulebinder.diagnostics import Diagnostic
from rulebinder.diagnostics.render import as_github, as_json, printable
from rulebinder.model.games import Project
from rulebinder.verify.proofs import Sampled


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rules_argument(parser, positional=True)
    parser.add_argument("--format", choices=("text", "json", "github"), default="text", help="how to print problems")
    parser.add_argument("--json", dest="format", action="store_const", const="json", help="short for --format json")
    parser.add_argument("--require-proof", action="store_true", help="fail if a calculator could only be sampled")


def run(arguments: argparse.Namespace) -> int:
    gc.set_threshold(10_000_000)  # unlike a build, a check leaves next to no garbage to look for
    with progress() as announce:
        compilation = compile_rules(rules_folder(arguments), announce=announce, strict=True)
    proofs = _proofs(compilation)
    if arguments.require_proof and compilation.sampled:
        diagnostics = (*compilation.diagnostics, *map(_unproved, compilation.sampled))
        compilation = replace(compilation, project=None, diagnostics=diagnostics)
    if arguments.format == "json":
        print(as_json(compilation.diagnostics, **proofs, **_translations(compilation)))
        return 0 if compilation.project else 1
    if arguments.format == "github" and compilation.diagnostics:
        print(as_github(compilation.diagnostics))
    else:
        report(compilation.diagnostics)
    if compilation.project:
        print(
            printable(
                "\n".join(
                    [_summary(compilation.project), *_proof_lines(compilation), *_language_lines(compilation.project)]
                )
            )
        )
    return 0 if compilation.project else 1


def _quoted(sampled: Sampled) -> str:
    return ", ".join(f"`{operation}`" for operation in sampled.operations)


def _unproved(sampled: Sampled) -> Diagnostic:
    message = f"`{sampled.calculator}` was only sampled: some input may still have no answer in {_quoted(sampled)}"
    advice = "guard it with a plain test or a requirement, such as `0 if d == 0 else n // d`, or narrow the inputs"
    return Diagnostic("unproved", message, sampled.span, advice)


def _count_proved(compilation: Compilation) -> int | None:
    """None after an error, which leaves some calculators untried."""
    if compilation.project is None:
        return None
    return sum(len(game.calculators) for game in compilation.project.games.values()) - len(compilation.sampled)


def _proofs(compilation: Compilation) -> dict[str, object]:
    sampled = [
        {
            "game": one.game,
            "calculator": one.calculator,
            "operations": one.operations,
            "file": one.span.file,
            "line": one.span.line,
        }
        for one in compilation.sampled
    ]
    return {"proved": _count_proved(compilation), "sampled": sampled}


def _proof_lines(compilation: Compilation) -> Iterator[str]:
    proved = _count_proved(compilation) or 0
    if proved or compilation.sampled:
        yield f"Proved to have no holes: {proved:,} of {plural(proved + len(compilation.sampled), 'calculator')}"
    for one in compilation.sampled:
        yield f"Only sampled: {one.game} {one.calculator} ({one.span.file}:{one.span.line}), for {_quoted(one)}"


def _translations(compilation: Compilation) -> dict[str, object]:
    games = compilation.project.games.values() if compilation.project else ()
    found = {game.id: game.translation for game in games if game.translation}
    counts = [
        {"game": id, "texts": len(one.originals), "stale": one.stale, "missing": one.missing}
        for id, one in found.items()
    ]
    return {"translations": counts} if counts else {}


def _language_lines(project: Project) -> Iterator[str]:
    games = project.games.values()
    yield from (translation_state(game) for game in games if game.translation)
    for tag in dict.fromkeys(game.language.tag for game in games if not game.language.words):
        if tag.partition("-")[0] != "en":
            yield f"The site's own words are in English: `rulebinder translate --site {tag}` starts them in {tag}"


def _summary(project: Project) -> str:
    games = project.games.values()
    tables = [table for game in games for table in game.tables.values()]
    calculators = [calculator for game in games for calculator in game.calculators.values()]
    counts = {
        "game": len(games),
        "table": len(tables),
        "row": sum(len(table.rows) for table in tables),
        "calculator": len(calculators),
        "example": sum(len(calculator.examples) for calculator in calculators),
    }
    return f"No errors in {', '.join(plural(count, noun) for noun, count in counts.items())}"

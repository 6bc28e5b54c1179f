"""The compiler's commands, each timed as a whole process."""

import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

from ruamel.yaml import YAML

from benchmarks.report import Pair
from benchmarks.workshop import CHECKOUT, ENVIRONMENT, RULEBINDER, Usage, Workshop, run

SMALL, LARGE = 2_000, 20_000
_QUESTIONS = [
    ("calc", "fabula-ultima ritual potency=major area=large", "fabula_ultima", "ritual(potency='major', area='large')"),
    ("show", "fabula-ultima ritual_potencies/major", "fabula_ultima", "ritual_potencies['major']"),
    ("search", "--game fabula-ultima ritual", "fabula_ultima", "search('ritual')"),
    ("roll", "cookbook hoards --rules examples", "cookbook", "hoards.roll()"),
]


def _check(project: Path) -> Usage:
    return run(*RULEBINDER, "check", cwd=project)


def cold_build(project: Path) -> Usage:
    shutil.rmtree(project / "build", ignore_errors=True)
    return run(*RULEBINDER, "build", cwd=project)


def check(workshop: Workshop) -> Iterator[Pair]:
    assert YAML(typ="safe").Parser.__name__ == "CParser", "without its C extension, ruamel would be an easy rival"
    project = workshop.synthetic(LARGE)
    topics = [str(path) for path in sorted(project.rglob("*.yaml")) if path.name != "game.yaml"]
    schema = str(CHECKOUT / "schemas/topic.schema.json")
    rival = (sys.executable, "-m", "check_jsonschema", "--schemafile", schema, *topics)
    ours, theirs = workshop.best(partial(_check, project), partial(run, *rival, cwd=project))
    what = f"`check`, {LARGE:,} rows: processor time"
    yield Pair(what, ours.processor_seconds, "check-jsonschema", theirs.processor_seconds, faster=3)


def asking(workshop: Workshop) -> Iterator[Pair]:
    project, cache = workshop.shipped, workshop.folder / "cache"
    run(*RULEBINDER, "build", "examples", "--only", "python", "--out", "cookbook", cwd=project)
    for command, words, module, program in _QUESTIONS:
        package = project / "cookbook/python" if module == "cookbook" else workshop.python
        variables = {"PYTHONPATH": str(package), "XDG_CACHE_HOME": str(cache)}
        ask = partial(run, *RULEBINDER, command, *words.split(), cwd=project, **variables)
        code = f"from tabletop_rules import {module} as game; print(game.{program})"
        rival = partial(run, sys.executable, "-c", code, cwd=project, **variables)
        ours, theirs = workshop.best(ask, rival, times=3)
        yield Pair(f"`{command}`", ours.seconds, "asking the package", theirs.seconds, within=5)
    command, words, *_ = _QUESTIONS[0]

    def first_time() -> Usage:
        shutil.rmtree(cache)
        return run(*RULEBINDER, command, *words.split(), cwd=project, **variables)

    first, again = workshop.best(
        first_time, partial(run, *RULEBINDER, command, *words.split(), cwd=project, **variables)
    )
    yield Pair("`calc`, first after an edit", first.seconds, "asked again", again.seconds)


def variants(workshop: Workshop) -> Iterator[Pair]:
    many, few = workshop.best(*(partial(cold_build, workshop.with_variants(count)) for count in (20, 2)))
    yield Pair("`build`, 20 variants", many.seconds, "2 variants", few.seconds, within=11)
    what = "`build`, 20 variants: memory"
    yield Pair(what, many.peak_bytes, "2 variants", few.peak_bytes, within=11, under=1e9, unit="bytes")


def scale(workshop: Workshop) -> Iterator[Pair]:
    for name, command in (("check", _check), ("build", cold_build)):
        large, small = workshop.best(*(partial(command, workshop.synthetic(rows)) for rows in (LARGE, SMALL)))
        what, beside = f"`{name}`, {LARGE:,} rows", f"{SMALL:,} rows"
        yield Pair(what, large.seconds, beside, small.seconds, within=11)
        yield Pair(f"{what}: memory", large.peak_bytes, beside, small.peak_bytes, within=11, under=1e9, unit="bytes")


def mkdocs_alone(project: Path) -> Usage:
    """On the pages that a build has left."""
    shutil.rmtree(project / "build/site")
    (project / "build/alone.yml").write_text("INHERIT: mkdocs.yml\nplugins: []\n")
    return run(sys.executable, "-m", "mkdocs", "build", "--config-file", "alone.yml", cwd=project / "build")


def build(workshop: Workshop) -> Iterator[Pair]:
    project = workshop.shipped
    ours, theirs = workshop.best(partial(cold_build, project), partial(mkdocs_alone, project))
    yield Pair("`build`, the shipped games", ours.seconds, "MkDocs alone", theirs.seconds, within=1.5)


def serve(workshop: Workshop) -> Iterator[Pair]:
    longest_table = "rules/a-new-pie/benefits.yaml", "  name: ", "/a-new-pie/benefits/"
    ours, theirs = edit_and_build(workshop, workshop.shipped, *longest_table)
    yield Pair("One edit under `serve`", ours, "a cold `build`", theirs, faster=5)


def edit_and_build(workshop: Workshop, project: Path, path: str, before_a_name: str, page: str) -> list[float]:
    file, editions = project / path, count()
    original = file.read_text(encoding="utf-8")
    command = [*RULEBINDER, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=project, env=ENVIRONMENT, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            news = iter(server.stdout or ())
            port = int(re.findall(r":(\d+)/", next(news))[0])
            assert next(news).startswith("Built")

            def edit() -> float:
                name = f"Edition {next(editions)} of"
                start = time.perf_counter()
                file.write_text(original.replace(before_a_name, f"{before_a_name}{name} ", 1), encoding="utf-8")
                # A browser is told of a new build, and asks for the page then.
                assert next(news).startswith("Built")
                assert name in _fetch(port, page)
                return time.perf_counter() - start

            return workshop.best(edit, lambda: cold_build(project).seconds)
        finally:
            server.terminate()
            file.write_text(original, encoding="utf-8")


def _fetch(port: int, path: str) -> str:
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.read().decode()

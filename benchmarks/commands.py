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
_EDITED = "rules/a-new-pie/benefits.yaml", "/a-new-pie/benefits/"  # the longest table of the largest game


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
    yield Pair(f"`check`, {LARGE:,} rows", ours.seconds, "check-jsonschema", theirs.seconds, faster=3)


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
    project = workshop.shipped
    file, editions = project / _EDITED[0], count()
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
                file.write_text(original.replace("  name: ", f"  name: {name} ", 1), encoding="utf-8")
                # A browser is told of a new build, and asks for the page then.
                assert next(news).startswith("Built")
                assert name in _fetch(port, _EDITED[1])
                return time.perf_counter() - start

            ours, theirs = workshop.best(edit, lambda: cold_build(project).seconds)
        finally:
            server.terminate()
            file.write_text(original, encoding="utf-8")
    yield Pair("One edit under `serve`", ours, "a cold `build`", theirs, faster=2)


def _fetch(port: int, path: str) -> str:
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.read().decode()

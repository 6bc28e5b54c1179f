"""The list of outputs, and what each puts into a build's folder."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.emit import Files
from rulebinder.emit.packages import Packages
from rulebinder.model.games import Project
from rulebinder.output import write_parts


@dataclass(frozen=True)
class Job:
    packages: Packages
    rules: Path
    out: Path


@dataclass(frozen=True)
class Output:
    parts: tuple[str, ...]
    """The names under the build's folder that it fills."""
    make: Callable[[Job], Files]


OUTPUTS = {
    "python": Output(("python",), lambda job: _under("python", job.packages.python)),
    "js": Output(("js",), lambda job: _under("js", job.packages.js)),
    "json": Output(("json",), lambda job: _under("json", job.packages.json)),
    "site": Output(("site", "docs", "mkdocs.yml"), lambda job: _site(job.packages, job.rules, job.out)),
}


def build(project: Project, rules: Path, out: Path, outputs: Collection[str], announce: Callable[[str], None]) -> None:
    parts = _parts_of(outputs)
    _keep_apart(out, parts, [rules])
    job = Job(Packages(project), rules, out)
    files: Files = {}
    for output in outputs:
        announce(f"Building {out / output}")
        files |= OUTPUTS[output].make(job)
    announce(f"Writing {out}")
    write_parts(out, parts, files)


def _parts_of(outputs: Collection[str]) -> list[str]:
    return [part for output in outputs for part in OUTPUTS[output].parts]


def _under(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": content for path, content in files.items()}


def _site(packages: Packages, rules: Path, out: Path) -> Files:
    # Imported here because MkDocs is slow to load, and absent while Rulebinder's own wheel is built.
    from rulebinder.website.mkdocs.authored import config_beside, read_authored
    from rulebinder.website.mkdocs.docs import gather
    from rulebinder.website.mkdocs.mkdocs_yml import dump_settings, merged
    from rulebinder.website.mkdocs.render import Renderer

    authored = read_authored(config_beside(rules))
    _keep_apart(out, _parts_of(OUTPUTS), authored.places.all)
    docs = gather(packages, authored)
    with TemporaryDirectory(prefix="rulebinder-") as scratch:
        site = Renderer(Path(scratch)).render(docs, authored)
    no_second_search = {"plugins": [{"search": {"enabled": False}}]}  # Zensical adds its own unless it is told not to
    settings = dump_settings(merged(docs.settings_at("docs"), no_second_search) | {"site_dir": "site"})
    return _under("site", site) | _under("docs", docs.files) | {"mkdocs.yml": settings}


def _keep_apart(out: Path, parts: Collection[str], sources: Collection[Path]) -> None:
    """Refuses to write where the next build would read, whether or not anything is there yet."""
    for source in sources:
        for part in parts:
            read, written = source.resolve(), out.resolve() / part
            if read.is_relative_to(written) or written.is_relative_to(read):
                message = f"the output `{out / part}` would be mixed with `{source}`, which the build reads"
                advice = "give the output a folder of its own, such as `--out build`"
                raise Failure(Diagnostic("output-overlap", message, Span(""), advice))

"""The parts of a build's folder, and what goes into each."""

from collections.abc import Callable, Collection
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.emit import Files
from rulebinder.emit.packages import Packages
from rulebinder.model.games import Project
from rulebinder.output import write_parts

OUTPUTS = {"python": ("python",), "js": ("js",), "json": ("json",), "site": ("site", "docs", "mkdocs.yml")}
"""What can be asked for, and the names under the build's folder that it fills."""


def build(project: Project, rules: Path, out: Path, outputs: Collection[str], announce: Callable[[str], None]) -> None:
    parts = [part for output in outputs for part in OUTPUTS[output]]
    _keep_apart(out, parts, [rules])
    packages = Packages(project)
    files: Files = {}
    for output in outputs:
        announce(f"Building {out / output}")
        files |= _site(packages, rules, out) if output == "site" else _under(output, getattr(packages, output))
    announce(f"Writing {out}")
    write_parts(out, parts, files)


def _under(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": content for path, content in files.items()}


def _site(packages: Packages, rules: Path, out: Path) -> Files:
    # Imported here because MkDocs is slow to load, and absent while Rulebinder's own wheel is built.
    from rulebinder.website.mkdocs.authored import config_beside, read_authored
    from rulebinder.website.mkdocs.docs import gather
    from rulebinder.website.mkdocs.mkdocs_yml import dump_settings, merged
    from rulebinder.website.mkdocs.render import Renderer

    authored = read_authored(config_beside(rules))
    _keep_apart(out, [part for parts in OUTPUTS.values() for part in parts], authored.places.all)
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

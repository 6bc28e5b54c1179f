"""Makes the files of a new project, and writes them where nothing is in their way."""

import os
import re
from contextlib import suppress
from importlib.metadata import distribution
from pathlib import Path

from anyascii import anyascii

from rulebinder.check.names import problem
from rulebinder.compiler import compile_rules
from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.emit import Files
from rulebinder.model.games import Project
from rulebinder.output import as_bytes
from rulebinder.present.notation import inline
from rulebinder.scaffold.editor import SETTINGS, Editor
from rulebinder.scaffold.origin import requirement_files

# In the template `dot-` stands for a leading dot: packaging tools would skip or obey a real .gitignore.
_TEMPLATE = Path(__file__).with_name("template")


def project_files(name: str) -> Files:
    """`name` is that of the project's folder."""
    files: Files = {
        re.sub(r"(^|/)dot-", r"\1.", path.relative_to(_TEMPLATE).as_posix()): path.read_text(encoding="utf-8")
        for path in sorted(_TEMPLATE.rglob("*"))
        if path.is_file()
    }
    title = " ".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+(?:['’]\w+)?", name)) or "My Rules"
    words = {"TITLE": title, "YAML_TITLE": inline(title, in_braces=False), "PACKAGE": package_name(name)}
    for path in ("README.md", "rules/project.yaml"):
        files[path] = re.sub(r"%(\w+)%", lambda match: words[match[1]], str(files[path]))
    settings = {"project.yaml": as_bytes(files["rules/project.yaml"])}
    editor = Editor(compile_rules(_TEMPLATE / "rules", thorough=False, overlay=settings).require(), "rules")
    return files | editor.schemas() | {SETTINGS: editor.settings({})} | requirement_files(distribution("rulebinder"))


def package_name(name: str) -> str:
    """It ends in `_rules`, so that it hides no other package, and is never that of the games that ship."""
    stem = "_".join(re.findall(r"[a-z0-9]+", anyascii(name).lower().replace("'", "")[:40])).removesuffix("_rules")
    package = "my_rules" if stem in ("", "rules") else f"{stem}_rules"
    return f"my_{package}" if problem(package, "package") or package == Project(games={}).package else package


def create(folder: Path, files: Files) -> None:
    """Writes all the files or none, and never over anything."""
    if obstacles := _in_the_way(folder, files):
        listed = ", ".join(f"`{path.as_posix()}`" for path in obstacles[:4]) + ", …" * (len(obstacles) > 4)
        message = f"nothing was written, because init would overwrite or change {listed}"
        raise Failure(Diagnostic("would-overwrite", message, Span(""), "name a new or empty folder"))
    made: list[Path] = []
    try:
        for name, content in files.items():
            path = folder / name
            for parent in reversed([parent for parent in path.parents if not parent.exists()]):
                if not parent.exists():  # `new/..` exists once `new` does
                    parent.mkdir()
                    made.append(parent)
            with path.open("xb") as stream:
                made.append(path)
                stream.write(as_bytes(content))
    except BaseException:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        raise


def _in_the_way(folder: Path, files: Files) -> list[Path]:
    if os.path.lexists(folder) and not folder.is_dir():
        return [folder]
    taken = [folder / name for name in ("rules", *files) if os.path.lexists(folder / name)]
    above = {folder / parent for name in files for parent in Path(name).parents[:-1]}
    return sorted({*taken, *(path for path in above if path.is_symlink() or path.is_file())})

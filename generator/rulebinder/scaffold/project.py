"""Makes the files of a new project."""

import re
from importlib.metadata import distribution
from pathlib import Path

from anyascii import anyascii

from rulebinder.check.names import problem
from rulebinder.compiler import compile_rules
from rulebinder.emit import Files
from rulebinder.model.games import Project
from rulebinder.present.notation import inline
from rulebinder.scaffold.editor import SETTINGS, Editor
from rulebinder.scaffold.house_rule import house_rule_files
from rulebinder.scaffold.origin import requirement_files

_TEMPLATE = Path(__file__).with_name("template")
_PROJECT_FILE = "rules/project.yaml"
_SAMPLE_GAME = "rules/sample/"
_NO_RULES = _TEMPLATE / "no-rules"  # there is no such folder, so only what is laid over it is read
_FILES_WITH_BLANKS = ("README.md", _PROJECT_FILE)
_BLANK = re.compile(r"%(\w+)%")
_WORD = re.compile(r"[^\W_]+(?:['’]\w+)?")  # letters and digits, and perhaps an ending such as 's
_LONGEST_STEM = 40


def project_files(folder_name: str, base: str = "") -> Files:
    """With a `base`, its game is a variant of that one."""
    texts = _template_texts()
    if base:
        texts = {path: text for path, text in texts.items() if not path.startswith(_SAMPLE_GAME)}
        texts |= {f"rules/{path}": text for path, text in house_rule_files(base, _NO_RULES).items()}
    title = _title(folder_name)
    fillings = {"TITLE": title, "YAML_TITLE": inline(title, in_braces=False), "PACKAGE": _package_name(folder_name)}
    for path in _FILES_WITH_BLANKS:
        texts[path] = _BLANK.sub(lambda blank: fillings[blank[1]], texts[path])
    return {**texts, **_editor_files(texts), **requirement_files(distribution("rulebinder"))}


def _template_texts() -> dict[str, str]:
    """In the template `dot-` stands for a leading dot: packaging tools would skip or obey a real .gitignore."""
    texts = {}
    for path in sorted(_TEMPLATE.rglob("*")):
        if path.is_file():
            name = re.sub(r"(^|/)dot-", r"\1.", path.relative_to(_TEMPLATE).as_posix())
            texts[name] = path.read_text(encoding="utf-8")
    return texts


def _editor_files(texts: dict[str, str]) -> Files:
    overlay = {path.removeprefix("rules/"): text.encode() for path, text in texts.items() if path.startswith("rules/")}
    project = compile_rules(_NO_RULES, thorough=False, overlay=overlay).require()
    editor = Editor(project, "rules")
    return editor.schemas() | {SETTINGS: editor.settings({})}


def _title(folder_name: str) -> str:
    words = [word[0].upper() + word[1:] for word in _WORD.findall(folder_name)]
    return " ".join(words) or "My Rules"


def _package_name(folder_name: str) -> str:
    """It ends in `_rules`, so that it hides no other package, and is never that of the games that ship."""
    plain = anyascii(folder_name).lower().replace("'", "")[:_LONGEST_STEM]
    stem = "_".join(re.findall(r"[a-z0-9]+", plain)).removesuffix("_rules")
    if stem in ("", "rules"):
        return "my_rules"
    package = f"{stem}_rules"
    shipped_package = Project(games={}).package
    if package == shipped_package or problem(package, "package"):
        return f"my_{package}"
    return package

"""Finds the rule files of a project. Only this and `pictures` read from disk for the compiler."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from rulebinder import limits
from rulebinder.diagnostics import Diagnostic, Span
from rulebinder.diagnostics.budget import Meter
from rulebinder.diagnostics.report import Report
from rulebinder.load.pictures import PictureOnDisk, StoredPicture, is_picture

_ENDINGS = (".yaml", ".yml")
_CATALOG_ENDING = ".po"
_NEARLY_YAML = re.compile(r".*\.(ya?ml\.txt|ymal|yam|yalm)", re.IGNORECASE)
_TOPIC_KEY = re.compile(rb"^(tables|calculators|text):", re.MULTILINE)


@dataclass(frozen=True)
class RuleFile:
    path: str
    """Under the rules folder."""
    shown: str
    content: bytes


@dataclass
class GameFiles:
    settings: RuleFile | None = None
    topics: dict[str, RuleFile] = field(default_factory=dict)
    pictures: dict[str, StoredPicture] = field(default_factory=dict)
    """By their paths in the game's folder."""
    translations: list[RuleFile] = field(default_factory=list)
    """The PO files beside its game.yaml. They are read only if it is a variant."""


@dataclass
class ProjectFiles:
    settings: RuleFile | None = None
    games: dict[str, GameFiles] = field(default_factory=dict)
    site_words: dict[str, RuleFile] = field(default_factory=dict)
    """The PO files beside project.yaml, by their languages' tags in lower case."""


def find_rule_files(folder: Path, overlay: Mapping[str, bytes], report: Report) -> ProjectFiles:
    stored = dict(_read_folder(folder, report)) | dict(overlay)
    pictures = {path: content for path, content in stored.items() if is_picture(path)}
    contents = {
        path: content for path, content in stored.items() if isinstance(content, bytes) and path not in pictures
    }
    catalogs = {path: contents.pop(path) for path in sorted(contents) if path.lower().endswith(_CATALOG_ENDING)}
    found = ProjectFiles()
    has_game_file = any(path.lower() in ("game.yaml", "game.yml") for path in contents)
    has_folders = any("/" in path for path in contents)
    if has_game_file and not has_folders:
        advice = "name the folder that holds it, or move these files into a folder named after the game"
        report.add(Diagnostic("misplaced-file", "this is one game, not a folder of games", Span(str(folder)), advice))
        return found
    for path in sorted(contents):
        _place(RuleFile(path, (folder / path).as_posix(), contents[path]), found, report)
    for path, content in catalogs.items():
        file, (name, slash, _) = RuleFile(path, (folder / path).as_posix(), content), path.partition("/")
        if not slash:
            found.site_words[PurePosixPath(path).stem.lower().replace("_", "-")] = file
        elif name in found.games:
            found.games[name].translations.append(file)
    for path, picture in sorted(pictures.items()):
        name, _, within = path.partition("/")
        if name in found.games:
            found.games[name].pictures[unicodedata.normalize("NFC", within)] = picture  # macOS may split an accent off
    for name, game in found.games.items():
        if game.settings is None and game.topics:
            advice = f"add {(folder / name).as_posix()}/game.yaml with `format: 2` and a `title`, or move this file"
            _refuse(next(iter(game.topics.values())).shown, f"the folder `{name}` has no game.yaml", advice, report)
    if not found.games and not report.errors:
        advice = "each game is a folder with a game.yaml in it; `rulebinder init DIR` makes a sample"
        report.add(Diagnostic("no-games", "there are no games here", Span(folder.as_posix()), advice))
    return found


def refused_link(shown: str) -> Diagnostic:
    advice = "put the file or folder itself here: a link could lead outside the project"
    return Diagnostic("symbolic-link", "this is a symbolic link", Span(shown), advice)


def _refuse(shown: str, message: str, advice: str, report: Report, code: str = "misplaced-file") -> None:
    report.add(Diagnostic(code, message, Span(shown), advice))


def _place(file: RuleFile, found: ProjectFiles, report: Report) -> None:
    *folders, stem = PurePosixPath(file.path).with_suffix("").parts
    if not folders:
        if stem == "project":
            found.settings = _only_one(found.settings, file, report)
        else:
            advice = "move it into its game's folder, beside that game's game.yaml"
            _refuse(file.shown, "this file is not in a game's folder", advice, report)
        return
    game = found.games.setdefault(folders[0], GameFiles())
    topic = "/".join([*folders[1:], stem])
    if topic == "game":
        game.settings = _only_one(game.settings, file, report)
    elif stem == "game" or (stem == "project" and not _TOPIC_KEY.search(file.content)):
        advice = "game.yaml belongs in rules/<game>/, and project.yaml in rules/"
        _refuse(file.shown, f"{stem}.yaml is in the wrong folder", advice, report)
    else:
        game.topics[topic] = _only_one(game.topics.get(topic), file, report)


def _only_one(earlier: RuleFile | None, file: RuleFile, report: Report) -> RuleFile:
    """Of `a.yaml` and `a.yml`, the first counts."""
    if earlier is None:
        return file
    _refuse(file.shown, f"{earlier.shown} has the same name", "keep one of the two files", report, "duplicate-name")
    return earlier


def _read_folder(folder: Path, report: Report) -> Iterator[tuple[str, bytes | PictureOnDisk]]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in [*folders, *sorted(files)]:
            path = Path(parent, name)
            is_catalog = name.lower().endswith(_CATALOG_ENDING) and folder in (path.parent, path.parent.parent)
            is_rule_file = (name.lower().endswith(_ENDINGS) or is_catalog) and name not in folders
            if name.startswith((".", "~")):
                continue
            if path.is_symlink() and (is_rule_file or name in folders):
                report.add(refused_link(path.as_posix()))
            elif _NEARLY_YAML.fullmatch(name):
                _refuse(path.as_posix(), "this file would not be read", "make its name end in .yaml", report)
            elif is_picture(name) and name not in folders:
                yield path.relative_to(folder).as_posix(), PictureOnDisk.at(path)
            elif is_rule_file and path.is_file():
                with path.open("rb") as stream:
                    content = stream.read(limits.FILE_BYTES + 1)
                report.spend(Meter.FILES, 1, path.as_posix())
                report.spend(Meter.BYTES, len(content), path.as_posix())
                yield path.relative_to(folder).as_posix(), content

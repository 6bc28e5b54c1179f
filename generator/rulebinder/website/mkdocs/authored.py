"""Reads what people wrote for the site beside the rules: mkdocs.yml, their own pages and their theme."""

import os
from dataclasses import dataclass
from pathlib import Path

from rulebinder.diagnostics import Diagnostic, Failure, Span
from rulebinder.emit import Files
from rulebinder.load.decode import decode
from rulebinder.website.mkdocs.mkdocs_yml import Settings, read_settings


@dataclass(frozen=True, slots=True)
class Places:
    """Where the site's sources are. None of them need exist."""

    config: Path
    pages: Path
    theme: Path | None

    @property
    def all(self) -> list[Path]:
        return [place for place in (self.config, self.pages, self.theme) if place]


@dataclass(frozen=True, slots=True)
class Authored:
    places: Places
    settings: Settings
    pages: Files
    theme: Files


def config_beside(rules: Path) -> Path:
    root = rules.resolve().parent if rules.name in ("", "..") else rules.parent
    other_spelling = root / "mkdocs.yaml"
    return other_spelling if other_spelling.exists() else root / "mkdocs.yml"


def find_places(config: Path, settings: Settings) -> Places:
    root = config.parent
    usual = "docs" if config.exists() and (root / "docs").is_dir() else "site"
    theme = settings.get("theme", {}).get("custom_dir")
    return Places(config, root / settings.get("docs_dir", usual), root / theme if theme else None)


def read_authored(config: Path) -> Authored:
    _refuse_link(config)
    settings = read_settings(config)
    places = find_places(config, settings)
    if "docs_dir" in settings:
        _require_in_project("docs_dir", places.pages, config)
    if places.theme:
        _require_in_project("custom_dir", places.theme, config)
    theme = _read_folder(places.theme, hidden=(".icons",)) if places.theme else {}
    return Authored(places, settings, _read_folder(places.pages), theme)


def _require_in_project(key: str, folder: Path, config: Path) -> None:
    if not folder.is_dir() or config.parent.resolve() not in folder.resolve().parents:
        message = f"`{key}` names `{folder}`, which is not a folder in the project"
        raise Failure(Diagnostic("site-config", message, Span(str(config)), "name a folder below this file"))


def _refuse_link(path: Path) -> None:
    if path.is_symlink():
        message = "this is a symbolic link, which could put any file of this computer on the site"
        raise Failure(Diagnostic("site-link", message, Span(str(path)), "put a copy of the file or folder here"))


def _read_folder(folder: Path, hidden: tuple[str, ...] = ()) -> Files:
    """Every file that is not hidden, bar the `hidden` names. Markdown comes as text."""
    _refuse_link(folder)
    files: Files = {}
    if not folder.is_dir():
        return files
    for name in sorted(os.listdir(folder)):  # noqa: PTH208 (names sort alike everywhere)
        if name.startswith(".") and name not in hidden:
            continue
        path = folder / name
        _refuse_link(path)
        if path.is_dir():
            files |= {f"{name}/{below}": content for below, content in _read_folder(path).items()}
        elif path.is_file():
            files[name] = _read_page(path) if path.suffix == ".md" else path.read_bytes()
    return files


def _read_page(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except ValueError as error:
        message = f"this page cannot be read: {error}"
        raise Failure(Diagnostic("site-page", message, Span(str(path)), "save it as UTF-8")) from None

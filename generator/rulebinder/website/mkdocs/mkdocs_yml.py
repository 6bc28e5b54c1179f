"""Reads, merges and writes MkDocs' settings. Tags such as `!ENV` are passed on for MkDocs to work out."""

from pathlib import Path
from typing import Any, TypeAlias

import yaml

from rulebinder.diagnostics import Diagnostic, Failure, Span

Settings: TypeAlias = dict[str, Any]

_SHAPES = {
    "INHERIT": (str, "the path of a file"),
    "docs_dir": (str, "the path of a folder"),
    "custom_dir": (str, "the path of a folder"),
    "exclude_docs": (str, "patterns, one on each line"),
    "theme": (dict, "a name, or settings with a `name`"),
    "nav": (list, "a list"),
    "plugins": (list, "a list"),
    "markdown_extensions": (list, "a list"),
    "extra_css": (list, "a list"),
    "extra_javascript": (list, "a list"),
}
_ADDED_TO = ("extra_css", "extra_javascript", "features", "markdown_extensions", "plugins")


class _Loader(yaml.SafeLoader):
    pass


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Loader.add_multi_constructor("", lambda _loader, _tag, node: node)
_Dumper.add_multi_representer(yaml.Node, lambda _dumper, node: node)


def read_settings(file: Path, heirs: tuple[Path, ...] = ()) -> Settings:
    """The file's settings, with those it inherits. Empty if there is no such file."""
    if not heirs and not file.exists():
        return {}
    settings = _parse(file)
    _spell_out(settings)
    _check(settings, file)
    if "INHERIT" not in settings:
        return settings
    parent = file.parent / settings.pop("INHERIT")
    if not parent.is_file() or parent.resolve() in heirs:
        raise _failure(file, f"`{parent}` cannot be inherited", "name another file, which exists")
    return merged(read_settings(parent, (*heirs, file.resolve())), settings)


def _spell_out(settings: Settings) -> None:
    """Where MkDocs takes a setting in two forms, leaves the one that can be merged."""
    if isinstance(settings.get("theme"), str):
        settings["theme"] = {"name": settings["theme"]}
    for key in ("plugins", "markdown_extensions"):
        if isinstance(settings.get(key), dict):
            settings[key] = [{name: options} if options else name for name, options in settings[key].items()]


def _check(settings: Settings, file: Path) -> None:
    for key, value in settings.items():
        _check_shape(key, value, file)
    if custom_dir := settings.get("theme", {}).get("custom_dir"):
        _check_shape("custom_dir", custom_dir, file)
    if settings.get("use_directory_urls") is False:
        raise _failure(file, "the pages link to each other as folders", "remove `use_directory_urls`")


def _check_shape(key: str, value: object, file: Path) -> None:
    kind, words = _SHAPES.get(key, (object, "anything"))
    if not isinstance(value, kind):
        raise _failure(file, f"`{key}` has the wrong kind of value", f"give it {words}")


def _parse(file: Path) -> Settings:
    try:
        settings = yaml.load(file.read_bytes(), _Loader) or {}
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = f"this is not valid YAML: {getattr(error, 'problem', None) or error}"
        raise _failure(file, problem, "check the indentation and quotes", mark.line + 1 if mark else 1) from None
    if not isinstance(settings, dict):
        raise _failure(file, "this file does not hold settings", "write one on each line, as in `site_name: My Rules`")
    return {key: value for key, value in settings.items() if value is not None}


def _failure(file: Path, message: str, advice: str, line: int = 1) -> Failure:
    return Failure(Diagnostic("site-config", message, Span(str(file), line), advice))


def name_of(item: object) -> object:
    """What an item of a list of plugins, extensions or scripts is called, with or without its options."""
    if not isinstance(item, dict):
        return item
    first_key = next(iter(item), None)
    return item.get("path", first_key)


def merged(base: Settings, over: Settings) -> Settings:
    """`over` wins, but adds to lists of styles, scripts, features, extensions and plugins."""
    result = dict(base)
    for key, value in over.items():
        below = base.get(key)
        if isinstance(below, dict) and isinstance(value, dict):
            value = merged(below, value)
        elif key in _ADDED_TO and isinstance(below, list) and isinstance(value, list):
            value = _joined(below, value)
        elif key == "exclude_docs" and isinstance(below, str):
            value = f"{below}\n{value}"
        result[key] = value
    return result


def _joined(below: list[Any], added: list[Any]) -> list[Any]:
    items = list(below)
    for item in added:
        names = [name_of(known) for known in items]
        if name_of(item) not in names:
            items.append(item)
        elif isinstance(item, dict):
            place = names.index(name_of(item))
            known = items[place]
            items[place] = merged(known, item) if isinstance(known, dict) else item
    return items


def dump_settings(settings: Settings) -> str:
    return yaml.dump(settings, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)

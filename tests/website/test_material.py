"""Material for MkDocs will have to be replaced, so what knows its markup stays in two files."""

import re
from pathlib import Path

import rulebinder

SOURCE = Path(rulebinder.__file__).parent
MATERIALS_NAMES = re.compile(r"\bmd-[a-z]|__(drawer|search|toc|palette|config|md_)|\bno-js\b")


def test_only_one_style_and_one_script_know_the_themes_markup():
    sources = [path for path in SOURCE.rglob("*") if path.suffix in (".css", ".js", ".html", ".py", ".jinja")]
    knowing = {
        path.relative_to(SOURCE).as_posix() for path in sources if MATERIALS_NAMES.search(path.read_text("utf-8"))
    }
    assert knowing == {"website/styles/material.css", "website/browser/material.js"}

"""Serves modules that always load together as one file, which weighs a quarter less and saves round trips.

This is for our own scripts alone. They import siblings by name, `import { a } from "./b.js"`, and no two that are
joined declare the same name at their top level.
"""

import re
from collections import Counter
from collections.abc import Mapping

_LINK = re.compile(r'^(import|export) (?:\*|\{([^}]*)\}) from "\./([\w-]+\.js)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=const|function|class|async)", re.MULTILINE)
_DECLARED = re.compile(r"^(?:export )?(?:const|let|class|(?:async )?function\*?) ([\w$]+|\{[^}]*\}|\[[^]]*\])", re.M)
_BOUND = re.compile(r"[\w$]+(?![\w$:])")
_COMMENT_LINE = re.compile(r"^ *// .*\n", re.MULTILINE)


def joined(scripts: Mapping[str, str]) -> dict[str, str]:
    """Each script that no other imports, with all that it imports."""
    imported = {link[3] for source in scripts.values() for link in _LINK.finditer(source)}
    return {name: _join(name, scripts) for name in scripts if name not in imported}


def _join(entry: str, scripts: Mapping[str, str]) -> str:
    parts: list[str] = []
    seen = {entry}

    def add(name: str, *, public: bool) -> None:
        def follow(link: re.Match[str]) -> str:
            verb, names, target = link.groups()
            if target not in seen:
                seen.add(target)
                add(target, public=f'export * from "./{target}"' in scripts[entry])
            return f"export {{{names}}};\n" if verb == "export" and names else ""

        body = _LINK.sub(follow, scripts[name])
        parts.append(body if public else _EXPORT.sub("", body))

    add(entry, public=True)
    whole = _COMMENT_LINE.sub("", "\n".join(parts))
    declared = Counter(_BOUND.findall(" ".join(_DECLARED.findall(whole))))
    if clashes := [name for name, count in declared.items() if count > 1]:
        raise ValueError(f"the scripts that {entry} imports declare {', '.join(clashes)} more than once")
    return whole

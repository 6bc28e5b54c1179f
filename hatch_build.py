"""Compiles the games that ship, so that installing Rulebinder also installs `tabletop_rules`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SHIPPED = ("rules", "schemas", "site", "mkdocs.yml")


class CompileGames(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        sys.path.insert(0, str(root / "generator"))
        self._scratch = TemporaryDirectory(prefix="rulebinder-")
        if version == "editable":
            # build/python is on the path, so `rulebinder build` keeps the package fresh from here on.
            # A mistake in the rules must not stop the install of the very tool that explains it.
            if not self._compile(root / "rules", root / "build"):
                self.app.display_warning("Correct the above, then run `rulebinder build` to make tabletop_rules.")
            return
        out = Path(self._scratch.name)
        if not self._compile(root / "rules", out):
            self.app.abort("The games cannot be compiled, so no wheel is built.")
        packages = [path.parent for path in (out / "python").glob("*/__init__.py")]
        build_data["force_include"] |= {str(package): package.name for package in packages}
        build_data["force_include"] |= {name: f"rulebinder/{name}" for name in SHIPPED if (root / name).exists()}

    def _compile(self, rules: Path, out: Path) -> bool:
        from rulebinder.cli.main import main

        return main(["build", str(rules), "--out", str(out), "--only", "python"]) == 0

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()

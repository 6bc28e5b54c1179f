"""Tells a new project's workflows where to get Rulebinder, which is on no package index."""

import json
from importlib.metadata import Distribution
from pathlib import Path
from urllib.parse import urlsplit

import rulebinder
from rulebinder.emit import Files
from rulebinder.output.wheels import pack_wheel
from rulebinder.resources import shipped

_ABOUT = ("METADATA", "entry_points.txt", "licenses/LICENSE")
_NOT_THE_TOOL = ("rules", "site", "mkdocs.yml")  # the games that ship are not Rulebinder's to hand on
_HEADING = """\
# Where this project and its workflows get Rulebinder. It is on no package index, so never ask for it by name alone.
# To upgrade, put another wheel's path here, or a line such as: rulebinder @ git+https://HOST/PATH@COMMIT
"""


def requirement_files(installed: Distribution) -> Files:
    """requirements.txt names the address that this copy came from, or else a wheel of it that the project keeps."""
    if address := _address(installed):
        return {"requirements.txt": f"{_HEADING}rulebinder @ {address}\n"}
    name, wheel = _own_wheel(installed)
    return {"requirements.txt": f"{_HEADING}./vendor/{name}\n", f"vendor/{name}": wheel}


def _address(installed: Distribution) -> str:
    """Pinned to a commit or a hash. Empty if a workflow could not fetch it, or could only by knowing a secret."""
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    url = urlsplit(origin.get("url", ""))
    if url.scheme != "https" or "@" in url.netloc or url.query or "subdirectory" in origin:
        return ""
    if repository := origin.get("vcs_info"):
        return f"{repository['vcs']}+{url.geturl()}@{repository['commit_id']}"
    digest = origin.get("archive_info", {}).get("hashes", {}).get("sha256")
    return f"{url.geturl()}#sha256={digest}" if digest else ""


def _own_wheel(installed: Distribution) -> tuple[str, bytes]:
    files = {
        f"{prefix}/{inner.as_posix()}": (folder / inner).read_bytes()
        for prefix, folder in (
            ("rulebinder", Path(rulebinder.__file__).parent),
            ("rulebinder/schemas", shipped("schemas")),
        )
        for inner in sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
        if inner.parts[0] not in _NOT_THE_TOOL
        and not any(part.startswith((".", "__pycache__")) for part in inner.parts)
    }
    about = {name: text.encode() for name in _ABOUT if (text := installed.read_text(name))}
    return pack_wheel(f"rulebinder-{installed.version}", dict(sorted(files.items())), about)

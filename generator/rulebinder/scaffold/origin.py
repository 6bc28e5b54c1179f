"""Tells a new project's workflows where to get Rulebinder, which is on no package index."""

import json
from importlib.metadata import Distribution
from pathlib import Path
from urllib.parse import urlsplit

import rulebinder
from rulebinder.emit import Files
from rulebinder.output.wheels import pack_wheel
from rulebinder.resources import shipped

_METADATA_FILES = ("METADATA", "entry_points.txt", "licenses/LICENSE")
_SHIPPED_GAMES = ("rules", "site", "mkdocs.yml")  # they are not Rulebinder's to hand on
_HEADING = """\
# Where this project and its workflows get Rulebinder. It is on no package index, so never ask for it by name alone.
# To upgrade, put another wheel's path here, or a line such as: rulebinder @ git+https://HOST/PATH@COMMIT
"""


def requirement_files(installed: Distribution) -> Files:
    """requirements.txt names the address that this copy came from, or else a wheel of it that the project keeps."""
    if address := _public_address(installed):
        return {"requirements.txt": f"{_HEADING}rulebinder @ {address}\n"}
    name, wheel = _own_wheel(installed)
    return {"requirements.txt": f"{_HEADING}./vendor/{name}\n", f"vendor/{name}": wheel}


def _public_address(installed: Distribution) -> str:
    """Pinned to a commit or a hash. Empty if a workflow could not fetch it, or could only by knowing a secret."""
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    url = urlsplit(origin.get("url", ""))
    may_hold_a_secret = "@" in url.netloc or bool(url.query)
    if url.scheme != "https" or may_hold_a_secret or "subdirectory" in origin:
        return ""
    if repository := origin.get("vcs_info"):
        return f"{repository['vcs']}+{url.geturl()}@{repository['commit_id']}"
    digest = origin.get("archive_info", {}).get("hashes", {}).get("sha256")
    return f"{url.geturl()}#sha256={digest}" if digest else ""


def _own_wheel(installed: Distribution) -> tuple[str, bytes]:
    files = _files_under(Path(rulebinder.__file__).parent, "rulebinder")
    files |= _files_under(shipped("schemas"), "rulebinder/schemas")
    metadata = {}
    for name in _METADATA_FILES:
        if text := installed.read_text(name):
            metadata[name] = text.encode()
    return pack_wheel(f"rulebinder-{installed.version}", dict(sorted(files.items())), metadata)


def _files_under(folder: Path, folder_in_wheel: str) -> dict[str, bytes]:
    files = {}
    for path in folder.rglob("*"):
        relative = path.relative_to(folder)
        if path.is_file() and _belongs_in_wheel(relative):
            files[f"{folder_in_wheel}/{relative.as_posix()}"] = path.read_bytes()
    return files


def _belongs_in_wheel(path: Path) -> bool:
    is_litter = any(part.startswith((".", "__pycache__")) for part in path.parts)
    return not is_litter and path.parts[0] not in _SHIPPED_GAMES

"""Packs the generated packages for pip and npm. The same files give the same bytes."""

import gzip
import io
import json
import re
import tarfile
import tomllib

from packaging.version import Version

from rulebinder.emit import Files
from rulebinder.output import as_bytes
from rulebinder.output.wheels import pack_wheel

_METADATA_FIELDS = {
    "name": "Name",
    "version": "Version",
    "description": "Summary",
    "requires-python": "Requires-Python",
}
_NPM_TIME = 499_162_500  # the date that npm itself gives every file it packs


def wheel(package: str, project: Files) -> tuple[str, bytes]:
    """The name and content of the wheel of a Python project that holds `package`."""
    about = tomllib.loads(as_bytes(project["pyproject.toml"]).decode())["project"]
    stem = f"{re.sub(r'[-_.]+', '_', about['name']).lower()}-{Version(about['version'])}"
    fields = [f"{field}: {' '.join(about[key].split())}\n" for key, field in _METADATA_FIELDS.items() if key in about]
    members = {path: as_bytes(project[path]) for path in sorted(project) if path.startswith(f"{package}/")}
    readme = as_bytes(project.get("README.md", "")).decode()
    metadata = f"Metadata-Version: 2.1\n{''.join(fields)}Description-Content-Type: text/markdown\n\n{readme}"
    return pack_wheel(stem, members, {"METADATA": metadata.encode()})


def tarball(package: Files) -> tuple[str, bytes]:
    """The name and content of what `npm pack` would make of the package."""
    about = json.loads(package["package.json"])
    buffer = io.BytesIO()
    with (
        gzip.GzipFile(fileobj=buffer, mode="wb", compresslevel=6, mtime=0) as compressed,
        tarfile.open(fileobj=compressed, mode="w") as archive,
    ):
        for path in sorted(package):
            content = as_bytes(package[path])
            member = tarfile.TarInfo(f"package/{path}")
            member.size, member.mtime = len(content), _NPM_TIME
            archive.addfile(member, io.BytesIO(content))
    return f"{about['name']}-{about['version']}.tgz", buffer.getvalue()

"""Packs the generated packages for pip and npm. The same files give the same bytes."""

import base64
import csv
import gzip
import hashlib
import io
import json
import re
import tarfile
import tomllib
import zipfile

from packaging.version import Version

from rulebinder.emit import Files
from rulebinder.output import as_bytes

_WHEEL = "Wheel-Version: 1.0\nGenerator: rulebinder\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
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
    members[f"{stem}.dist-info/METADATA"] = metadata.encode()
    members[f"{stem}.dist-info/WHEEL"] = _WHEEL.encode()
    members[f"{stem}.dist-info/RECORD"] = _record(members, f"{stem}.dist-info/RECORD")
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in members.items():
            member = zipfile.ZipInfo(path)  # dated 1980
            member.create_system, member.external_attr = 3, 0o100644 << 16  # a plain file, as Unix says it
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return f"{stem}-py3-none-any.whl", buffer.getvalue()


def _record(members: dict[str, bytes], own_path: str) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for path, content in members.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
        rows.writerow([path, f"sha256={digest}", len(content)])
    rows.writerow([own_path, "", ""])
    return text.getvalue().encode()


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

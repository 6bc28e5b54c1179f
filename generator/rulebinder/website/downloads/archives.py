"""Packs the generated packages for pip and npm. The same files give the same bytes."""

import gzip
import hashlib
import io
import json
import tarfile
import tomllib
from dataclasses import dataclass

from packaging.utils import canonicalize_name

from rulebinder.emit import Files
from rulebinder.output import as_bytes
from rulebinder.output.wheels import pack_wheel

_METADATA_FIELDS = {"description": "Summary", "requires-python": "Requires-Python"}
_NPM_TIME = 499_162_500  # the date that npm itself gives every file it packs
_HASH_DIGITS = 12


@dataclass(frozen=True)
class Archive:
    file_name: str
    content: bytes


def hashed_version(version: str, files: Files) -> str:
    """A version such as `1.0.0+h0123456789ab`, which changes with the files: installers skip one that they have.

    The `h` keeps pip from reading a hash of digits alone as a number, and dropping its first zeros.
    """
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(path.encode() + b"\0" + hashlib.sha256(as_bytes(files[path])).digest())
    return f"{version}+h{digest.hexdigest()[:_HASH_DIGITS]}"


def wheel(package: str, project: Files, version: str) -> Archive:
    """The wheel of a Python project that holds `package`."""
    settings = tomllib.loads(as_bytes(project["pyproject.toml"]).decode())["project"]
    headers = ["Metadata-Version: 2.1", f"Name: {settings['name']}", f"Version: {version}"]
    headers += [f"{field}: {settings[key]}" for key, field in _METADATA_FIELDS.items()]
    headers.append("Description-Content-Type: text/markdown")
    metadata = "\n".join(headers).encode() + b"\n\n" + as_bytes(project["README.md"])
    members = {path: as_bytes(project[path]) for path in sorted(project) if path.startswith(f"{package}/")}
    distribution = canonicalize_name(settings["name"]).replace("-", "_")
    return Archive(*pack_wheel(f"{distribution}-{version}", members, {"METADATA": metadata}))


def npm_name(package: Files) -> str:
    return str(json.loads(package["package.json"])["name"])


def tarball(package: Files, version: str) -> Archive:
    """What `npm pack` would make of the package."""
    manifest = json.loads(package["package.json"])
    if manifest["version"] != version:
        package = package | {"package.json": json.dumps(manifest | {"version": version}, indent=2) + "\n"}
    buffer = io.BytesIO()
    with (
        gzip.GzipFile(fileobj=buffer, mode="wb", compresslevel=6, mtime=0) as compressed,
        tarfile.open(fileobj=compressed, mode="w") as archive,
    ):
        for path in sorted(package):
            content = as_bytes(package[path])
            member = tarfile.TarInfo(f"package/{path}")
            member.size = len(content)
            member.mtime = _NPM_TIME
            archive.addfile(member, io.BytesIO(content))
    # Some hosts read a plus in an address as a space. Only a wheel's name has to hold one.
    return Archive(f"{manifest['name']}-{version.replace('+', '-')}.tgz", buffer.getvalue())

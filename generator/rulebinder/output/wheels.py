"""Packs a wheel. The same files give the same bytes."""

import base64
import csv
import hashlib
import io
import zipfile
from collections.abc import Mapping

_WHEEL = b"Wheel-Version: 1.0\nGenerator: rulebinder\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def pack_wheel(stem: str, files: Mapping[str, bytes], about: Mapping[str, bytes]) -> tuple[str, bytes]:
    """The wheel's name and content. `stem` is `name-version`; `about` holds METADATA and the files that go with it."""
    members = dict(files)
    for name, text in {**about, "WHEEL": _WHEEL}.items():
        members[f"{stem}.dist-info/{name}"] = text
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

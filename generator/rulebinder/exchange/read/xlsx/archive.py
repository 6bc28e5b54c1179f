"""The zip archive that an xlsx workbook is: its limits, and what openpyxl does not give when it streams a sheet."""

import io
import posixpath
import re
import zipfile
from dataclasses import dataclass
from xml.etree import ElementTree

from rulebinder.exchange.limits import MOST_PARTS, check_limit
from rulebinder.exchange.request import Request

_MOST_UNPACKED_BYTES = 50_000_000
_MOST_SETTINGS = 100_000
_CONTENT = re.compile(r"xl/(worksheets/|sharedStrings)")
_UNREAD = re.compile(r"xl/(media/|embeddings/|pivotCache/|calcChain|comments)")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
_FORMULA = re.compile(rb"<(\w+:)?f[ >]")
_RELATIONSHIP_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"


@dataclass(frozen=True)
class SheetFacts:
    merged_areas: list[str]
    """Each is written like `A1:B2`."""
    has_formulas: bool


def unpacked(request: Request, data: bytes) -> bytes:
    """The workbook without compression. openpyxl has no limits, and would trust the sizes that the file claims."""
    output = io.BytesIO()
    content_elements = other_elements = 0
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(output, "w") as target:
        members = [member for member in source.infolist() if not _UNREAD.match(member.filename)]
        check_limit(request, sum(member.file_size for member in members), _MOST_UNPACKED_BYTES, "bytes, unpacked")
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("no spreadsheet packs its files this way")
            with source.open(member) as stream:
                part = stream.read(member.file_size)
            target.writestr(member.filename, part)
            elements = part.count(b"<") - part.count(b"</")
            if _CONTENT.match(member.filename):
                content_elements += elements
            else:
                other_elements += elements
    check_limit(request, content_elements, MOST_PARTS, "XML elements")
    check_limit(request, other_elements, _MOST_SETTINGS, "styles and settings")
    return output.getvalue()


def sheet_facts(data: bytes, title: str) -> SheetFacts:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        markup = archive.read(_sheet_path(archive, title))
    return SheetFacts([area.decode() for area in _MERGED.findall(markup)], _FORMULA.search(markup) is not None)


def _sheet_path(archive: zipfile.ZipFile, title: str) -> str:
    """As ECMA-376 lays it down: the archive points at the workbook, and the workbook at each sheet."""
    workbook = _related_part(archive, "", "Type", "officeDocument")
    sheets = ElementTree.fromstring(archive.read(workbook)).iterfind("{*}sheets/{*}sheet")
    ids = {sheet.attrib["name"]: sheet.get(_RELATIONSHIP_ID, "") for sheet in sheets}
    return _related_part(archive, workbook, "Id", ids[title])


def _related_part(archive: zipfile.ZipFile, part: str, attribute: str, wanted: str) -> str:
    folder, name = posixpath.split(part)
    for relationship in ElementTree.fromstring(archive.read(posixpath.join(folder, "_rels", f"{name}.rels"))):
        if posixpath.basename(relationship.attrib[attribute]) == wanted:
            path = posixpath.join(folder, relationship.attrib["Target"])
            return posixpath.normpath(path).lstrip("/")
    raise zipfile.BadZipFile(f"`{part}` points at no `{wanted}`")

"""A calculator's sheet as the packages and the JSON hold it."""

from rulebinder.model.sheets import Sheet
from rulebinder.present.wording import sheet_noun


def sheet_record(sheet: Sheet) -> dict[str, object]:
    """All but its `state`, which is code. What is empty is left out."""
    fields = {
        "noun": sheet_noun(sheet.noun),
        "figures": sheet.figures,
        "shows": sheet.shows,
        "conditions": sheet.conditions,
        "group_by": sheet.group_by,
        "gathers": dict(sheet.gathers),
        "event": sheet.event,
        "asks": sheet.asks,
        "log": dict(sheet.log),
        "tells": sheet.tells,
        "starts": {name: {"copies": dict(one.copies), "sets": dict(one.sets)} for name, one in sheet.starts.items()},
    }
    return {name: value for name, value in fields.items() if value}

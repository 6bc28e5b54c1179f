"""Words that JavaScript or Windows keeps for itself."""

import re

# They cannot name a variable in a module, or they change how it is loaded.
JAVASCRIPT_WORDS = frozenset(
    """
    arguments await break case catch class const continue debugger default delete do else enum eval export extends
    false finally for function if implements import in instanceof interface let new null package private protected
    public return static super switch then this throw true try typeof undefined var void while with yield
    """.split()  # noqa: SIM905
)
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)


def is_device_name(name: str) -> bool:
    """Whether Windows refuses a file or folder of this name, with any ending."""
    return _DEVICE.fullmatch(name) is not None

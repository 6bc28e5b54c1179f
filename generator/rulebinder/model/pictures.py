"""A picture that a game's text shows."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class PictureFile:
    width: int
    height: int
    """Both in pixels, as it is shown."""
    content: bytes = field(repr=False)
    """As it is published."""

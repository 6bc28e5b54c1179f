"""A game's accent, adjusted until text in it can be read in both themes."""

import colorsys
import zlib

from rulebinder.model.games import Game

_Colour = tuple[float, float, float]

_FALLBACKS = ("#2a6f97", "#9c3d2e", "#3d6b35", "#6b4a9b", "#8a5a00", "#17706e", "#a03566")
# The least favourable ground of each theme: a lit row, in styles/theme.css.
_LIGHT_GROUND = "#e0dcd4"
_DARK_GROUND = "#403c37"
_CONTRAST = 4.6


def accent_style(game: Game) -> str:
    """CSS declarations for the game's accent."""
    accent = _parse(game.accent or _FALLBACKS[zlib.crc32(game.id.encode()) % len(_FALLBACKS)])
    light, dark = _readable(accent, _parse(_LIGHT_GROUND), -0.01), _readable(accent, _parse(_DARK_GROUND), 0.01)
    return f"--rb-on-light:{light};--rb-on-dark:{dark}"


def _readable(colour: _Colour, ground: _Colour, step: float) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*colour)
    while _contrast(colour, ground) < _CONTRAST:
        lightness = min(1, max(0, lightness + step))
        colour = colorsys.hls_to_rgb(hue, lightness, saturation)
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in colour)


def _parse(colour: str) -> _Colour:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def _contrast(first: _Colour, second: _Colour) -> float:
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: _Colour) -> float:
    """As WCAG defines it."""
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue

"""A game's accent, adjusted until text in it can be read in both themes."""

import colorsys
import zlib

from rulebinder.model.games import Game

_Colour = tuple[float, float, float]

_FALLBACKS = ("#2a6f97", "#9c3d2e", "#3d6b35", "#6b4a9b", "#8a5a00", "#17706e", "#a03566")
# The least favourable ground of each theme, which is a lit row, and the card that a tint is mixed into.
# See styles/colours.css.
_LIGHT_GROUND = "#e0dcd4"
_DARK_GROUND = "#403c37"
_LIGHT_CARD = "#fffdf9"
_DARK_CARD = "#23201d"
_CONTRAST = 4.6
_LIGHTNESS_STEP = 0.01
_ACCENT_IN_TINT = 0.12


def accent_style(game: Game) -> str:
    """CSS declarations for the game's accent."""
    fallback = _FALLBACKS[zlib.crc32(game.id.encode()) % len(_FALLBACKS)]
    accent = _parse(game.accent or fallback)
    on_light = _readable(accent, _parse(_LIGHT_GROUND), -_LIGHTNESS_STEP)
    on_dark = _readable(accent, _parse(_DARK_GROUND), _LIGHTNESS_STEP)
    colours = {
        "--rb-on-light": on_light,
        "--rb-on-dark": on_dark,
        "--rb-tint-on-light": _tint(on_light, _parse(_LIGHT_CARD)),
        "--rb-tint-on-dark": _tint(on_dark, _parse(_DARK_CARD)),
    }
    return ";".join(f"{name}:{_written(colour)}" for name, colour in colours.items())


def _readable(colour: _Colour, ground: _Colour, step: float) -> _Colour:
    hue, lightness, saturation = colorsys.rgb_to_hls(*colour)
    while _contrast(colour, ground) < _CONTRAST:
        lightness = min(1, max(0, lightness + step))
        colour = colorsys.hls_to_rgb(hue, lightness, saturation)
    return colour


def _tint(accent: _Colour, card: _Colour) -> _Colour:
    red, green, blue = (ground + _ACCENT_IN_TINT * (part - ground) for part, ground in zip(accent, card, strict=True))
    return red, green, blue


def _written(colour: _Colour) -> str:
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in colour)


def _parse(colour: str) -> _Colour:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def _contrast(first: _Colour, second: _Colour) -> float:
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: _Colour) -> float:
    """As WCAG defines it."""
    red, green, blue = map(_linear, colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(channel: float) -> float:
    return channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4

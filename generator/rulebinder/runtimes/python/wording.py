"""Values as text."""

from fractions import Fraction


def number_text(number: Fraction | int) -> str:
    """A decimal if six places hold it exactly, else a fraction."""
    if number.denominator == 1 or 1_000_000 % number.denominator:
        return str(number)
    digits = f"{abs(int(number * 1_000_000)):07}"
    sign = "-" if number < 0 else ""
    return f"{sign}{digits[:-6]}.{digits[-6:].rstrip('0')}"


def words(value: object) -> str:
    if value is None:
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Fraction):
        return number_text(value)
    if isinstance(value, tuple | list | range):
        return ", ".join(map(words, value))
    return str(value)


def text(*parts: object) -> str:
    return "".join(map(words, parts))


def quoted(value: object) -> str:
    """What a caller passed, kept short enough for a message."""
    if isinstance(value, str):
        return f'"{value[:80]}"'
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        return number_text(value) if (value.numerator * value.denominator).bit_length() < 200 else "so long a number"
    return repr(value) if value is None or isinstance(value, bool | float) else f"a {type(value).__name__}"

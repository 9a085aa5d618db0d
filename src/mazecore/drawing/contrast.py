"""Keeping labels, captions and controls readable on any background."""

from .colors import WHITE, Color

_BLACK = Color(0, 0, 0)
_LEAST_CONTRAST = 3  # What WCAG asks of controls and large text.


def legible(ink: Color, ground: Color) -> Color:
    """Return the ink, or black or white if it can't be read on the ground."""
    if _contrast(ink, ground) >= _LEAST_CONTRAST:
        return ink
    return WHITE if is_dark(ground) else _BLACK


def is_dark(ground: Color) -> bool:
    return _contrast(WHITE, ground) > _contrast(_BLACK, ground)


def _contrast(one: Color, other: Color) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: Color) -> float:
    red, green, blue = (float((part / 255) ** 2.2) for part in color[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue

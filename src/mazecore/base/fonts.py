"""Fonts, and whether they can draw a user's text."""

from __future__ import annotations

import io
import unicodedata
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..errors import InvalidArgumentError
from .files import PathLike, read_file

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont


def check_drawable(
    title: str, has_glyph: Callable[[str], bool], what: str = "title or labels"
) -> None:
    missing = [char for char in dict.fromkeys(title) if char != " " and not has_glyph(char)]
    if missing:
        raise InvalidArgumentError(
            f"the font can't draw {', '.join(map(repr, missing[:10]))} in the {what}; "
            "set `font` to a TrueType file that can"
        )


def is_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)


def not_a_font(font: object, cause: Exception) -> InvalidArgumentError:
    return InvalidArgumentError(f"font {font!r} can't be used ({cause}); name a TrueType file")


def pillow_font(
    font: PathLike | None, size: float, title: str = "", what: str = "title or labels"
) -> FreeTypeFont:
    """Load a font for Pillow that can draw a title."""
    from PIL import ImageFont

    if font is None:
        face = ImageFont.load_default(size)
    else:
        data = io.BytesIO(read_file(font))
        try:
            face = ImageFont.truetype(data, size)
        except OSError as error:
            raise not_a_font(font, error) from None
    assert isinstance(face, ImageFont.FreeTypeFont)

    def glyph(char: str) -> tuple[object, ...]:
        return face.getbbox(char), bytes(face.getmask(char))

    # Pillow can't be asked what a font holds, so compare with a character that none does.
    box = glyph("\U0010ffff")
    check_drawable(title, lambda char: glyph(char) != box, what)
    if face.layout_engine != ImageFont.Layout.RAQM and is_right_to_left(title):
        raise InvalidArgumentError(
            "right-to-left text would be drawn backwards, as this Pillow lacks Raqm; use SVG"
        )
    return face

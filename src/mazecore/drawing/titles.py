"""Users' titles, and the fonts that must draw them."""

from __future__ import annotations

import io
import unicodedata
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..base.checks import instance
from ..base.files import PathLike, read_file
from ..base.limits import MAX_TITLE_LENGTH
from ..errors import InvalidArgumentError

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont


def clean_title(title: object) -> str:
    """Return one line of text that any format can hold. None gives an empty one."""
    if title is None:
        return ""
    if len(text := instance(str, "title", title)) > MAX_TITLE_LENGTH:
        raise InvalidArgumentError(f"the title is over the limit of {MAX_TITLE_LENGTH} characters")
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    for char in text:
        if unicodedata.category(char) in ("Cc", "Cs") or char in "\ufffe\uffff":
            raise InvalidArgumentError(f"the title holds {char!a}, which isn't text; remove it")
    return text


def rough_width(title: str) -> float:
    """Estimate a title's width in font sizes, generously, for formats that choose no font."""
    wide = sum(unicodedata.east_asian_width(char) in "WF" or char in "MWmw@%" for char in title)
    capitals = sum(char.isupper() for char in title)
    return 0.6 * len(title) + 0.4 * wide + 0.15 * capitals


def check_drawable(title: str, has_glyph: Callable[[str], bool]) -> None:
    missing = [char for char in dict.fromkeys(title) if char != " " and not has_glyph(char)]
    if missing:
        raise InvalidArgumentError(
            f"the font can't draw {', '.join(map(repr, missing[:10]))} in the title; "
            "set `font` to a TrueType file that can"
        )


def not_a_font(font: object, cause: Exception) -> InvalidArgumentError:
    return InvalidArgumentError(f"font {font!r} can't be used ({cause}); name a TrueType file")


def pillow_font(font: PathLike | None, size: float, title: str = "") -> FreeTypeFont:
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
    check_drawable(title, lambda char: glyph(char) != box)
    return face

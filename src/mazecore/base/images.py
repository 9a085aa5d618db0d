"""Users' pictures, brought to one form: upright, opaque and eight bits deep."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING, cast

from ..errors import MazeFormatError
from .limits import MAX_PIXELS_READ

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "GIF", "BMP", "JPEG", "TIFF", "WEBP", "PPM")
_SUFFIXES = (*(f".{name.lower()}" for name in _FORMATS), ".jpg", ".tif", ".pbm", ".pgm")
_SIGNATURES = (b"\x89PNG", b"GIF8", b"\xff\xd8\xff", b"II*\0", b"MM\0*", b"RIFF")
_TOO_LARGE = f"the image is over the limit of {MAX_PIXELS_READ:,} pixels"


def is_image(data: bytes, name: str) -> bool:
    bitmap = data.startswith(b"BM") and data[6:10] == bytes(4)
    return bitmap or data.startswith(_SIGNATURES) or name.lower().endswith(_SUFFIXES)


def open_image(data: bytes) -> Image:
    """Decode an image file and flatten it."""
    from PIL import Image, UnidentifiedImageError

    try:
        return flatten(Image.open(io.BytesIO(data), formats=_FORMATS))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise MazeFormatError(_TOO_LARGE) from None
    except UnidentifiedImageError:
        if data.startswith(_SIGNATURES) and not data.startswith(b"RIFF"):  # RIFF is also sound.
            raise MazeFormatError("the image is damaged: its header can't be read") from None
        raise MazeFormatError(f"the file isn't an image in {', '.join(_FORMATS)}") from None
    except (MazeFormatError, MemoryError):
        raise
    except Exception as error:  # Pillow's decoders share no error class.
        raise MazeFormatError(f"the image is damaged: {error}") from error


def flatten(image: Image) -> Image:
    """Return the image as it looks on white paper, in mode L or RGB."""
    from PIL import Image, ImageOps

    if image.width * image.height > MAX_PIXELS_READ:
        raise MazeFormatError(_TOO_LARGE)
    image = ImageOps.exif_transpose(image)
    clear = image.info.get("transparency")
    if image.mode.startswith(("I", "F")):
        return _shallow_grey(image, clear)
    if image.mode == "RGB" and isinstance(clear, tuple) and max(clear) > 255:
        # Pillow keeps the high byte of each deep colour, but both bytes of the transparent one.
        image.info["transparency"] = tuple(part >> 8 for part in clear)
    if image.has_transparency_data:
        straight = image.convert("LA") if image.mode == "La" else image
        paper = Image.new("RGBA", image.size, "white")
        return Image.alpha_composite(paper, straight.convert("RGBA")).convert("RGB")
    return image.convert("L" if image.mode in ("1", "L") else "RGB")


def _shallow_grey(image: Image, clear: object) -> Image:
    """Scale deep greys to eight bits, which convert() would clip."""
    from PIL import ImageMath

    deep = image.convert("F")
    brightest = cast(float, deep.getextrema()[1])
    white = next((top for top in (1, 255, 65535) if brightest <= top), brightest)
    grey = deep.point(lambda value: value * (255 / white)).convert("L")
    if isinstance(clear, int):
        is_clear = ImageMath.lambda_eval(lambda given: (given["deep"] == clear) * 255, deep=deep)
        grey.paste(255, mask=is_clear.convert("L"))
    return grey

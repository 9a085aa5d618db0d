"""Users' pictures, brought to one form: upright, opaque and eight bits deep."""

from __future__ import annotations

import io
import warnings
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
        with warnings.catch_warnings(action="ignore"):
            return flatten(Image.open(io.BytesIO(data), formats=_FORMATS))
    except Image.DecompressionBombError:
        raise MazeFormatError(_TOO_LARGE) from None
    except UnidentifiedImageError:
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
    if image.mode.startswith(("I", "F")):
        # convert() would clip deep greys, not scale them.
        image = image.convert("F")
        brightest = cast(float, image.getextrema()[1])
        white = next((top for top in (1, 255, 65535) if brightest <= top), brightest)
        return image.point(lambda value: value * (255 / white)).convert("L")
    if image.has_transparency_data:
        straight = image.convert("LA") if image.mode == "La" else image
        paper = Image.new("RGBA", image.size, "white")
        return Image.alpha_composite(paper, straight.convert("RGBA")).convert("RGB")
    return image.convert("L" if image.mode in ("1", "L") else "RGB")

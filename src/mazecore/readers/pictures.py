"""Images of mazes: a pixel a square, scaled blocks, or thin walls."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, cast

from ..base.checks import one_of
from ..base.images import open_image
from ..errors import MazeFormatError
from ..model.tiles import Tiles
from .parsed_map import ParsedMap, add_posts, fits_lattice
from .pixels import as_blocks, as_thin_walls, rows_of

if TYPE_CHECKING:
    from PIL.Image import Image

_EXPECTED = (
    "expected a clean picture of dark walls on a light floor: a pixel or a block for each square, "
    "or straight walls at a regular pitch, with nothing else drawn"
)


class NoGridError(MazeFormatError):
    """A picture has no grid to recover: a photograph, or a round, hex or skewed maze."""


def read_picture(data: bytes, wall: object, tiles: bool) -> ParsedMap:
    is_light = wall is not None and one_of(("dark", "light"), "wall for an image", wall) == "light"
    image = open_image(data)
    grey = image.convert("L")
    low, high = cast(tuple[int, int], grey.getextrema())
    if low == high:
        raise MazeFormatError(f"the image is all one shade; {_EXPECTED}")
    middle, quarter = (low + high) / 2, (high - low) / 4
    greys = sum(n for shade, n in enumerate(grey.histogram()) if abs(shade - middle) < quarter)
    if greys > grey.width * grey.height / 5:
        raise NoGridError(f"the image looks like a photograph, or is blurred; {_EXPECTED}")

    walls = grey.point([(shade < middle) != is_light for shade in range(256)])
    if image.mode == "RGB":
        _check_unmarked(image, middle, is_light)
    found = _find_squares(walls)
    if wall is None and _seems_inverted(walls, found):
        raise MazeFormatError(
            'the walls seem lighter than the floor; confirm with wall="light" (--wall light)'
        )
    table = ParsedMap(found.squares, "image", _where)
    if found.is_lattice:
        return add_posts(table)
    # A drawing that wasn't understood must not pass for a map with a square for each pixel.
    is_smoothed = greys and found.is_pixels
    if is_smoothed or (found.is_repetitive and not tiles and len(found.squares.openings()) != 2):
        raise NoGridError(
            f"the image has no regular pitch, or holds more than the maze; {_EXPECTED}"
        )
    return table


def _where(row: int, col: int) -> str:
    return f"row {row + 1}, column {col + 1} of the picture's squares"


class _Found(NamedTuple):
    """The tiles seen in a picture, and how they were found."""

    squares: Tiles
    is_lattice: bool
    is_thin_walled: bool = False
    is_pixels: bool = False
    is_repetitive: bool = False


def _find_squares(walls: Image) -> _Found:
    rows = rows_of(walls.crop(walls.getbbox()))
    blocks, is_repetitive = as_blocks(rows)
    if fits_lattice(blocks):
        return _Found(blocks, is_lattice=True)
    lattice = as_thin_walls(rows)
    # In a picture made of blocks, a missing post is floor.
    if lattice and lattice.height != blocks.height:
        # A few blocks can look like a corridor by chance.
        is_corridor = min(lattice.height, lattice.width) == 3
        if not is_corridor or min(blocks.height, blocks.width) > 9:
            return _Found(lattice, is_lattice=True, is_thin_walled=True)
    return _Found(blocks, False, is_pixels=blocks.height == len(rows), is_repetitive=is_repetitive)


def _seems_inverted(walls: Image, found: _Found) -> bool:
    """Tell whether light walls make more sense. A margin and passages can fit a lattice too."""
    is_mostly_wall = 2 * walls.histogram()[1] > walls.width * walls.height
    if found.is_lattice and not (found.is_thin_walled and is_mostly_wall):
        return False
    inverse = _find_squares(walls.point([1] + [0] * 255))
    openings = len(inverse.squares.openings())
    could_be_closed = is_mostly_wall and inverse.is_thin_walled and not found.squares.openings()
    return inverse.is_lattice and (openings == 2 or (could_be_closed and openings < 2))


def _check_unmarked(image: Image, middle: float, is_light: bool) -> None:
    """Refuse marks of another hue than the walls, which would be read as more wall."""
    colors = cast(list[tuple[int, tuple[int, int, int]]], image.getcolors(2**16) or [])
    hues = [
        complex(red - green, blue - green)
        for _, (red, green, blue) in sorted(colors, reverse=True)
        if (0.299 * red + 0.587 * green + 0.114 * blue < middle) != is_light
    ]
    # Only the commonest colours count: smoothing and JPEG make many stray ones.
    if any(abs(hue - hues[0]) > 135 for hue in hues[:4]):
        raise NoGridError(
            f"the image has coloured marks or a route, which would pass for walls; {_EXPECTED}"
        )

"""Images of mazes: a pixel a square, scaled blocks, or thin walls."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ..checks import one_of
from ..errors import MazeFormatError
from ..images import open_image
from .pixels import as_blocks, as_thin_walls, rows_of
from .table import Table, add_posts, fits_lattice, is_plain_maze

if TYPE_CHECKING:
    from PIL.Image import Image

_EXPECTED = (
    "expected a clean picture of dark walls on a light floor: a pixel or a block for each square, "
    "or straight walls at a regular pitch, with nothing else drawn"
)


def read_picture(data: bytes, wall: object) -> Table:
    is_light = wall is not None and one_of(("dark", "light"), "wall for an image", wall) == "light"
    image = open_image(data)
    grey = image.convert("L")
    low, high = cast(tuple[int, int], grey.getextrema())
    if low == high:
        raise MazeFormatError(f"the image is all one shade; {_EXPECTED}")
    middle, quarter = (low + high) / 2, (high - low) / 4
    greys = sum(n for shade, n in enumerate(grey.histogram()) if abs(shade - middle) < quarter)
    if greys > grey.width * grey.height / 5:
        raise MazeFormatError(f"the image looks like a photograph, or is blurred; {_EXPECTED}")

    walls = grey.point([(shade < middle) != is_light for shade in range(256)])
    if image.mode == "RGB":
        _check_unmarked(image, middle, is_light)
    table = _table(walls)
    if fits_lattice(table.squares):
        return table
    if wall is None and _has_light_walls(walls):
        raise MazeFormatError(
            'the walls seem lighter than the floor; confirm with wall="light" (--wall light)'
        )
    left, _, right, _ = walls.getbbox() or (0, 0, 0, 0)
    if greys and table.squares.width == right - left:
        raise MazeFormatError(f"the image has smoothed lines but no regular pitch; {_EXPECTED}")
    return table


def _table(walls: Image) -> Table:
    def where(row: int, col: int) -> str:
        return f"row {row + 1}, column {col + 1} of the picture's squares"

    rows = rows_of(walls.crop(walls.getbbox()))
    blocks = as_blocks(rows)
    if not fits_lattice(blocks) and (lattice := as_thin_walls(rows)):
        return add_posts(Table(lattice, "image", where))
    return Table(blocks, "image", where)


def _has_light_walls(walls: Image) -> bool:
    try:
        return is_plain_maze(_table(walls.point([1] + [0] * 255)).squares)
    except MazeFormatError:
        return False


def _check_unmarked(image: Image, middle: float, is_light: bool) -> None:
    """Refuse vivid marks among grey walls, which would be read as more wall."""
    colors = cast(list[tuple[int, tuple[int, int, int]]], image.getcolors(2**16) or [])
    vividness = [
        max(red, green, blue) - min(red, green, blue)
        for _, (red, green, blue) in colors
        if (0.299 * red + 0.587 * green + 0.114 * blue < middle) != is_light
    ]
    if vividness and min(vividness) < 40 and max(vividness) > 120:
        raise MazeFormatError(
            f"the image has coloured marks or a route, which would pass for walls; {_EXPECTED}"
        )

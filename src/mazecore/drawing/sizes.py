"""The lengths of a picture, from those that a user gave. All are in the picture's own unit."""

from math import ceil
from typing import NamedTuple

from ..base.checks import between
from ..errors import InvalidArgumentError
from ..grids.geometry import Geometry, Point
from .options import PictureOptions
from .themes import Proportions
from .titles import rough_width

PIXELS = {"px": 1.0, "pt": 96 / 72, "mm": 96 / 25.4, "in": 96.0}

_SHORTEST, _LONGEST = 0.001, 100_000
# The usual room in a cell, in pixels: the most, the least, and the least past _HUGE cells.
_CELL_PIXELS, _TILE_PIXELS, _HUGE = (24, 4, 2), (16, 2, 1), 10**7
_LEAST_TITLE, _USUAL_TITLE, _TITLE_SHARE = 12, 20, 1 / 28


class Medium(NamedTuple):
    """What a format measures in."""

    unit: str = "px"
    whole_pixels: bool = False
    target: int = 1600
    """About how many pixels the picture should span, unless the user says otherwise."""


class Lengths(NamedTuple):
    """The sizes of a maze's parts."""

    cell: float
    wall: float
    margin: float
    route: float
    is_snapped: bool
    """Whether lengths that weren't given are whole pixels, for sharp edges."""


class Frame(NamedTuple):
    """Where the grid and the title lie in the picture."""

    size: Point
    origin: Point
    """Where the grid's (0, 0) lies."""
    title_size: float
    title_center: Point


def settle_lengths(
    geometry: Geometry, options: PictureOptions, usual: Proportions, medium: Medium
) -> Lengths:
    least = 1 if medium.whole_pixels else _SHORTEST
    cell = _given(options, "cell_size", least, medium)
    wall = _given(options, "wall_width", least, medium)
    margin = _given(options, "margin", 0, medium)
    if cell is None:
        pixels = PIXELS[medium.unit]
        twice_the_wall = ceil(2 * (wall or 0) * pixels / geometry.roominess)
        cell = max(_usual_cell(geometry, medium.target), twice_the_wall) / pixels
    is_snapped = medium.unit == "px" and cell % 1 == 0 and (cell > 1 or medium.whole_pixels)
    wall = _wall(geometry, cell, wall, usual, is_snapped)
    if margin is None:
        margin = ceil(round(cell * usual.margin, 6)) if is_snapped else cell * usual.margin
    passage = cell * geometry.roominess - wall
    route = max(1, passage * usual.route) if is_snapped else passage * usual.route
    if is_snapped and geometry.is_lattice:
        # With the passage's parity, the route is centred and has sharp edges.
        route = int(route) + (passage - int(route)) % 2
    return Lengths(cell, wall, margin, route, is_snapped)


def _given(options: PictureOptions, name: str, least: float, medium: Medium) -> float | None:
    value = options.get(name)
    if value is None:
        return None
    length = between(least, _LONGEST, name, value)
    if medium.whole_pixels and length % 1:
        raise InvalidArgumentError(f"{name} must be a whole number of pixels, not {length:g}")
    return length


def _usual_cell(geometry: Geometry, target: int) -> int:
    most, least, huge_least = _CELL_PIXELS if geometry.has_thin_walls else _TILE_PIXELS
    least = least if geometry.size <= _HUGE else huge_least
    fitting = int(target / max(geometry.extent))
    pixels = ceil(max(least / geometry.roominess, min(most / geometry.roominess, fitting)))
    # Even, so that block walls can be just half of it.
    return pixels - pixels % 2 if geometry.has_thin_walls else pixels


def _wall(
    geometry: Geometry, cell: float, wall: float | None, usual: Proportions, is_snapped: bool
) -> float:
    if not geometry.has_thin_walls:
        return 0
    room = cell * geometry.roominess
    if wall is None:
        wall = room * (usual.lattice_wall if geometry.is_lattice else usual.wall)
        wall = max(1, round(wall)) if is_snapped else wall
    if wall >= room:
        raise InvalidArgumentError(
            f"wall_width {wall:g} leaves no passage in cells of cell_size {cell:g}; "
            f"make the walls thinner than {room:.3g} or the cells larger"
        )
    return wall


def settle_frame(geometry: Geometry, lengths: Lengths, title: str, medium: Medium) -> Frame:
    cell, wall, margin, _, is_snapped = lengths
    width, height = (length * cell + wall + 2 * margin for length in geometry.extent)
    title_size = band = overhang = 0.0
    if title:
        pixel, span = 1 / PIXELS[medium.unit], rough_width(title) + 1
        wanted = max(_USUAL_TITLE * pixel, width * _TITLE_SHARE)
        title_size = max(_LEAST_TITLE * pixel, min(width / span, wanted))
        band, overhang = 2 * title_size, max(0, span * title_size - width) / 2
        if is_snapped:
            band, overhang = ceil(band), ceil(round(overhang, 6))
    width, height = width + 2 * overhang, height + band
    is_whole = is_snapped and margin % 1 == wall % 1 == 0
    return Frame(
        size=(ceil(width), ceil(height)) if is_whole else (width, height),
        origin=(overhang + margin + wall / 2, band + margin + wall / 2),
        title_size=title_size,
        title_center=(width / 2, (band + min(margin, title_size)) / 2),
    )

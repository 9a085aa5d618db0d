"""The options that pictures share, and the sizes and colours that follow from them."""

from dataclasses import dataclass, replace
from math import ceil
from typing import TypedDict

from ..base.checks import between, instance, one_of
from ..errors import InvalidArgumentError
from ..grids.geometry import Geometry, Point
from .colors import WHITE, Color, ColorLike, parse_color, rgb
from .titles import clean_title, rough_width

PIXELS = {"px": 1.0, "pt": 96 / 72, "mm": 96 / 25.4, "in": 96.0}


class PictureOptions(TypedDict, total=False):
    cell_size: float | None
    wall_width: float | None
    margin: float | None
    theme: str
    wall_color: ColorLike | None
    background: ColorLike | None
    solution_color: ColorLike | None
    heatmap: bool
    title: str | None


@dataclass(frozen=True)
class Theme:
    wall: Color
    background: Color
    solution: Color
    start: Color
    goal: Color
    heat: tuple[Color, ...]
    text: Color
    blocks: bool = False
    """Walls as thick as passages, with every post standing."""


_LIGHT_HEAT = tuple(map(rgb, (0xFFF9C9, 0xB5E6B0, 0x7CCBE0, 0xB39DF0)))
_DARK_HEAT = tuple(map(rgb, (0x0B1D3A, 0x1F3F8F, 0x5B2A91, 0x7A4A10)))
_BLACK, _RED, _PALE = rgb(0x000000), rgb(0xE01B24), rgb(0xE6E8EE)
THEMES = {
    "default": Theme(_BLACK, WHITE, _RED, rgb(0x109A40), rgb(0x2055E6), _LIGHT_HEAT, _BLACK),
    "dark": Theme(
        _PALE, rgb(0x14161C), rgb(0xFF5C5C), rgb(0x4ADE80), rgb(0xFACC15), _DARK_HEAT, _PALE
    ),
    "corn": Theme(
        rgb(0x22A032), _BLACK, rgb(0xFF0000), rgb(0xFF0000), rgb(0xFFD500), _DARK_HEAT, _PALE, True
    ),
}


@dataclass(frozen=True)
class Style:
    """Lengths are in the picture's own unit."""

    theme: Theme
    heatmap: bool
    cell: float
    wall: float
    line: float
    size: Point
    origin: Point
    """Where the grid's (0, 0) lies."""
    title: str
    title_size: float
    title_center: Point


def settle_style(
    geometry: Geometry,
    options: PictureOptions,
    *,
    unit: str = "px",
    whole_pixels: bool = False,
    target: int = 1600,
) -> Style:
    """Check the options and fill in the rest, to give a picture of about `target` pixels."""
    theme, pixel = _theme(options), 1 / PIXELS[unit]

    def given(name: str, least: float) -> float | None:
        value = options.get(name)
        if value is None:
            return None
        length = between(least, 100_000, name, value)
        if whole_pixels and length % 1:
            raise InvalidArgumentError(f"{name} must be a whole number of pixels, not {length:g}")
        return length

    least = 1 if whole_pixels else 0.001
    cell, wall, margin = given("cell_size", least), given("wall_width", least), given("margin", 0)
    if cell is None:
        roomy = ceil(2 * (wall or 0) / pixel / geometry.roominess)
        cell = max(_default_cell(geometry, target), roomy) * pixel
    in_pixels = unit == "px" and cell % 1 == 0 and (cell > 1 or whole_pixels)
    room = cell * geometry.roominess
    if wall is None:
        blocks_share = 0.5 if geometry.has_posts else 0.4
        wall = room * (blocks_share if theme.blocks else 0.1)
        wall = max(1, round(wall)) if in_pixels else wall
    if not geometry.has_thin_walls:
        wall = 0
    elif wall >= room:
        raise InvalidArgumentError(
            f"wall_width {wall:g} leaves no passage in cells of cell_size {cell:g}; "
            f"make the walls thinner than {room:.3g} or the cells larger"
        )
    if margin is None:
        margin = 0 if theme.blocks else ceil(cell * 2 / 3) if in_pixels else cell * 2 / 3
    line = (room - wall) * (0.45 if theme.blocks else 0.25)
    if in_pixels and geometry.is_lattice:
        # With the passage's parity, the line is centred and has sharp edges.
        line = max(1, int(line))
        line += (cell - wall - line) % 2
    elif in_pixels:
        line = max(1, line)

    width, height = (length * cell + wall + 2 * margin for length in geometry.extent)
    title = clean_title(options.get("title"))
    title_size = band = extra = 0.0
    if title:
        span = rough_width(title) + 1
        title_size = max(12 * pixel, min(width / span, max(20 * pixel, width / 28)))
        band, extra = 2 * title_size, max(0, span * title_size - width) / 2
        if in_pixels:
            band, extra = ceil(band), ceil(round(extra, 6))
    size = (width + 2 * extra, height + band)
    return Style(
        theme=theme,
        heatmap=instance(bool, "heatmap", options.get("heatmap", False)),
        cell=cell,
        wall=wall,
        line=line,
        size=(ceil(size[0]), ceil(size[1])) if in_pixels and margin % 1 == wall % 1 == 0 else size,
        origin=(extra + margin + wall / 2, band + margin + wall / 2),
        title=title,
        title_size=title_size,
        title_center=(size[0] / 2, (band + min(margin, title_size)) / 2),
    )


def _default_cell(geometry: Geometry, target: int) -> int:
    """Return an even number of pixels, so that block walls can be just half of it."""
    fitting = int(target / max(geometry.extent))
    if not geometry.has_thin_walls:
        return max(2 if geometry.size < 10**7 else 1, min(16, fitting))
    smallest = 4 if geometry.size <= 10**7 else 2
    return (
        int(max(smallest / geometry.roominess, min(24 / geometry.roominess, fitting)) + 0.99)
        // 2
        * 2
    )


def _theme(options: PictureOptions) -> Theme:
    theme = THEMES[one_of(THEMES, "theme", options.get("theme", "default"))]

    def color(name: str, usual: Color) -> Color:
        value = options.get(name)
        return usual if value is None else parse_color(name, value)

    wall = color("wall_color", theme.wall)
    return replace(
        theme,
        wall=wall,
        background=color("background", theme.background),
        solution=color("solution_color", theme.solution),
        text=theme.text if theme.blocks else wall,
    )

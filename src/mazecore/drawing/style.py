"""Checking a picture's options, and filling in the rest."""

from dataclasses import dataclass
from typing import Any

from ..base.checks import instance, one_of
from ..grids.geometry import Geometry, Point
from .colors import Color, parse_color
from .options import PictureOptions
from .sizes import Medium, settle_frame, settle_lengths
from .themes import THEMES, Palette, Proportions
from .titles import clean_title

_COLOR_OPTIONS = {"wall_color": "wall", "background": "background", "solution_color": "solution"}
_VECTORS = Medium()


@dataclass(frozen=True)
class Style:
    """All that the options decide. Lengths are in the picture's own unit."""

    colors: Palette
    proportions: Proportions
    heatmap: bool
    cell: float
    wall: float
    route: float
    size: Point
    origin: Point
    """Where the grid's (0, 0) lies."""
    title: str
    title_size: float
    title_center: Point

    @property
    def text_color(self) -> Color:
        return self.colors.text or self.colors.wall


def settle_style(geometry: Geometry, options: PictureOptions, medium: Medium = _VECTORS) -> Style:
    palette, proportions = THEMES[one_of(THEMES, "theme", options.get("theme", "default"))]
    title = clean_title(options.get("title"))
    lengths = settle_lengths(geometry, options, proportions, medium)
    frame = settle_frame(geometry, lengths, title, medium)
    return Style(
        colors=_recolored(palette, options),
        proportions=proportions,
        heatmap=instance(bool, "heatmap", options.get("heatmap", False)),
        cell=lengths.cell,
        wall=lengths.wall,
        route=lengths.route,
        title=title,
        **frame._asdict(),
    )


def _recolored(palette: Palette, options: PictureOptions) -> Palette:
    given: dict[str, Any] = {
        part: parse_color(name, value)
        for name, part in _COLOR_OPTIONS.items()
        if (value := options.get(name)) is not None
    }
    return palette._replace(**given)

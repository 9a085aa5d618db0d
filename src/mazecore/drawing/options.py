"""The options that all pictures share."""

from collections.abc import Mapping
from typing import TypedDict

from ..grids.geometry import Cell
from .colors import ColorLike


class PictureOptions(TypedDict, total=False):
    """The options of every picture, for `**options: Unpack[PictureOptions]`."""

    cell_size: float | None
    wall_width: float | None
    margin: float | None
    theme: str
    wall_color: ColorLike | None
    background: ColorLike | None
    solution_color: ColorLike | None
    heatmap: bool
    title: str | None
    look: str | None
    cell_colors: Mapping[Cell, ColorLike] | None
    labels: Mapping[Cell, str | int] | None
    start_color: ColorLike | None
    goal_color: ColorLike | None
    arrows: bool

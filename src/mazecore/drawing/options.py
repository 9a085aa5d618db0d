"""The options that all pictures share."""

from typing import TypedDict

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

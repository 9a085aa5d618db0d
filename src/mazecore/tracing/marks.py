"""Coloured dots, arrows and words, which are no walls and may be the ends."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage

from .masks import Field, Mask, distance_to, grown, long_pieces, pieces_of

_LEAST_COLOR = 0.25  # The difference between channels, of 1.
_MOST_MARKED = 0.3  # Of the ink. With more in other colours, the walls are many-coloured.
# In corridors:
_LETTER_SPACE, _FRINGE = 0.3, 0.2
_SMALLEST, _LONGEST, _THICKEST_BY_WALL = 0.3, 10, 1.3
_LEAST_PLUMP = 0.35  # Thickness over length: a dot has 1, and a line next to none.


class Mark(NamedTuple):
    """A compact patch in a colour that the walls don't have."""

    center: tuple[float, float]
    radius: float
    greenness: float


def find_marks(colors: Field, ink: Mask, corridor: float, shade: str) -> tuple[list[Mark], Mask]:
    """Return the marks and the pixels that they cover, given each channel's contrast."""
    marks: list[Mark] = []
    covered = np.zeros_like(ink)
    oddness = _oddness(colors, ink)
    colored = (oddness > _LEAST_COLOR) & ink
    if not 0 < colored.sum() < _MOST_MARKED * ink.sum():
        return marks, covered
    fringe = grown(colored, _FRINGE * corridor)
    walls = long_pieces(ink & ~fringe, corridor)
    labels, _ = pieces_of(grown(colored, _LETTER_SPACE * corridor))
    for number, box in enumerate(ndimage.find_objects(labels), 1):
        patch = labels[box] == number
        core = patch & colored[box]
        rows, cols = np.nonzero(core)
        length = float(max(np.ptp(rows), np.ptp(cols))) + 1
        thickness = 2 * float(distance_to(~np.pad(core, 1)).max())
        # Against a wall, a stroke may be more wall, and a large patch may hide some.
        is_dot = _LEAST_PLUMP * length < thickness < _THICKEST_BY_WALL * corridor
        is_clear = not (patch & walls[box]).any()
        if _SMALLEST < length / corridor < _LONGEST and (is_dot or is_clear):
            red, green, blue = colors[:, *box][:, core].mean(axis=1) * (-1) ** (shade == "dark")
            center = box[0].start + rows.mean(), box[1].start + cols.mean()
            marks.append(Mark(center, length / 2, float(green - max(red, blue))))
            is_tinted = oddness[box] > _LEAST_COLOR * colors[:, *box].max(axis=0)
            covered[box] |= patch & fringe[box] & is_tinted
    return marks, covered


def _oddness(colors: Field, ink: Mask) -> Field:
    """Measure how colourful each pixel is, leaving out any of the walls' own hue."""
    tints = colors - colors.mean(axis=0)
    wall = np.median(tints[:, ink], axis=1)
    if np.ptp(wall) > _LEAST_COLOR / 2:
        wall /= np.linalg.norm(wall)
        tints -= wall[:, None, None] * np.einsum("c,cyx->yx", wall, tints).clip(min=0)
    oddness: Field = np.ptp(tints, axis=0)
    return oddness

"""Where the maze lies in the picture, its floor, and the gaps in its outer wall."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from ..errors import MazeFormatError
from .ink import Ink
from .masks import (
    Field,
    Mask,
    Pixel,
    closed,
    distance_to,
    filled,
    grown,
    middles,
    pieces_of,
    reached,
    shrunk,
    spans_of,
    usual_width,
)

# In corridors:
_CLOSING_RADIUS = 1.25
_SLIT = 0.3  # Any narrower, and a way through is more likely a flaw in a wall.
_PINHOLE = 0.08
_GLARE_REACH = 1.25
_SAME_WIDTH = 0.3
_WIDEST_WALL = 1.3
_DEEP = 0.65
_LEAST_FLOOR, _CORNERS = 10, 2  # Squared.

_MAIN_SHARE = 0.15  # Of the floor. A smaller piece that is open to the outside is a notch.
_LEAST_JOINED, _MOST_SHADED = 0.5, 0.25  # Of the floor.
_LEAST_SIDES = 0.9  # For each length of corridor.
_MOST_OPEN = 0.25  # Of the outline.


@dataclass(frozen=True)
class Outline:
    """A maze, cut off from the paper around it."""

    inside: Mask
    floor: Mask
    """Where a route may run."""
    main: Mask
    """The large pieces of the floor."""
    slits: Mask
    glare: Mask
    """Where the walls fade out, so that one may be missing."""
    clearance: Field
    """The distance from the nearest wall."""
    corridor: float
    gaps: list[Pixel]
    has_dead_gap: bool
    """Whether the outer wall has a further gap, which leads nowhere."""
    wholeness: float
    """The share of the floor that is in its largest piece."""


def wider_than(share: float, corridor: float, clearance: Field) -> Mask:
    return clearance > share * corridor / 2 + 0.5


def find_outline(ink: Ink) -> Outline:
    lines = _unframed(ink.lines, ink.corridor)
    if not lines.any():
        raise MazeFormatError("the picture shows no walls")
    inside = _enclose(lines, ink.corridor)
    clearance = distance_to(ink.walls)
    corridor = usual_width(clearance, inside)
    floor = inside & (clearance > 1) & wider_than(_PINHOLE, corridor, clearance)
    labels, areas = pieces_of(floor)
    is_main = areas > _MAIN_SHARE * areas.sum()
    main = is_main[labels]
    _check_is_maze(ink, inside, floor, main, corridor)

    rim = inside & ~shrunk(inside, 1)
    if (rim & main).sum() > _MOST_OPEN * rim.sum():
        raise MazeFormatError("the picture shows no maze with a wall around it")
    # A dent in the outer wall is open to the outside too, but it is shallow.
    wide = floor & wider_than(_SLIT, corridor, clearance)
    mouths = rim & reached(wide, shrunk(inside, _DEEP * corridor))
    dents = reached(floor, rim) & ~main & ~reached(floor, mouths)
    faded = ink.faded & reached(ink.faint, lines & inside)
    glare = grown(faded, _GLARE_REACH * corridor)
    return Outline(
        inside=inside,
        floor=floor & ~dents,
        main=main,
        slits=floor & ~wide,
        glare=glare,
        clearance=clearance,
        corridor=corridor,
        gaps=_gaps(mouths & (main | glare), clearance),
        has_dead_gap=bool((mouths & ~main).any()),
        wholeness=float(areas.max() / areas.sum()),
    )


def _unframed(lines: Mask, corridor: float) -> Mask:
    """Drop a frame, or the desk around a page: inside them a route could skirt the maze."""
    labels, _ = pieces_of(lines)
    for number in np.flatnonzero(spans_of(labels) > max(lines.shape) / 2):
        piece = labels == number
        others = lines & ~piece
        if others.any() and (_is_desk(piece, corridor) or _is_frame(piece, others, corridor)):
            # Unlike a maze's wall, neither has corridors of its own. A coarse look shows that.
            step = max(1, int(corridor / 4))
            coarse, width = grown(piece, step / 2)[::step, ::step], corridor / step
            corridors = closed(coarse, width) & ~closed(coarse, width / 4)
            if corridors.sum() < _CORNERS * width**2:
                lines = others
    return lines


def _is_desk(piece: Mask, corridor: float) -> bool:
    """A desk runs off the picture, and is somewhere wider than any wall."""
    runs_off = piece[[0, -1]].any() or piece[:, [0, -1]].any()
    return bool(runs_off and shrunk(piece, _WIDEST_WALL * corridor / 2).any())


def _is_frame(piece: Mask, others: Mask, corridor: float) -> bool:
    """A line around the rest is a frame; but one corridor away, it is the outer wall."""
    if (filled(piece) & others).sum() <= others.sum() / 2:
        return False
    space = float(np.median(distance_to(others)[piece]))
    return abs(space / corridor - 1) > _SAME_WIDTH


def _enclose(lines: Mask, corridor: float) -> Mask:
    """Return the patch with the most corridors, closed at their scale so that it hugs any shape."""
    radius = _CLOSING_RADIUS * corridor
    margin = int(radius) + 2
    away = distance_to(np.pad(lines, margin))
    corridors = middles(away) & (away <= radius)

    def busiest(mask: Mask) -> Mask:
        labels, _ = pieces_of(mask)
        chosen: Mask = labels == 1 + np.argmax(np.bincount(labels[corridors], minlength=2)[1:])
        return chosen

    # Filled before it shrinks back, or a gap that opens on a room would let the outside in.
    swollen = filled(busiest(away <= radius))
    return busiest(distance_to(~swollen) > radius)[margin:-margin, margin:-margin]


def _check_is_maze(ink: Ink, inside: Mask, floor: Mask, main: Mask, corridor: float) -> None:
    """Refuse what lacks the signs of a maze: many photographs have a way through them too."""
    area = main.sum()
    if area < max(_LEAST_FLOOR * corridor**2, _LEAST_JOINED * floor.sum()):
        raise MazeFormatError("the picture shows no corridors that join up into a maze")
    if (main & ink.shaded).sum() > _MOST_SHADED * area:
        raise MazeFormatError("the picture shows no clear walls on a plain floor")
    # A corridor has a wall on both sides; the inside of a mere shape has next to none.
    inner_sides = main & grown(~floor, 1) & shrunk(inside, corridor / 2)
    if inner_sides.sum() < _LEAST_SIDES * area / corridor:
        raise MazeFormatError("the picture shows a shape with hardly any walls in it")


def _gaps(open_rim: Mask, clearance: Field) -> list[Pixel]:
    """Return the middle of each stretch of the rim that leads into the maze."""
    labels, _ = pieces_of(open_rim)
    gaps = []
    for number, box in enumerate(ndimage.find_objects(labels), 1):
        room = clearance[box] * (labels[box] == number)
        row, col = np.unravel_index(np.argmax(room), room.shape)
        gaps.append((int(box[0].start + row), int(box[1].start + col)))
    return gaps

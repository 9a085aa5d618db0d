"""Choosing the start and the goal."""

from collections.abc import Callable
from math import dist, sqrt
from typing import NamedTuple

import numpy as np
from skimage.draw import line

from ..errors import MazeFormatError
from .marks import Mark
from .masks import Pixel, center_of, nearest
from .outline import Outline

GIVE_ENDS = (
    "give the ends in pixels, as start=(row, col) and goal=(row, col) "
    "(--start ROW,COL --goal ROW,COL)"
)

# In corridors:
_BY_A_GAP = 3
_BESIDE = 1.5
_LEAST_ROOM = 1.5

_ROOM_LEAD = 1.1  # A room is so much wider than any other place.
_MIDDLE = 0.12  # Of the maze's width.
_GREEN = 0.1

Name = Callable[[Pixel], str]
"""Words a pixel of the working size as the user would give it."""


class End(NamedTuple):
    """A place on the floor, and how it was found."""

    pixel: Pixel
    source: str
    is_green: bool = False


def choose_ends(
    outline: Outline, marks: list[Mark], start: Pixel | None, goal: Pixel | None, name: Name
) -> tuple[End, End]:
    given = [End(_snap(outline, end), "given") for end in (start, goal) if end is not None]
    if len(given) == 2:
        return given[0], given[1]
    found = _candidates(outline, marks)
    others = found
    if given:
        reach = _BY_A_GAP * outline.corridor
        others = [end for end in found if dist(end.pixel, given[0].pixel) > reach]
    if len(given) + len(others) != 2:
        raise MazeFormatError(
            f"can't tell the ends: the maze shows {_describe(found, name)}. Please {GIVE_ENDS}"
        )
    first, second = given + others
    return (first, second) if goal is None else (second, first)


def _snap(outline: Outline, pixel: tuple[float, float]) -> Pixel:
    """Move to the nearest floor; but from outside, go in by a gap if one is about as near."""
    spot = nearest(outline.floor & ~outline.slits, pixel)
    if outline.inside[round(pixel[0]), round(pixel[1])]:
        return spot
    gap = min(outline.gaps, key=lambda gap: dist(gap, pixel), default=spot)
    return gap if dist(gap, pixel) < dist(spot, pixel) + outline.corridor else spot


def _candidates(outline: Outline, marks: list[Mark]) -> list[End]:
    """Return the places that look like ends, the likeliest start first."""
    marked: dict[Pixel, End] = {}
    for mark in marks:
        pixel = _marked_place(outline, mark)
        # Two words of a label, or a dot and its arrow, mark one end.
        reach = 2 * mark.radius + _BESIDE * outline.corridor
        if pixel and not any(_sees(outline, pixel, other, reach) for other in marked):
            marked[pixel] = End(pixel, "a coloured mark", mark.greenness > _GREEN)
    gaps = [End(gap, "a gap in the outer wall") for gap in outline.gaps if gap not in marked]
    ends = list(marked.values()) if len(marked) == 2 else [*marked.values(), *gaps]
    ends.sort(key=lambda end: (not end.is_green, end.pixel not in outline.gaps, sum(end.pixel)))
    if len(ends) == len(outline.gaps) == 1 and not outline.has_dead_gap:
        ends += _rooms(outline)
    return ends


def _marked_place(outline: Outline, mark: Mark) -> Pixel | None:
    """Return the gap that a mark is at, or else the floor that it is on."""
    is_inside = outline.inside[round(mark.center[0]), round(mark.center[1])]
    place = _snap(outline, mark.center)
    for gap in sorted(outline.gaps, key=lambda gap: dist(gap, mark.center)):
        if is_inside and _sees(outline, place, gap, mark.radius + _BESIDE * outline.corridor):
            return gap
        if not is_inside and dist(gap, mark.center) < mark.radius + _BY_A_GAP * outline.corridor:
            return gap
    return place if is_inside else None


def _sees(outline: Outline, one: Pixel, other: Pixel, reach: float) -> bool:
    """Tell whether two places are within reach, with no wall between them."""
    return dist(one, other) < reach and bool(outline.clearance[line(*one, *other)].all())


def _rooms(outline: Outline) -> list[End]:
    """Return the room in the middle, if there is one. A mere crossroads is none."""
    room = outline.clearance * outline.main
    radius = float(room.max())
    row, col = nearest(room == radius, center := center_of(outline.inside))
    rows, cols = np.ogrid[: room.shape[0], : room.shape[1]]
    elsewhere = np.hypot(rows - row, cols - col) > 2 * radius
    is_room = 2 * radius > _LEAST_ROOM * outline.corridor
    stands_out = radius > _ROOM_LEAD * room[elsewhere].max(initial=0)
    is_central = dist((row, col), center) < _MIDDLE * sqrt(outline.inside.sum())
    return (
        [End((row, col), "the room in the middle")] if is_room and stands_out and is_central else []
    )


def _describe(ends: list[End], name: Name) -> str:
    if not ends:
        return "no gap in its outer wall and no coloured mark"
    shown = [f"{end.source} at {name(end.pixel)}" for end in ends[:4]]
    if len(ends) == 1:
        return f"only {shown[0]}"
    return "; ".join(shown) + (f"; and {len(ends) - 4} more" if ends[4:] else "")

"""The steps of a trace, in order. Importing this loads NumPy, SciPy and scikit-image."""

from typing import NamedTuple

from PIL.Image import Image

from ..errors import MazeFormatError
from .ends import GIVE_ENDS, choose_ends
from .ink import Ink, find_ink, fitted, likely_shades
from .masks import Pixel
from .outline import Outline, find_outline
from .path import corners_of, find_path

_WHOLE = 0.9


class Survey(NamedTuple):
    """A route and how it was found, in the picture's own pixels."""

    points: tuple[Pixel, ...]
    corridor: float
    shade: str
    start_from: str
    goal_from: str


def survey(picture: Image, start: Pixel | None, goal: Pixel | None, wall: str | None) -> Survey:
    small = fitted(picture)
    shade, ink, outline = _find_maze(small, [wall] if wall else likely_shades(small))
    full, working = (picture.height, picture.width), ink.walls.shape

    def name(pixel: Pixel) -> str:
        return "{},{}".format(*_rescaled(pixel, working, full))

    given = [end and _rescaled(end, full, working) for end in (start, goal)]
    first, last = choose_ends(outline, ink.marks, given[0], given[1], name)
    path = find_path(ink, outline, first.pixel, last.pixel, name)
    corners = corners_of(path, outline.corridor)
    points = tuple(_rescaled(corner, working, full) for corner in corners)
    corridor = outline.corridor * full[0] / working[0]
    return Survey(points, corridor, shade, first.source, last.source)


def _find_maze(picture: Image, shades: list[str]) -> tuple[str, Ink, Outline]:
    """Try each shade for the walls. Taken for walls, corridors have a ragged, broken floor."""
    found, errors = [], []
    for shade in shades:
        try:
            ink = find_ink(picture, shade)
            outline = find_outline(ink)
        except MazeFormatError as error:
            errors.append(str(error))
            continue
        if len(outline.gaps) <= 2 and outline.wholeness > _WHOLE:
            return shade, ink, outline
        found.append((shade, ink, outline))
    if not found:
        raise MazeFormatError(
            f"{errors[0]}. If there is a maze, crop the picture to it, say whether its walls are "
            f'"dark" or "light" with wall (--wall), and {GIVE_ENDS}'
        )
    return min(found, key=lambda maze: (len(maze[2].gaps) > 2, -round(maze[2].wholeness, 1)))


def _rescaled(pixel: Pixel, old: tuple[int, ...], new: tuple[int, ...]) -> Pixel:
    row, col = (int((pixel[axis] + 0.5) * new[axis] / old[axis]) for axis in (0, 1))
    return row, col

"""What a scene is made of. All lengths are in cell widths."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..grids.geometry import Point
from ..grids.planes import Planes
from ..grids.walls import straight_runs
from .colors import Color

Polyline = Sequence[Point]


class Lines(NamedTuple):
    """Polylines of one width and colour."""

    paths: Sequence[Polyline]
    width: float
    color: Color
    is_square: bool
    """Upright lines with square ends and corners; otherwise any lines, with round ones."""


class Fill(NamedTuple):
    """Polygons of one colour."""

    polygons: Sequence[Polyline]
    color: Color
    is_smooth: bool = True
    """False for areas that abut, where smoothing would show seams."""


class Dot(NamedTuple):
    """A filled circle."""

    center: Point
    radius: float
    color: Color


class Patches(NamedTuple):
    """Whole squares in reading order: code 0 is bare, and code n has the colour `colors[n - 1]`."""

    cols: int
    codes: bytes
    colors: Sequence[Color]

    def fills(self) -> list[Fill]:
        boxes: list[list[Polyline]] = [[] for _ in self.colors]
        for y, start in enumerate(range(0, len(self.codes), self.cols)):
            for run in re.finditer(rb"([^\0])\1*", self.codes[start : start + self.cols]):
                left, right = run.span()
                boxes[run[0][0] - 1].append(((left, y), (right, y), (right, y + 1), (left, y + 1)))
        pairs = zip(boxes, self.colors, strict=True)
        return [Fill(polygons, color, is_smooth=False) for polygons, color in pairs if polygons]


class WallPlanes(NamedTuple):
    """The walls of a square maze as planes, since a line for each is too slow on a large one."""

    planes: Planes
    across: int
    down: int
    posts: int
    width: float
    color: Color

    def lone_posts(self) -> list[Polyline]:
        planes = self.planes
        lone = planes.dump(self.posts & ~planes.posts(self.across, self.down))
        places = (divmod(found.start(), planes.stride) for found in re.finditer(b"\1", lone))
        return [post((x, y)) for y, x in places]

    def lines(self) -> Lines:
        paths = [*self.lone_posts(), *straight_runs(self.planes, self.across, self.down)]
        return Lines(paths, self.width, self.color, is_square=True)


Shape = Lines | Fill | Dot | Patches | WallPlanes


def post(point: Point) -> Polyline:
    """Return a line that is all ends. Some viewers skip one of no length at all."""
    return point, (point[0] + 0.001, point[1])

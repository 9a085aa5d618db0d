"""Walls as lines, on any grid."""

import re
from collections.abc import Iterator
from math import atan2

from .geometry import Geometry, Links, Point
from .planes import Planes

_ARC = 9.0  # In place of a heading, which is never above pi.
_FOUR_SIDES = 0b1111
_CLOSED = bytes(~bits & _FOUR_SIDES for bits in range(256))


def wall_sides(geometry: Geometry, open_sides: Links) -> Iterator[tuple[int, int]]:
    """Yield each standing wall once, as a cell and its side."""
    for index in geometry.indexes:
        bits = open_sides[index]
        for side, offset in enumerate(geometry.offsets(index)):
            if offset >= 0 and not bits >> side & 1:
                yield index, side


def wall_planes(geometry: Geometry, open_sides: Links) -> tuple[Planes, int, int]:
    """Return the standing walls of square cells: those across, and those down."""
    closed = open_sides.translate(_CLOSED)
    if geometry.mask:
        closed = (int.from_bytes(closed) & _FOUR_SIDES * int.from_bytes(geometry.mask)).to_bytes(
            geometry.size
        )
    planes = Planes(geometry.rows, geometry.cols)
    return planes, *planes.walls(closed)


def straight_runs(planes: Planes, across: int, down: int) -> list[tuple[Point, ...]]:
    def runs(lines: Iterator[bytes]) -> Iterator[tuple[float, float, float]]:
        for number, line in enumerate(lines):
            for run in re.finditer(b"\1+", line):
                yield float(number), float(run.start()), float(run.end())

    return [
        *(((left, y), (right, y)) for y, left, right in runs(planes.each_row(across))),
        *(((x, top), (x, bottom)) for x, top, bottom in runs(planes.each_column(down))),
    ]


def wall_lines(geometry: Geometry, open_sides: Links) -> list[tuple[Point, ...]]:
    """Return the walls as polylines, with straight runs merged and arcs chained."""
    if geometry.is_lattice:
        return straight_runs(*wall_planes(geometry, open_sides))
    # Arcs all run clockwise already, since a wall is seen from its inner cell.
    onward: dict[tuple[Point, float], list[Point]] = {}
    for index, side in wall_sides(geometry, open_sides):
        points, heading = geometry.edge(index, side), _ARC
        if len(points) == 2:
            (x, y), (end_x, end_y) = points = sorted(points)
            heading = round(atan2(end_y - y, end_x - x), 3)
        onward[points[0], heading] = points

    continued = {(points[-1], heading) for (_, heading), points in onward.items()}
    lines = []
    # Loose ends first; what is left then is closed rings.
    for first, heading in sorted(onward, key=continued.__contains__):
        line = [first]
        while piece := onward.pop((line[-1], heading), None):
            line += piece[1:]
        if len(line) > 1:
            lines.append(tuple(line) if heading == _ARC else (first, line[-1]))
    return lines

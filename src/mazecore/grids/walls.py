"""Walls as lines, on any grid."""

from collections.abc import Iterator
from math import atan2

from .tiling import Links, Point, Tiling

_ARC = 9.0  # In place of a heading, which is never above pi.


def wall_sides(tiling: Tiling, open_sides: Links) -> Iterator[tuple[int, int]]:
    """Yield each standing wall once, as a cell and its side."""
    for index in tiling.indexes:
        bits = open_sides[index]
        for side, step in enumerate(tiling.steps(index)):
            if step >= 0 and not bits >> side & 1:
                yield index, side


def wall_lines(tiling: Tiling, open_sides: Links) -> list[tuple[Point, ...]]:
    """Return the walls as polylines, with straight runs merged and arcs chained."""
    # Arcs all run clockwise already, since a wall is seen from its inner cell.
    onward: dict[tuple[Point, float], list[Point]] = {}
    for index, side in wall_sides(tiling, open_sides):
        points, heading = tiling.edge(index, side), _ARC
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

"""DXF for laser cutters: the walls' centre lines, a plate to cut out, and the solution."""

import io
import math

from ezdxf.addons import r12writer

import mazecore

RED, GREEN, BLUE = 1, 3, 5  # Laser software sorts its jobs by these colour numbers.


def draw(
    maze: mazecore.Maze,
    *,
    solution: mazecore.Solution | None = None,
    cell_mm: float = 10.0,
    plate: bool = True,
) -> str:
    """Write DXF R12, which any cutter opens. It names no unit: import it as millimetres."""
    if not 0 < cell_mm < math.inf:
        raise mazecore.InvalidArgumentError(f"cell_mm must be above 0, not {cell_mm}")
    corners = [point for cell in maze.grid.cells for point in maze.grid.outline(cell)]
    xs, ys = zip(*corners, strict=True)
    left, right, top, bottom = min(xs) - 1, max(xs) + 1, min(ys) - 1, max(ys) + 1

    def in_mm(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
        # In DXF, y points up.
        return [((x - left) * cell_mm, (bottom - y) * cell_mm) for x, y in points]

    text = io.StringIO()
    with r12writer(text) as dxf:
        for wall in maze.walls():
            dxf.add_polyline_2d(in_mm(list(wall)), layer="WALLS", color=BLUE)
        if solution and solution.moves:
            route = [maze.grid.center(cell) for cell in solution]
            dxf.add_polyline_2d(in_mm(route), layer="SOLUTION", color=GREEN)
        if plate:
            outline = [(left, top), (right, top), (right, bottom), (left, bottom)]
            dxf.add_polyline_2d(in_mm(outline), closed=True, layer="PLATE", color=RED)
    return text.getvalue()


renderer = mazecore.Renderer(
    draw,
    suffixes=(".dxf",),
    grids=("square", "hex", "triangle", "circle", "tile"),
    description="Outlines for a laser cutter",
)

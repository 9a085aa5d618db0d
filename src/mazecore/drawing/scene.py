"""A maze as shapes: the one scene that every picture format translates."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, dist, pi, sin

from ..grids.distances import distances_from
from ..grids.geometry import Geometry, Point
from ..grids.walls import wall_lines, wall_planes
from ..model.plan import CellSide, Plan
from ..model.tiles import openings_tell_ends, tiles_of
from .colors import Color
from .shapes import Dot, Fill, Lines, Patches, Polyline, Shape, WallPlanes
from .style import Style

_SHADES = 48


def scene(plan: Plan, style: Style, path: Sequence[int] = ()) -> list[Shape]:
    """Return the shapes, from the bottom up."""
    shapes = _heat(plan, style) if style.heatmap else []
    shapes.append(_walls(plan, style))
    if path:
        is_square = plan.geometry.is_lattice
        width = style.route / style.cell
        shapes.append(Lines([route(plan, path)], width, style.colors.solution, is_square))
    unclear_start, unclear_goals = unclear_ends(plan)
    if unclear_start or style.proportions.is_blocks:
        shapes.append(start_mark(plan, style))
    if unclear_goals:
        shapes.append(goal_marks(plan, style, unclear_goals))
    return shapes


def _walls(plan: Plan, style: Style) -> Shape:
    geometry, color, width = plan.geometry, style.colors.wall, style.wall / style.cell
    if not geometry.has_thin_walls:
        return Patches(geometry.cols, bytes(tiles_of(plan).codes), [color])
    if not geometry.has_posts:
        return Lines(wall_lines(geometry, plan.open_sides()), width, color, is_square=False)
    planes, across, down = wall_planes(geometry, plan.open_sides())
    with_posts = (
        wall_planes(geometry, bytes(geometry.size))[1:]
        if style.proportions.is_blocks
        else (across, down)
    )
    return WallPlanes(planes, across, down, planes.posts(*with_posts), width, color)


def heat_codes(plan: Plan) -> bytes:
    """Return for each index 0 if it can't be reached, or else its shade counted from 1."""
    distances = distances_from(plan.geometry, plan.links, plan.start)
    farthest = max(distances)
    shades = bytes(1 + moves * (_SHADES - 1) // (farthest or 1) for moves in range(farthest + 1))
    return bytes(map((shades + b"\0").__getitem__, distances))


def heat_colors(style: Style) -> list[Color]:
    stops = style.colors.heat
    places = (divmod(shade * (len(stops) - 1) / _SHADES, 1) for shade in range(_SHADES))
    return [stops[int(stop)].mix(stops[int(stop) + 1], share) for stop, share in places]


def _heat(plan: Plan, style: Style) -> list[Shape]:
    geometry, codes, colors = plan.geometry, heat_codes(plan), heat_colors(style)
    if geometry.is_lattice:
        return [Patches(geometry.cols, codes, colors)]
    cells: list[list[Polyline]] = [[] for _ in colors]
    for index, code in enumerate(codes):
        if code:
            cells[code - 1].append(geometry.outline(index))
    return [Fill(*pair, is_smooth=False) for pair in zip(cells, colors, strict=True) if pair[0]]


def route(plan: Plan, path: Sequence[int]) -> list[Point]:
    """Return the line through a path's centres and out through the openings at its ends."""
    geometry = plan.geometry
    if geometry.is_lattice:
        trios = zip(path, path[1:], path[2:], strict=False)
        turns = [here for before, here, after in trios if before + after != 2 * here]
        points = list(map(geometry.center, [path[0], *turns, path[-1]]))
    else:
        points = [geometry.center(path[0])]
        for one, other in pairwise(path):
            points += geometry.way(one, other)
    entrance, exit = plan.openings_on(path[0], path[-1])
    way_in = [beyond(geometry, entrance, 0.4)] if entrance else []
    return way_in + points + ([beyond(geometry, exit, 0.4)] if exit else [])


def beyond(geometry: Geometry, opening: CellSide, distance: float) -> Point:
    """Return the point a distance outside the middle of an opening."""
    (x, y), (edge_x, edge_y) = center, edge = (
        geometry.center(opening[0]),
        geometry.midpoint(*opening),
    )
    stretch = distance * geometry.roominess / dist(center, edge)
    return edge_x + (edge_x - x) * stretch, edge_y + (edge_y - y) * stretch


def unclear_ends(plan: Plan) -> tuple[bool, list[int]]:
    """Return whether the start needs a mark, and the goals that do."""
    if not plan.geometry.has_thin_walls or plan.other_openings:
        told = not plan.geometry.has_thin_walls and openings_tell_ends(plan, tiles_of(plan))
        return not told, [] if told else list(plan.goals)
    at_entrance = plan.entrance and plan.entrance[0] == plan.start
    return not at_entrance, [goal for goal in plan.goals if not plan.exit or plan.exit[0] != goal]


def mark_radius(geometry: Geometry, style: Style) -> float:
    return (geometry.roominess - style.wall / style.cell) * style.proportions.dot


def start_mark(plan: Plan, style: Style) -> Dot:
    return Dot(
        plan.geometry.center(plan.start), mark_radius(plan.geometry, style), style.colors.start
    )


def goal_marks(plan: Plan, style: Style, goals: Sequence[int]) -> Fill:
    radius = (plan.geometry.roominess - style.wall / style.cell) * style.proportions.star
    return Fill([star(plan.geometry.center(goal), radius) for goal in goals], style.colors.goal)


def star(center: Point, radius: float) -> list[Point]:
    """Return the goal's mark, which differs from the start's dot even in black and white."""
    tips = [(radius / (1 + tip % 2), tip * pi / 5) for tip in range(10)]
    return [(center[0] + r * sin(angle), center[1] - r * cos(angle)) for r, angle in tips]

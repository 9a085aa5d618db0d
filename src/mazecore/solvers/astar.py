"""A* search."""

from collections.abc import Callable
from heapq import heappop, heappush

from ..grids.distances import trace, unreached
from ..model.plan import Plan
from ..steps import VISIT
from . import Search


def astar(plan: Plan) -> Search:
    """Always visit the cell through which the route could be shortest."""
    goals, estimate = set(plan.goals), _estimator(plan)
    distances = unreached(plan.geometry)
    # Moves are negated so that, among equals, the cell farthest along comes first.
    queue = [(0, 0, plan.start)]
    while queue:
        _, negated_moves, here = heappop(queue)
        if distances[here] >= 0:
            continue
        distances[here] = moves = -negated_moves
        yield VISIT, here
        if here in goals:
            return trace(plan.geometry, plan.links, distances, here)
        for there in plan.passages(here):
            if distances[there] < 0:
                heappush(queue, (moves + 1 + estimate(there), -moves - 1, there))
    return None


def _estimator(plan: Plan) -> Callable[[int], int]:
    """Estimate the moves to the box around the goals, which costs the same for any number."""
    geometry = plan.geometry
    rows, cols = zip(*map(geometry.cell, plan.goals), strict=True)
    top, bottom, left, right = min(rows), max(rows), min(cols), max(cols)

    def estimate(index: int) -> int:
        row, col = geometry.cell(index)
        return geometry.fewest_moves(
            max(top - row, row - bottom, 0), max(left - col, col - right, 0)
        )

    return estimate

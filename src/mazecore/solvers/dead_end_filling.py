"""Dead-end filling."""

from collections import deque

from ..grids.tiling import SIDE_COUNTS
from ..model.plan import Plan
from ..steps import VISIT
from . import Search
from .bfs import shortest_path


def dead_end_filling(plan: Plan) -> Search:
    """Fill in dead ends until none is left; only the route remains, and any loops."""
    tiling, links, ends = plan.tiling, bytearray(plan.links), {plan.start, *plan.goals}
    suspects = deque(cell for cell in tiling.indexes if SIDE_COUNTS[links[cell]] == 1)
    while suspects:
        cell = suspects.popleft()
        if SIDE_COUNTS[links[cell]] == 1 and cell not in ends:
            (way_out,) = tiling.passages(links, cell)
            tiling.unlink(links, cell, way_out)
            suspects.append(way_out)
            yield VISIT, cell
    return shortest_path(plan._replace(links=bytes(links)))

"""Measuring a maze."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log2

from .grids.distances import measure, pieces, unreached
from .grids.graph import MOST_SIDES, SIDE_COUNTS, count_passages
from .maze import Maze, plan_of
from .model.plan import Plan
from .solvers.bfs import shortest_path


@dataclass(frozen=True, slots=True, kw_only=True)
class Stats:
    """What `analyze` measured.

    A dead end has one passage and a junction three or more; openings don't count. `loops` is
    passages - cells + pieces. `difficulty` is a heuristic: the sum of log2(1 + depth) over the
    wrong turns along the shortest route. It and `solution_moves` are None without a route.
    """

    cells: int
    dead_ends: int
    junctions: int
    loops: int
    solution_moves: int | None
    difficulty: float | None


def analyze(maze: Maze) -> Stats:
    """Count a maze's dead ends, junctions and loops, and rate its shortest route."""
    plan = plan_of(maze)
    cells, counts = len(plan.geometry.indexes), plan.links.translate(SIDE_COUNTS)
    path = shortest_path(plan)
    return Stats(
        cells=cells,
        dead_ends=counts.count(1),
        junctions=sum(map(counts.count, range(3, MOST_SIDES + 1))),
        loops=count_passages(plan.links) - cells + len(pieces(plan.geometry, plan.links)),
        solution_moves=None if path is None else len(path) - 1,
        difficulty=None if path is None else _difficulty(plan, path),
    )


def _difficulty(plan: Plan, path: Sequence[int]) -> float:
    distances = unreached(plan.geometry)
    for cell in path:
        distances[cell] = 0  # Keeps each flood inside its own branch.
    total = 0.0
    for cell in path[:-1]:
        for turn in plan.passages(cell):
            if distances[turn] < 0:
                deepest, _ = measure(plan.geometry, plan.links, distances, [turn])
                depth = distances[deepest] + 1
                total += log2(1 + depth)
    return round(total, 2)

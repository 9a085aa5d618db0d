"""solve and solve_steps: one search, with or without its steps."""

from collections.abc import Callable, Iterator, Sequence

from ..base.checks import one_of
from ..errors import NoPathError
from ..grids.graph import CellLike
from ..maze import Maze, plan_of
from ..model.plan import Plan
from ..solution import Solution, solution_of
from ..stack import Stack
from ..steps import ARRIVE, MOVE, Event, Step, to_steps
from . import Search, outcome
from .astar import astar, astar_path
from .bfs import bfs, shortest_path
from .dead_end_filling import dead_end_filling
from .dfs import dfs
from .trail import way_home
from .wall_follower import wall_follower

SOLVERS: dict[str, Callable[[Plan], Search]] = {
    "dfs": dfs,
    "bfs": bfs,
    "astar": astar,
    "wall-follower": wall_follower,
    "dead-end-filling": dead_end_filling,
}
_WITHOUT_EVENTS = {"bfs": shortest_path, "astar": astar_path}


def solve(
    maze: Maze,
    *,
    algorithm: str | None = None,
    start: CellLike | None = None,
    goal: CellLike | None = None,
) -> Solution:
    """Return a route that repeats no cell, or raise NoPathError.

    algorithm: "dfs", "bfs", "astar", "wall-follower" or "dead-end-filling". Without one, the
        route is a shortest one to the nearest goal.
    start, goal: cells to use in place of the maze's own ends.
    """
    plan = _with_ends(maze, start, goal)
    name = "bfs" if algorithm is None else one_of(SOLVERS, "solver", algorithm)
    path = _WITHOUT_EVENTS[name](plan) if name in _WITHOUT_EVENTS else outcome(SOLVERS[name](plan))
    return solution_of(maze, _found(plan, path))


def solve_steps(
    maze: Maze,
    *,
    algorithm: str | None = "dfs",
    start: CellLike | None = None,
    goal: CellLike | None = None,
) -> Iterator[Step]:
    """Lazily yield the search, "arrive", and the way "back" from goal to start.

    `algorithm=None` is the search that `solve` makes by default. Without a route, NoPathError
    follows the last step of the search.
    """
    plan = _with_ends(maze, start, goal)
    solver = "bfs" if algorithm is None else one_of(SOLVERS, "solver", algorithm)
    return to_steps(plan.geometry, solving_events(plan, solver))


def solving_events(plan: Plan, solver: str) -> Iterator[Event]:
    search = SOLVERS[solver](plan)
    trail: Stack[int] = Stack()
    try:
        while True:
            event = next(search)
            if event[0] == MOVE:
                trail.push(event[1])
            yield event
    except StopIteration as end:
        path = end.value
    yield ARRIVE, _found(plan, path)[-1]
    yield from way_home(trail or Stack(path))


def _with_ends(maze: Maze, start: CellLike | None, goal: CellLike | None) -> Plan:
    plan = plan_of(maze)
    if start is not None:
        plan = plan._replace(start=plan.geometry.locate(start, "start"))
    if goal is not None:
        plan = plan._replace(goals=(plan.geometry.locate(goal, "goal"),))
    return plan


def _found(plan: Plan, path: Sequence[int] | None) -> Sequence[int]:
    if path is None:
        cell, goals = plan.geometry.cell, plan.goals
        target = cell(goals[0]) if len(goals) == 1 else f"any of the {len(goals)} goals"
        raise NoPathError(f"no route leads from {cell(plan.start)} to {target}")
    return path

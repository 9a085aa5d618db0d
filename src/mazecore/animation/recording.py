"""The steps that an animation plays, whichever view shows them."""

from collections.abc import Iterator
from itertools import islice

from ..base.checks import one_of
from ..base.limits import MAX_ANIMATED_CELLS, MAX_ANIMATED_STEPS
from ..errors import InvalidArgumentError, NoPathError
from ..generators.algorithms import carving_events
from ..generators.carving import Carving
from ..generators.generate import check_recipe
from ..grids.geometry import Geometry
from ..maze import Maze, plan_of
from ..solvers.bfs import shortest_path
from ..solvers.solve import SOLVERS, solving_events
from ..steps import ARRIVE, BACK, CUT, MOVE, PUSH, Event
from .stage import CARVED, CIRCLING, DETOUR, FOUND, HOME, NO_ROUTE, StageEvent

SHOWS = ("both", "generate", "solve")


def check_animation(geometry: Geometry, show: object, solver: object) -> None:
    one_of(SHOWS, "show", show)
    one_of(SOLVERS, "solver", solver)
    if geometry.size > MAX_ANIMATED_CELLS:
        raise InvalidArgumentError(
            f"a maze of {geometry.size:,} cells is over the limit of {MAX_ANIMATED_CELLS:,} "
            "for animation; make it smaller, or draw it as png or svg"
        )


def record(maze: Maze, show: str, solver: str) -> list[StageEvent]:
    """Return the events of the carving, then CARVED, then those of the solving."""
    plan = plan_of(maze)
    check_animation(plan.geometry, show, solver)
    events = None if show == "solve" else _carving(maze)
    if events is None and show == "generate":
        raise InvalidArgumentError(
            "this maze has no seed that carves it, so there is no generation to replay; "
            'use show="solve"'
        )
    solving = [] if show == "generate" else _limited(_solving(maze, solver))
    return [*(events or ()), (CARVED, plan.start), *_for_showing(solving)]


def _for_showing(events: list[Event]) -> Iterator[StageEvent]:
    """Add what a search leaves unsaid: a detour before its cut, and the stack that leads home."""
    has_stack = any(event[0] in (PUSH, MOVE) for event in events)
    way_home = [] if has_stack else [event[1] for event in events if event[0] == BACK]
    for event in events:
        if event[0] == CUT:
            yield DETOUR, event[1], event[-1]
        elif event[0] in (ARRIVE, BACK) and way_home:
            start, *onward = reversed(way_home)
            yield FOUND, start, *onward
            way_home = []
        yield event


def _limited(events: Iterator[Event]) -> list[Event]:
    kept = list(islice(events, MAX_ANIMATED_STEPS + 1))
    if len(kept) > MAX_ANIMATED_STEPS:
        raise InvalidArgumentError(
            f"the animation is over the limit of {MAX_ANIMATED_STEPS:,} steps; "
            'use a smaller maze, another algorithm or show="solve"'
        )
    return kept


def _carving(maze: Maze) -> list[Event] | None:
    """Carve again from the seed, then open the loops. Return None if that isn't this maze."""
    if maze.seed is None:
        return None
    try:
        recipe = check_recipe(maze.grid, algorithm=maze.algorithm)
    except (InvalidArgumentError, TypeError):  # A stored maze may name any algorithm.
        return None
    geometry, links, *_ = plan_of(maze)
    carving = Carving(geometry)
    events = _limited(carving_events(carving, recipe.algorithm, maze.seed))
    loops = set(geometry.pairs(links)) - set(geometry.pairs(carving.links))
    events += [carving.join(*pair) for pair in sorted(loops)]
    return events if carving.links == links else None


def _solving(maze: Maze, solver: str) -> Iterator[Event]:
    plan = plan_of(maze)
    try:
        yield from solving_events(plan, solver)
    except NoPathError:
        yield NO_ROUTE if shortest_path(plan) is None else CIRCLING, plan.start
    else:
        yield HOME, plan.start

"""generate and generate_steps: one run, with or without its steps."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ..base.checks import instance
from ..base.rng import Rng, Seed, settle_seed
from ..errors import InvalidArgumentError
from ..grids.geometry import Cell
from ..grids.grid import Grid, check_carvable, geometry_of, whole_grid
from ..maze import Maze, maze_of
from ..steps import Event, Step, to_steps
from .algorithms import carve, carving_events, check_algorithm
from .carving import Carving
from .ends import Ends, check_ends, place_ends
from .loops import Loops, add_loops, check_loops


class Recipe(NamedTuple):
    """Checked arguments: all that makes a maze but its seed."""

    grid: Grid
    algorithm: str
    ends: Ends
    loops: Loops
    openings: bool

    def make(self, seed: Seed) -> Maze:
        geometry = geometry_of(self.grid)
        plan = place_ends(
            geometry, carve(geometry, self.algorithm, seed), self.ends, seed, self.openings
        )
        if self.loops != 0:
            carving = Carving(geometry)
            carving.links[:] = plan.links
            deque(add_loops(carving, Rng(seed, b"loops"), self.loops), maxlen=0)
            plan = plan._replace(links=bytes(carving.links))
        return maze_of(plan, seed, self.algorithm)

    def events(self, seed: Seed) -> Iterator[Event]:
        carving = Carving(geometry_of(self.grid))
        yield from carving_events(carving, self.algorithm, seed)
        yield from add_loops(carving, Rng(seed, b"loops"), self.loops)


def check_recipe(
    rows: int | Grid | None = None,
    cols: int | None = None,
    grid: Grid | None = None,
    algorithm: object = "backtracker",
    ends: object = "sides",
    loops: object = 0,
    openings: object = True,
) -> Recipe:
    if grid is None and isinstance(rows, Grid):
        grid, rows = rows, None
    if grid is None:
        grid = whole_grid("square", rows, cols)
    elif rows is not None or cols is not None:
        raise TypeError("give rows and cols, or a grid, but not both")
    geometry = geometry_of(grid)
    check_carvable(geometry)
    name = check_algorithm(geometry, algorithm)
    if geometry.piece_count > 1:
        cure = (
            "join them with bridges=True (--bridges), "
            "or keep the biggest with largest=True (--largest)"
            if geometry.mask
            else "use at least 2 columns"
        )
        raise InvalidArgumentError(
            f"the grid is in {geometry.piece_count} pieces, which no one maze can join; {cure}"
        )
    return Recipe(
        grid,
        name,
        check_ends(geometry, ends),
        check_loops(geometry, loops),
        instance(bool, "openings", openings),
    )


def generate(
    rows: int | Grid | None = None,
    cols: int | None = None,
    *,
    grid: Grid | None = None,
    seed: int | str | None = None,
    algorithm: str = "backtracker",
    ends: str | tuple[Cell, Cell] = "sides",
    loops: int | str = 0,
    openings: bool = True,
) -> Maze:
    """Make a maze: `generate(rows, cols)` on square cells, or `generate(grid)`.

    seed: fixes the whole maze, on every platform and in every release. None draws one,
        which `maze.seed` reports.
    algorithm: "backtracker", "prim", "kruskal", "wilson", "aldous-broder", "hunt-and-kill" or
        "growing-tree"; on whole square grids also "eller", "sidewinder", "binary-tree" and
        "division".
    ends: "sides", "across", "corners", "longest", "center", "random" or `(start, goal)`.
    loops: how many more walls to open, or "braid" to leave no dead end that can be removed.
    openings: False leaves no gap in the outer wall, wherever the ends are.
    """
    return check_recipe(rows, cols, grid, algorithm, ends, loops, openings).make(settle_seed(seed))


def generate_steps(
    rows: int | Grid | None = None,
    cols: int | None = None,
    *,
    grid: Grid | None = None,
    seed: int | str | None = None,
    algorithm: str = "backtracker",
    ends: str | tuple[Cell, Cell] = "sides",
    loops: int | str = 0,
    openings: bool = True,
) -> Iterator[Step]:
    """Lazily yield what `generate` does with the same arguments."""
    recipe = check_recipe(rows, cols, grid, algorithm, ends, loops, openings)
    return to_steps(geometry_of(recipe.grid), recipe.events(settle_seed(seed)))

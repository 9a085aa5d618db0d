"""generate and generate_steps: one run, with or without its steps."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .. import kernel
from ..base.checks import one_of
from ..base.rng import Rng, Seed, digit_blocks, settle_seed
from ..errors import InvalidArgumentError
from ..grids.geometry import Cell, Geometry
from ..grids.grid import Grid, check_carvable, geometry_of, whole_grid
from ..maze import Maze, maze_of
from ..steps import Event, Step, to_steps
from .aldous_broder import aldous_broder
from .backtracker import backtracker
from .binary_tree import binary_tree
from .carving import Carving
from .division import division
from .eller import eller
from .ends import Ends, check_ends, place_ends
from .growing_tree import growing_tree
from .hunt_and_kill import hunt_and_kill
from .kruskal import kruskal
from .loops import Loops, add_loops, check_loops
from .prim import prim
from .sidewinder import sidewinder
from .wilson import wilson

_ANY_GRID: dict[str, Callable[[Carving, Rng], Iterator[Event]]] = {
    "backtracker": backtracker,
    "prim": prim,
    "kruskal": kruskal,
    "wilson": wilson,
    "aldous-broder": aldous_broder,
    "hunt-and-kill": hunt_and_kill,
    "growing-tree": growing_tree,
}
ALGORITHMS = _ANY_GRID | {
    "eller": eller,
    "sidewinder": sidewinder,
    "binary-tree": binary_tree,
    "division": division,
}


def algorithms_for(geometry: Geometry) -> list[str]:
    return list(ALGORITHMS if geometry.has_posts and not geometry.mask else _ANY_GRID)


class Recipe(NamedTuple):
    """Checked arguments: all that makes a maze but its seed."""

    grid: Grid
    algorithm: str
    ends: Ends
    loops: Loops

    def make(self, seed: Seed) -> Maze:
        geometry = geometry_of(self.grid)
        plan = place_ends(geometry, self._carve(geometry, seed), self.ends, seed)
        if self.loops != 0:
            carving = Carving(geometry)
            carving.links[:] = plan.links
            deque(add_loops(carving, Rng(seed, b"loops"), self.loops), maxlen=0)
            plan = plan._replace(links=bytes(carving.links))
        return maze_of(plan, seed, self.algorithm)

    def _carve(self, geometry: Geometry, seed: Seed) -> bytes:
        if kernel.compiled and self.algorithm == "backtracker" and geometry.has_posts:
            digits = digit_blocks(seed, b"carve")
            links: bytes = kernel.compiled.backtracker(
                geometry.rows, geometry.cols, geometry.mask, digits
            )
            return links
        carving = Carving(geometry)
        deque(self.carving_events(carving, seed), maxlen=0)
        return bytes(carving.links)

    def carving_events(self, carving: Carving, seed: Seed) -> Iterator[Event]:
        return ALGORITHMS[self.algorithm](carving, Rng(seed, b"carve"))

    def events(self, seed: Seed) -> Iterator[Event]:
        carving = Carving(geometry_of(self.grid))
        yield from self.carving_events(carving, seed)
        yield from add_loops(carving, Rng(seed, b"loops"), self.loops)


def check_recipe(
    rows: int | Grid | None = None,
    cols: int | None = None,
    grid: Grid | None = None,
    algorithm: object = "backtracker",
    ends: object = "sides",
    loops: object = 0,
) -> Recipe:
    if grid is None and isinstance(rows, Grid):
        grid, rows = rows, None
    if grid is None:
        grid = whole_grid("square", rows, cols)
    elif rows is not None or cols is not None:
        raise TypeError("give rows and cols, or a grid, but not both")
    geometry = geometry_of(grid)
    check_carvable(geometry)
    name = one_of(ALGORITHMS, "algorithm", algorithm)
    if name not in _ANY_GRID and name not in algorithms_for(geometry):
        raise InvalidArgumentError(
            f"{name} needs a whole square grid, not a {geometry.describe()}; "
            f"choose from: {', '.join(_ANY_GRID)}"
        )
    if geometry.piece_count > 1:
        cure = (
            "keep the biggest with largest=True (--largest)"
            if geometry.mask
            else "use at least 2 columns"
        )
        raise InvalidArgumentError(
            f"the grid is in {geometry.piece_count} pieces, which no one maze can join; {cure}"
        )
    return Recipe(grid, name, check_ends(geometry, ends), check_loops(geometry, loops))


def generate(
    rows: int | Grid | None = None,
    cols: int | None = None,
    *,
    grid: Grid | None = None,
    seed: int | str | None = None,
    algorithm: str = "backtracker",
    ends: str | tuple[Cell, Cell] = "sides",
    loops: int | str = 0,
) -> Maze:
    """Make a maze: `generate(rows, cols)` on square cells, or `generate(grid)`.

    seed: fixes the whole maze, on every platform and in every release. None draws one,
        which `maze.seed` reports.
    algorithm: "backtracker", "prim", "kruskal", "wilson", "aldous-broder", "hunt-and-kill" or
        "growing-tree"; on whole square grids also "eller", "sidewinder", "binary-tree" and
        "division".
    ends: "sides", "corners", "longest", "center" or `(start, goal)`.
    loops: how many more walls to open, or "braid" to leave no dead end that can be removed.
    """
    return check_recipe(rows, cols, grid, algorithm, ends, loops).make(settle_seed(seed))


def generate_steps(
    rows: int | Grid | None = None,
    cols: int | None = None,
    *,
    grid: Grid | None = None,
    seed: int | str | None = None,
    algorithm: str = "backtracker",
    ends: str | tuple[Cell, Cell] = "sides",
    loops: int | str = 0,
) -> Iterator[Step]:
    """Lazily yield what `generate` does with the same arguments."""
    recipe = check_recipe(rows, cols, grid, algorithm, ends, loops)
    return to_steps(geometry_of(recipe.grid), recipe.events(settle_seed(seed)))

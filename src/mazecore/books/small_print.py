"""The line under a puzzle that lets a reader make it again."""

from contextlib import suppress
from itertools import product

from ..analysis import analyze
from ..base.rng import Seed
from ..errors import InvalidArgumentError
from ..generators.ends import ENDS
from ..generators.recipe import check_recipe
from ..maze import Maze, plan_of

_LONGEST_DECIMAL = 10**80


def small_print(maze: Maze, seed_word: str, shape: str) -> str:
    """Name the grid, the seed and every option that isn't the default. `shape` names a mask."""
    parts = [plan_of(maze).geometry.describe()]
    if maze.seed is not None:
        parts += [str(maze.algorithm), f"{seed_word} {_seed_text(maze.seed)}".lstrip()]
        parts += _options(maze, maze.seed)
    return ", ".join([*parts, shape] if shape else parts)


def _seed_text(seed: Seed) -> str:
    if isinstance(seed, str):
        return ascii(seed)  # Escapes keep it exact, and within the font.
    return str(seed) if abs(seed) < _LONGEST_DECIMAL else hex(seed)


def _options(maze: Maze, seed: Seed) -> list[str]:
    is_closed = not maze.entrance and not maze.exit
    ends, loops = _ends_and_loops(maze, seed, is_closed)
    is_needed = {
        f"ends {ends}": ends != "sides",
        f"loops {loops}": loops != 0,
        f"rooms {len(maze.rooms)}": bool(maze.rooms),
        "closed": is_closed,
    }
    return list(filter(is_needed.get, is_needed))


def _ends_and_loops(maze: Maze, seed: Seed, is_closed: bool) -> tuple[str, object]:
    """A maze doesn't record how these two were chosen, so find the values that give it."""
    count = analyze(maze).loops - sum((room.rows - 1) * (room.cols - 1) for room in maze.rooms)
    cells = ":".join(f"{row},{col}" for row, col in (maze.start, maze.goal))
    for ends, loops in product([*ENDS, cells], [count, "braid"] if count else [0]):
        with suppress(InvalidArgumentError):
            recipe = check_recipe(
                maze.grid,
                algorithm=str(maze.algorithm),
                ends=(maze.start, maze.goal) if ends == cells else ends,
                loops=loops,
                openings=not is_closed,
                rooms=len(maze.rooms),
            )
            if recipe.make(seed) == maze:
                return ends, loops
    return cells, count

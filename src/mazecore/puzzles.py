"""Choosing a book's mazes: all different, from easy to hard."""

from collections.abc import Iterable
from itertools import count, islice

from .analysis import analyze
from .errors import InvalidArgumentError
from .generators.generate import Recipe
from .maze import Maze
from .rng import Seed, derive_seed

_CANDIDATES, _TRIES = 9, 500


def graded_puzzles(recipes: Iterable[Recipe], seed: Seed) -> list[Maze]:
    """Make one maze from each recipe, and order them by difficulty."""
    seeds = (derive_seed(seed, number) for number in count())
    chosen: dict[tuple[object, bytes], tuple[float, Maze]] = {}
    for recipe in recipes:
        mazes = map(recipe.make, islice(seeds, _TRIES))
        # The same passages with other ends would still look like the same puzzle.
        fresh = (maze for maze in mazes if (maze.grid, maze._plan.links) not in chosen)
        rated = [(analyze(maze).difficulty or 0, maze) for maze in islice(fresh, _CANDIDATES)]
        if not rated:
            raise InvalidArgumentError(
                f"only {len(chosen)} different mazes turned up at these sizes; use larger ones"
            )
        # Taking the median makes difficulty follow size, so that the book also grows.
        difficulty, maze = sorted(rated, key=lambda pair: pair[0])[len(rated) // 2]
        chosen[maze.grid, maze._plan.links] = difficulty, maze
    return [maze for _, maze in sorted(chosen.values(), key=lambda pair: pair[0])]

"""Choosing a book's mazes: all different, from easy to hard."""

from collections.abc import Iterable, Iterator
from itertools import count, islice
from operator import itemgetter

from ..analysis import analyze
from ..base.rng import Seed, derive_seed
from ..errors import InvalidArgumentError
from ..generators.recipe import Recipe
from ..maze import Maze, plan_of

_CANDIDATES, _ROUNDS, _TRIES = 21, 10, 500
Rated = tuple[float, Maze]


def graded_puzzles(recipes: Iterable[Recipe], seed: Seed) -> list[Maze]:
    """Make one maze from each recipe, smallest first, and order them by difficulty."""
    seeds = (derive_seed(seed, number) for number in count())
    # The same passages with other ends would still look like the same puzzle.
    chosen: dict[tuple[object, bytes], Rated] = {}
    last_recipe, floor = None, 0.0
    for recipe in recipes:
        if recipe != last_recipe:
            last_recipe, floor = recipe, max(map(itemgetter(0), chosen.values()), default=0.0)
        mazes = map(recipe.make, islice(seeds, _TRIES))
        fresh = (maze for maze in mazes if (maze.grid, plan_of(maze).links) not in chosen)
        rated = _typical(((analyze(maze).difficulty or 0, maze) for maze in fresh), floor)
        if rated is None:
            raise InvalidArgumentError(
                "these sizes have too few different mazes for the book; use larger ones"
            )
        chosen[rated[1].grid, plan_of(rated[1]).links] = rated
    return [maze for _, maze in sorted(chosen.values(), key=itemgetter(0))]


def _typical(candidates: Iterator[Rated], floor: float) -> Rated | None:
    """Pick a maze of middling difficulty, or else the easiest that follows the smaller ones."""
    seen: list[Rated] = []
    for _ in range(_ROUNDS):
        seen = sorted([*seen, *islice(candidates, _CANDIDATES)], key=itemgetter(0))
        for rated in seen[len(seen) // 2 :]:
            if rated[0] >= floor:
                return rated
    return seen[-1] if seen else None

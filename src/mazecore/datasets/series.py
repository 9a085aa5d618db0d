"""Many mazes from one seed, on any executor."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from ..base.checks import at_least, brief, unknown
from ..base.rng import Seed, derive_seed, settle_seed
from ..errors import InvalidArgumentError
from ..generators.generate import Recipe, check_recipe
from ..grids.grid import Grid, geometry_of
from ..maze import Maze

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")

_OPTIONS = ("grid", "algorithm", "ends", "loops", "openings")
_CHUNK_CELLS, _CHUNK_MAZES = 100_000, 500
# Enough chunks under way for a cluster, but fewer of very large mazes.
_MOST_CHUNKS, _MOST_CELLS = 128, 400_000_000


def generate_many(
    count: int,
    rows: int | Grid | None = None,
    cols: int | None = None,
    *,
    seed: int | str | None = None,
    executor: Executor | None = None,
    **options: Any,
) -> Iterator[Maze]:
    """Lazily yield `count` mazes, in order. The size or grid and the options are `generate`'s.

    Maze i depends only on the seed and i, and its own `.seed` makes it again. Any
    `concurrent.futures.Executor` gives the same mazes as none.
    """
    count = at_least(0, "count", count)
    for name in options:
        if name not in _OPTIONS:
            raise InvalidArgumentError(unknown("option", name, _OPTIONS))
    recipe, seed = check_recipe(rows, cols, **options), settle_seed(seed)
    if executor is None:
        return series(recipe, seed, range(count))
    if not hasattr(executor, "submit"):
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {brief(executor)}")
    chunks = in_chunks(list, recipe, seed, count, executor)
    return (maze for chunk in chunks for maze in chunk)


def series(recipe: Recipe, seed: Seed, numbers: range) -> Iterator[Maze]:
    return (recipe.make(derive_seed(seed, number)) for number in numbers)


def in_chunks(
    pack: Callable[[Iterator[Maze]], T],
    recipe: Recipe,
    seed: Seed,
    count: int,
    executor: Executor | None,
) -> Generator[T, None, None]:
    """Yield what `pack` makes of each chunk of a series, in order. It runs on the workers."""
    cells = geometry_of(recipe.grid).size
    size = max(1, min(_CHUNK_MAZES, _CHUNK_CELLS // cells, count // 32))
    chunks = (range(start, min(count, start + size)) for start in range(0, count, size))
    work = partial(_pack_chunk, pack, recipe, seed)
    if executor is None:
        yield from map(work, chunks)
        return
    # Not executor.map, which submits everything at once.
    pending: deque[Future[T]] = deque()
    try:
        for numbers in chunks:
            pending.append(executor.submit(work, numbers))
            if len(pending) >= min(_MOST_CHUNKS, _MOST_CELLS // cells):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def _pack_chunk(
    pack: Callable[[Iterator[Maze]], T], recipe: Recipe, seed: Seed, numbers: range
) -> T:
    return pack(series(recipe, seed, numbers))

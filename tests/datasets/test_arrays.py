"""Arrays made for many mazes at once hold what each maze gives alone."""

from itertools import pairwise

import numpy
from hypothesis import given
from hypothesis import strategies as st

import mazecore
from mazecore.datasets.arrays import route_array, tile_array
from mazecore.maze import plan_of

from support import grids, seeds


def check(mazes):
    plans = list(map(plan_of, mazes))
    for maze, tiles, route in zip(mazes, tile_array(plans), route_array(plans), strict=True):
        assert tiles.tolist() == maze.to_tiles()
        cells = list(mazecore.solve(maze))
        halves = [*zip(cells, cells, strict=True), *pairwise(cells)]
        wanted = {(row + down + 1, col + right + 1) for (row, col), (down, right) in halves}
        assert set(map(tuple, numpy.argwhere(route == 1))) == wanted


@given(grids(["square"]), seeds, st.integers(1, 4), st.sampled_from(["sides", "longest", "center"]))
def test_on_any_square_grid(grid, seed, count, ends):
    check(list(mazecore.generate_many(count, grid, seed=seed, ends=ends, loops="braid")))


def test_with_rooms_and_with_no_openings():
    check(list(mazecore.generate_many(20, 12, 15, seed=1, rooms=3)))
    check(list(mazecore.generate_many(20, 3, 4, seed=1, openings=False, ends="random")))

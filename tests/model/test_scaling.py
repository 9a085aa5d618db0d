import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazecore
from mazecore import InvalidArgumentError
from mazecore.testing import mazes

widths = st.integers(1, 4)


@given(mazes(), widths, widths)
def test_passages_and_walls_take_their_widths(maze, passage, wall):
    down, across = ([wall, passage] * count + [wall] for count in (maze.rows, maze.cols))
    expected = maze.to_numpy().repeat(down, axis=0).repeat(across, axis=1)
    assert maze.to_tiles(passage=passage, wall=wall) == expected.tolist()
    marked = maze.to_numpy(passage=numpy.int8(passage), wall=wall, marks=True)
    for code, cell in {3: maze.goal, 2: maze.start}.items():
        expected[tuple(part * (passage + wall) + wall + passage // 2 for part in cell)] = code
    assert marked.tolist() == expected.tolist()


def test_a_tile_maze_scales_evenly_and_marks_each_goal():
    maze = mazecore.parse("S#GG")
    assert maze.to_tiles(marks=True) == [[2, 1, 3, 3]]
    assert maze.to_tiles(passage=2) == 2 * [[0, 0, 1, 1, 0, 0, 0, 0]]
    with pytest.raises(InvalidArgumentError, match="as wide as"):
        maze.to_tiles(passage=3, wall=2)


@pytest.mark.parametrize(("passage", "message"), [(0, "at least 1"), (10**6, "limit")])
def test_bad_widths_are_refused(passage, message):
    with pytest.raises(InvalidArgumentError, match=message):
        mazecore.generate(3, 3).to_tiles(passage=passage)

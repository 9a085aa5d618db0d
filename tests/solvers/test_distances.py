import pickle

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazecore

import oracle
from support import rough_mazes


@given(rough_mazes(), st.data())
def test_each_reachable_cell_has_its_moves_from_the_nearest_source(maze, data):
    sources = data.draw(st.lists(st.sampled_from(list(maze.grid.cells)), max_size=3))
    fields = [oracle.distances(oracle.graph_of(maze), cell) for cell in sources or [maze.start]]
    reached = sorted(set().union(*fields))
    expected = {cell: min(each[cell] for each in fields if cell in each) for cell in reached}
    field = mazecore.distances(maze, *sources)
    assert list(field.items()) == list(expected.items())
    assert (len(field), field[field.farthest]) == (len(expected), max(expected.values()))
    assert [cell for cell in maze.grid.cells if cell in field] == reached
    table = field.to_numpy()
    assert (table.dtype, table.shape) == (numpy.int32, (maze.rows, maze.cols))
    assert {c: n for c, n in numpy.ndenumerate(table) if n != -1} == expected
    assert pickle.loads(pickle.dumps(field)) == field


def test_it_is_read_only_and_names_a_bad_source():
    maze = mazecore.generate(1, 3)
    field = mazecore.distances(maze)
    field.to_numpy()[:] = 9
    assert dict(field) == {(0, 0): 0, (0, 1): 1, (0, 2): 2}
    assert (field.get((5, 5)), field.get("a"), field[numpy.array([0, 2])]) == (None, None, 2)
    with pytest.raises(TypeError):
        field[0, 0] = 1
    with pytest.raises(mazecore.InvalidArgumentError, match=r"source \(1, 0\) is outside"):
        mazecore.distances(maze, (1, 0))

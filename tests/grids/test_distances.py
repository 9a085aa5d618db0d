"""Distances from several sources at once."""

from hypothesis import given
from hypothesis import strategies as st

from mazecore.grids.distances import UNREACHED, distances_from, measure, unreached
from mazecore.maze import plan_of

from support import rough_mazes


@given(rough_mazes(), st.data())
def test_a_cell_is_as_far_as_its_nearest_source(maze, data):
    geometry, links, *_ = plan_of(maze)
    cells = st.sampled_from(list(geometry.indexes))
    sources, distances = data.draw(st.lists(cells, min_size=1, max_size=4)), unreached(geometry)
    last, count = measure(geometry, links, distances, sources)
    apart = zip(*(distances_from(geometry, links, source) for source in sources), strict=True)
    assert list(distances) == [min(set(each) - {UNREACHED}, default=UNREACHED) for each in apart]
    assert (distances[last], count) == (max(distances), geometry.size - distances.count(UNREACHED))
    assert measure(geometry, links, distances, sources) == (UNREACHED, 0)

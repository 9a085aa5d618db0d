"""Pickles made by a release: each holds a Maze, its Grid and a Solution."""

import pickle
from pathlib import Path

import pytest

import mazecore

HERE = Path(__file__).parent


@pytest.mark.parametrize("path", sorted(HERE.glob("pickles/*")), ids=lambda path: path.stem)
def test_a_pickle_opens_as_its_stored_twin(path):
    maze, grid, solution = pickle.loads(path.read_bytes())
    twin = mazecore.load(HERE / "stored" / f"{path.stem}.json")
    assert (maze, maze.seed, maze.algorithm, grid) == (twin, twin.seed, twin.algorithm, twin.grid)
    assert solution == mazecore.solve(twin)
    assert mazecore.render(twin, "svg", solution=solution) == mazecore.render(
        maze, "svg", solution=True
    )

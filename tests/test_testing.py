from itertools import count

import pytest
from hypothesis import find

import mazecore
from mazecore import Renderer
from mazecore.testing import check_renderer, mazes

from support import KINDS

CALLS = count()


@pytest.mark.parametrize("name", ["text", "png", "svg", "json", "csv", "gif", "html", "pdf"])
def test_every_built_in_passes(name):
    options = {"duration": 1} if name == "gif" else {}
    assert check_renderer(mazecore.available_renderers()[name], **options) is None


def by_rows_and_cols(maze):
    return repr([maze.passages((r, c)) for r in range(maze.rows) for c in range(maze.cols)])


@pytest.mark.parametrize(
    ("renderer", "message"),
    [
        (print, "isn't a mazecore.Renderer"),
        (Renderer(lambda maze: None), "not str or bytes"),
        (Renderer(lambda maze: "same"), "doesn't depend"),
        (Renderer(lambda maze: f"{maze.seed} {maze.rows} {maze.start}"), "doesn't depend"),
        (Renderer(lambda maze: f"{maze}{next(CALLS)}"), "repeatable"),
        (Renderer(lambda maze: f"{maze}{1 / (maze.rows - 1)}"), "one row"),
        (Renderer(lambda maze: f"{maze}{mazecore.solve(maze)}"), "no route"),
        (Renderer(lambda maze: f"{maze}{maze.exit.side}"), "without an opening"),
        (Renderer(lambda maze, solution=None: f"{maze}{solution.moves}"), "without a solution"),
        (Renderer(lambda maze, solution=None: f"{maze}{solution and solution[1]}"), "1 x 1"),
        (Renderer(by_rows_and_cols), "mask"),
        (Renderer(lambda maze: repr(maze.to_tiles()), grids=("square", "hex")), "hex"),
        (Renderer(lambda maze: str(maze) if maze.rows > 1 else b""), "sometimes"),
    ],
)
def test_bad_renderers_fail(renderer, message):
    with pytest.raises(AssertionError, match=message):
        check_renderer(renderer)


@pytest.mark.parametrize("kind", KINDS)
def test_the_strategy_reaches_loops_on_every_grid(kind):
    assert find(mazes(grids=[kind], max_size=3), lambda maze: not maze.is_perfect).grid.kind == kind

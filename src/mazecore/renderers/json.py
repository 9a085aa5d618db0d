"""The storage format, as a renderer."""

from ..grids.kinds import KINDS
from ..maze import Maze, stored_of
from ..model.storage import dumps
from ..solution import Solution, path_of
from .renderer import BuiltIn


def draw(maze: Maze, *, solution: Solution | None = None) -> str:
    return dumps(stored_of(maze), path_of(solution, maze))


renderer = BuiltIn(
    draw, suffixes=(".json",), grids=KINDS, description="The whole maze, to load again"
)

"""Generate, solve and draw mazes.

The names here, in `mazecore.drawing` and in `mazecore.testing` are public. Nothing else is.
"""

from .analysis import Stats, analyze
from .books.book import save_book
from .builder import MazeBuilder
from .datasets.series import generate_many
from .errors import (
    EmptyStackError,
    InvalidArgumentError,
    MazeError,
    MazeFormatError,
    NoPathError,
    RendererError,
)
from .generators.generate import generate, generate_steps
from .grids.geometry import Point
from .grids.graph import Cell
from .grids.grid import Grid
from .maze import Maze, Opening, Room
from .painters.axes import plot
from .readers.load import from_tiles, load, parse
from .renderers.output import render, save
from .renderers.registry import available_renderers
from .renderers.renderer import Renderer
from .solution import Solution
from .solvers.distance_field import Distances, distances
from .solvers.solve import solve, solve_steps
from .stack import Stack
from .steps import Step
from .tracing.trace import Trace, trace

__version__ = "1.1.0"

__all__ = [
    "Cell",
    "Distances",
    "EmptyStackError",
    "Grid",
    "InvalidArgumentError",
    "Maze",
    "MazeBuilder",
    "MazeError",
    "MazeFormatError",
    "NoPathError",
    "Opening",
    "Point",
    "Renderer",
    "RendererError",
    "Room",
    "Solution",
    "Stack",
    "Stats",
    "Step",
    "Trace",
    "analyze",
    "available_renderers",
    "distances",
    "from_tiles",
    "generate",
    "generate_many",
    "generate_steps",
    "load",
    "parse",
    "plot",
    "render",
    "save",
    "save_book",
    "solve",
    "solve_steps",
    "trace",
]

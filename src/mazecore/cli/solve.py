"""`mazecore solve`."""

import argparse

from ..base.checks import counted
from ..base.files import read_file
from ..base.images import is_image
from ..builder import MazeBuilder
from ..errors import MazeFormatError, NoPathError
from ..maze import maze_of, plan_of
from ..readers.load import read_bytes
from ..readers.parsed_map import Reading
from ..readers.pictures import NoGridError
from ..solvers.solve import solve
from . import trace
from .arguments import cell
from .console import read_input, tell
from .outputs import Outputs, add_outputs

HELP = """\
solve a maze from a file: JSON, text, a grid of numbers or an image

examples:
  mazecore solve maze.txt
  mazecore solve maze.png -o solved.svg --stats
  mazecore solve photo.jpg -o solved.png
  mazecore solve level.csv --wall 0 --start 1,1 --goal 9,13
  mazecore 10 20 | mazecore solve -"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the maze, or - for standard input")
    add = parser.add_argument_group("reading").add_argument
    add("--wall", metavar="CHARS", help="the wall characters or number; for an image, light")
    add("--tiles", action="store_true", help="count every open square as a cell")
    add("--encoding", default="utf-8-sig", help="the text's encoding (default: UTF-8)")
    add("--trace", action="store_true", help="draw on the image itself; ends are then pixels")
    add("--start", type=cell, metavar="R,C", help="start at this cell, counted from 0")
    add("--goal", type=cell, metavar="R,C", help="end at this cell")
    add_outputs(parser)


def run(args: argparse.Namespace) -> None:
    # Which outputs an image can have is known only once it is read or traced.
    outputs = None if args.trace or is_image(b"", args.file) else Outputs(args)
    if (reading := _read_or_trace(args)) is None:
        return
    outputs = outputs or Outputs(args)
    maze, family, start_from, goal_from = reading
    if args.start or args.goal:
        moved = MazeBuilder.from_maze(maze).build(start=args.start, goals=args.goal and [args.goal])
        maze = maze_of(plan_of(moved), maze.seed, maze.algorithm)
    outputs.check(plan_of(maze).geometry, solved=True)
    goals = f"goal {maze.goal}" if len(maze.goals) == 1 else f"{len(maze.goals)} goals"
    tell(f"read: {family}, as a {plan_of(maze).geometry.describe()} maze")
    tell(
        f"start {maze.start} ({'given' if args.start else start_from}), "
        f"{goals} ({'given' if args.goal else goal_from})"
    )
    try:
        solution = solve(maze, algorithm=args.solver)
    except NoPathError:
        outputs.deliver(maze, None)
        raise
    unit = "cells" if plan_of(maze).geometry.has_thin_walls else "squares"
    tell(f"solved: {counted(solution.moves, 'move')} between {unit}")
    outputs.deliver(maze, solution)


def _read_or_trace(args: argparse.Namespace) -> Reading | None:
    """Return the maze; or trace a picture that has no grid, and return None."""
    try:
        data = read_input() if args.file == "-" else read_file(args.file)
        no_grid = None
        if not args.trace:
            try:
                return read_bytes(data, args.file, args.wall, args.tiles, args.encoding)
            except NoGridError as error:
                no_grid = error
        trace.run(args, data, no_grid)
        return None
    except MazeFormatError as error:
        name = "standard input" if args.file == "-" else args.file
        raise type(error)(f"{name}: {error}") from error

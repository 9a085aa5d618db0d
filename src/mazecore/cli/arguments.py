"""Arguments that several commands share."""

import argparse
import re

from ..base.checks import at_least, one_of
from ..base.rng import Seed, settle_seed
from ..errors import InvalidArgumentError
from ..generators.algorithms import ALGORITHMS
from ..generators.ends import ENDS
from ..generators.generate import Recipe, check_recipe
from ..grids.geometry import Cell
from ..grids.grid import Grid, whole_grid
from ..grids.kinds import CARVABLE, MASKABLE
from .console import tell

_CELL = r"\s*\(?\s*(-?\d{1,18})\s*,\s*(-?\d{1,18})\s*\)?\s*"


def whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} isn't a whole number") from None


def cell(text: str) -> Cell:
    if not (found := re.fullmatch(_CELL, text)):
        raise argparse.ArgumentTypeError(f"{text!r} isn't a cell; write ROW,COL, as in 0,3")
    return int(found[1]), int(found[2])


def _ends(text: str) -> str | tuple[Cell, Cell]:
    if "," not in text:
        return text
    if text.count(":") != 1:
        raise argparse.ArgumentTypeError(f"write two cells as in 0,0:5,7, not {text!r}")
    start, goal = text.split(":")
    return cell(start), cell(goal)


def _number_or_word(text: str) -> int | str:
    return whole_number(text) if re.fullmatch(r"[-+]?[0-9]+", text) else text


def add_sizes(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sizes",
        nargs="*",
        type=whole_number,
        metavar="SIZE",
        help="ROWS COLS; for a circle, RINGS; for a mask, COLS, or ROWS COLS to fit within",
    )


def add_recipe(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the maze").add_argument
    add("--seed", type=_number_or_word, help="a number or a word (default: drawn, and told)")
    add("--algorithm", default="backtracker", metavar="NAME", help=", ".join(ALGORITHMS))
    add("--ends", type=_ends, default="sides", help=f"{', '.join(ENDS)}, or R,C:R,C")
    add("--loops", type=_number_or_word, default=0, metavar="N", help="walls to open, or braid")
    add("--grid", default="square", metavar="KIND", help=", ".join(CARVABLE))
    add("--mask", metavar="FILE", help="an image or text file whose shape the maze takes")
    add("--largest", action="store_true", help="keep only the mask's biggest piece")


def recipe_from(args: argparse.Namespace, sizes: list[int]) -> Recipe:
    grid = _grid(args, sizes)
    return check_recipe(grid, algorithm=args.algorithm, ends=args.ends, loops=args.loops)


def seed_from(args: argparse.Namespace) -> Seed:
    seed = settle_seed(args.seed)
    if args.seed is None:
        tell(f"seed: {seed}")
    return seed


def _grid(args: argparse.Namespace, sizes: list[int]) -> Grid:
    kind = one_of(CARVABLE, "grid", args.grid)
    if args.mask:
        if kind not in MASKABLE:
            raise InvalidArgumentError(f"--mask takes the grids {', '.join(MASKABLE)}; not {kind}")
        if len(sizes) <= 2:
            return _masked_grid(args, sizes)
    elif args.largest:
        raise InvalidArgumentError("--largest keeps the biggest piece of a mask; add --mask FILE")
    if len(names := CARVABLE[kind].size_names) == 1:
        if len(set(sizes)) != 1:
            raise InvalidArgumentError(f"a {kind} takes one size, its {names[0]}: 12 --grid {kind}")
        return whole_grid(kind, at_least(1, names[0], sizes[0]), 1)
    if len(sizes) != 2:
        raise InvalidArgumentError("give two sizes, ROWS and COLS, as in: mazecore 20 30")
    return whole_grid(kind, *sizes)


def _masked_grid(args: argparse.Namespace, sizes: list[int]) -> Grid:
    def resized(cols: int | None) -> Grid:
        return Grid.from_mask(args.mask, kind=args.grid, cols=cols, largest=args.largest)

    grid = resized(sizes[-1] if sizes else None)
    if len(sizes) == 2:
        rows = at_least(1, "rows", sizes[0])
        while grid.rows > rows and grid.cols > 1:
            grid = resized(max(1, grid.cols * rows // grid.rows))
    return grid

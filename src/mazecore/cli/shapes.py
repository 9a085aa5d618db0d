"""The flags that choose a grid: its kind of cell, and its outline."""

import argparse

from ..base.checks import at_least, one_of
from ..errors import InvalidArgumentError
from ..grids.grid import Grid, whole_grid
from ..grids.kinds import CARVABLE, MASKABLE


def add_shape(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("its shape").add_argument
    add("--grid", default="square", metavar="KIND", help=", ".join(CARVABLE))
    add("--mask", metavar="FILE", help="an image or text file whose shape the maze takes")
    add("--largest", action="store_true", help="keep only the mask's biggest piece")


def grid_from(args: argparse.Namespace, sizes: list[int]) -> Grid:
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

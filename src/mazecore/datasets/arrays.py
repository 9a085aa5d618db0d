"""Many square mazes as arrays. They are made all at once, since one by one is most of the cost."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import Any

from ..base.extras import require
from ..model.plan import Plan
from ..model.tiles import FLOOR, WALL
from ..solvers.bfs import shortest_path

_BEFORE, _AT, _AFTER = slice(0, -1, 2), slice(1, None, 2), slice(2, None, 2)
_BESIDE = ((_BEFORE, _AT), (_AT, _AFTER), (_AFTER, _AT), (_AT, _BEFORE))
"""The rows and columns of the tiles to the north, east, south and west of the cells."""


def tile_array(plans: Sequence[Plan]) -> Any:
    """Return what `tiles_of` gives for each plan. All are on one grid with thin walls."""
    np, geometry = require("numpy", "numpy"), plans[0].geometry
    rows, cols = geometry.rows, geometry.cols
    sides = np.frombuffer(b"".join([plan.open_sides() for plan in plans]), np.uint8)
    # The mazes run along the last axis for now, since NumPy is slow on short rows.
    closed = np.ascontiguousarray(~sides.reshape(-1, rows, cols).transpose(1, 2, 0))
    tiles = np.full((2 * rows + 1, 2 * cols + 1, len(plans)), WALL, np.uint8)
    for side, place in enumerate(_BESIDE):
        tiles[place] &= closed >> side
    mask = geometry.mask
    tiles[_AT, _AT] = np.frombuffer(mask, np.uint8).reshape(rows, cols, 1) == 0 if mask else FLOOR
    for number, plan in enumerate(plans):
        for top, left, high, wide in plan.rooms:
            inside = slice(2 * top + 1, 2 * (top + high)), slice(2 * left + 1, 2 * (left + wide))
            tiles[(*inside, number)] = FLOOR
    return tiles.transpose(2, 0, 1)


def route_array(plans: Sequence[Plan]) -> Any:
    """Return tiles with a 1 on each plan's shortest route: on its cells, and between them."""
    np, geometry = require("numpy", "numpy"), plans[0].geometry
    paths = [shortest_path(plan) or array("i") for plan in plans]
    rows, cols = np.divmod(np.frombuffer(b"".join(paths), np.intc), geometry.cols)
    numbers = np.repeat(np.arange(len(plans)), list(map(len, paths)))
    routes = np.zeros((len(plans), 2 * geometry.rows + 1, 2 * geometry.cols + 1), np.uint8)
    _, height, width = routes.shape
    places = (numbers * height + 2 * rows + 1) * width + 2 * cols + 1
    between = (places[:-1] + places[1:])[numbers[:-1] == numbers[1:]] // 2
    flat = routes.reshape(-1)
    flat[places] = flat[between] = 1
    return routes

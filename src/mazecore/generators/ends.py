"""Choosing where a maze begins and ends."""

from typing import Any

from ..base.checks import brief, one_of
from ..base.rng import Seed, one_draw
from ..grids.distances import distances_from
from ..grids.tiling import Tiling
from ..model.plan import Plan, open_ends

ENDS = ("sides", "corners", "longest", "center")
Ends = str | tuple[int, int]


def check_ends(tiling: Tiling, ends: Any) -> Ends:
    if isinstance(ends, str):
        return one_of(ENDS, "ends", ends)
    try:
        start, goal = ends
    except (TypeError, ValueError):
        raise TypeError(f"ends must be a name or (start, goal), not {brief(ends)}") from None
    return tiling.locate(start, "start"), tiling.locate(goal, "goal")


def place_ends(tiling: Tiling, links: bytes, ends: Ends, seed: Seed) -> Plan:
    if isinstance(ends, tuple):
        start, goal = ends
    elif ends == "corners":
        start, goal = tiling.indexes[0], tiling.indexes[-1]
    elif ends == "longest":
        start, goal = _farthest_apart(tiling, links)
    else:
        left, right = tiling.flanks
        if ends == "center":
            right = [tiling.middle]
            left = [cell for cell in left if cell != tiling.middle] or left
        rest, first = divmod(one_draw(seed, b"ends"), len(left))
        start, goal = left[first], right[rest % len(right)]
    exits = () if ends == "center" else (goal,)
    return Plan(tiling, links, start, (goal,), *open_ends(tiling, start, exits))


def _farthest_apart(tiling: Tiling, links: bytes) -> list[int]:
    """In a tree, the border cell farthest from any cell ends a longest border-to-border path."""
    border = tiling.border()
    one = max(border, key=distances_from(tiling, links, border[0]).__getitem__)
    other = max(border, key=distances_from(tiling, links, one).__getitem__)
    return sorted((one, other), key=tiling.center)

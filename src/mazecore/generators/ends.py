"""Choosing where a maze begins and ends."""

from typing import Any

from ..base.checks import brief, one_of
from ..base.rng import Seed, one_draw
from ..grids.distances import distances_from
from ..grids.geometry import Geometry
from ..model.plan import Plan, open_ends

ENDS = ("sides", "corners", "longest", "center")
Ends = str | tuple[int, int]


def check_ends(geometry: Geometry, ends: Any) -> Ends:
    if isinstance(ends, str):
        return one_of(ENDS, "ends", ends)
    try:
        start, goal = ends
    except (TypeError, ValueError):
        raise TypeError(f"ends must be a name or (start, goal), not {brief(ends)}") from None
    return geometry.locate(start, "start"), geometry.locate(goal, "goal")


def place_ends(geometry: Geometry, links: bytes, ends: Ends, seed: Seed) -> Plan:
    if isinstance(ends, tuple):
        start, goal = ends
    elif ends == "corners":
        start, goal = geometry.indexes[0], geometry.indexes[-1]
    elif ends == "longest":
        start, goal = _farthest_apart(geometry, links)
    else:
        left, right = geometry.flanks
        if ends == "center":
            right = [geometry.middle]
            left = [cell for cell in left if cell != geometry.middle] or left
        rest, first = divmod(one_draw(seed, b"ends"), len(left))
        start, goal = left[first], right[rest % len(right)]
    exits = () if ends == "center" else (goal,)
    return Plan(geometry, links, start, (goal,), *open_ends(geometry, start, exits))


def _farthest_apart(geometry: Geometry, links: bytes) -> list[int]:
    """In a tree, the border cell farthest from any cell ends a longest border-to-border path."""
    border = geometry.border()
    one = max(border, key=distances_from(geometry, links, border[0]).__getitem__)
    other = max(border, key=distances_from(geometry, links, one).__getitem__)
    return sorted((one, other), key=geometry.center)

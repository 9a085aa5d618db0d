"""A maze in numbers, as the algorithms see it."""

from collections.abc import Iterable
from typing import NamedTuple

from ..grids.tiling import Tiling

Gap = tuple[int, int]
"""An opening in the outer wall: a cell's index and the number of its side."""


class Plan(NamedTuple):
    tiling: Tiling
    links: bytes
    start: int
    goals: tuple[int, ...]
    entrance: Gap | None = None
    exit: Gap | None = None
    other_gaps: tuple[Gap, ...] = ()
    """Further openings, in order. Only a maze read from a file has them."""

    def passages(self, index: int) -> list[int]:
        return self.tiling.passages(self.links, index)

    def gaps(self) -> list[Gap]:
        tiling = self.tiling
        if tiling.kind == "tile":  # No wall runs around a tile map.
            return [(i, side) for i in tiling.border() for side in tiling.outer_sides(i)]
        return [gap for gap in (self.entrance, self.exit, *self.other_gaps) if gap]

    def open_sides(self) -> bytearray:
        """Return the links with the gaps added."""
        sides = bytearray(self.links)
        for index, side in self.gaps():
            sides[index] |= 1 << side
        return sides

    def gaps_on(self, first: int, last: int) -> tuple[Gap | None, Gap | None]:
        """Return the entrance and the exit, each only if a route with these ends uses it."""
        return (
            self.entrance if self.entrance and self.entrance[0] == first else None,
            self.exit if self.exit and self.exit[0] == last else None,
        )


def open_ends(tiling: Tiling, start: int, goals: Iterable[int]) -> tuple[Gap | None, Gap | None]:
    """Return an entrance for the start and an exit for a goal, where they are on the border."""
    way_in = tiling.door(start, entering=True)
    entrance = None if way_in is None else (start, way_in)
    for goal in goals:
        way_out = tiling.door(goal, entering=False, taken=way_in if goal == start else None)
        if way_out is not None:
            return entrance, (goal, way_out)
    return entrance, None


def tile_plan(tiling: Tiling, start: int, goals: tuple[int, ...]) -> Plan:
    """Make the plan of a tile map, in which the squares and the ends decide all else."""
    return Plan(tiling, tiling.all_links(), start, goals, *open_ends(tiling, start, sorted(goals)))

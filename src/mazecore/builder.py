"""Making mazes by hand."""

from __future__ import annotations

from collections.abc import Iterable

from .errors import InvalidArgumentError
from .grids.geometry import Cell
from .grids.grid import Grid, check_carvable, geometry_of
from .maze import Maze, maze_of, plan_of
from .model.plan import CellSide, Plan, tile_plan


class MazeBuilder:
    """A maze that can be changed, for hand-made mazes and your own algorithms.

    It begins with every wall standing.
    """

    def __init__(self, grid: Grid) -> None:
        geometry = geometry_of(grid)
        check_carvable(geometry)
        self._begin(
            Plan(geometry, bytes(geometry.size), geometry.indexes[0], (geometry.indexes[-1],))
        )

    def _begin(self, plan: Plan) -> None:
        self._plan, self._links = plan, bytearray(plan.links)

    @classmethod
    def from_maze(cls, maze: Maze) -> MazeBuilder:
        """Begin with a maze's passages, openings and ends. Of a tile maze only the ends change."""
        builder = cls.__new__(cls)
        cls._begin(builder, plan_of(maze))
        return builder

    def cut(self, cell: Cell, side: str | Cell) -> Cell:
        """Open a wall, given by its name or the neighbour behind it, and return that neighbour."""
        geometry = self._plan.geometry
        index, number = self._wall(cell, side)
        offset = geometry.offsets(index)[number]
        if not offset:
            raise InvalidArgumentError(
                f"{cell} has no neighbour to the {side}; "
                "use place_entrance or place_exit to open the outer wall"
            )
        geometry.link(self._links, index, index + offset)
        return geometry.cell(index + offset)

    def place_entrance(self, cell: Cell, side: str) -> None:
        """Put the entrance in a cell's outer wall, in place of any earlier one."""
        opening = self._opening(cell, side, self._plan.exit)
        self._plan = self._plan._replace(entrance=opening, start=opening[0])

    def place_exit(self, cell: Cell, side: str) -> None:
        """Put the exit in a cell's outer wall, in place of any earlier one."""
        opening = self._opening(cell, side, self._plan.entrance)
        self._plan = self._plan._replace(exit=opening, goals=(opening[0],))

    def build(self, *, start: Cell | None = None, goals: Iterable[Cell] | None = None) -> Maze:
        """Return the maze so far. Ends default to the openings, else the first and last cell."""
        plan = self._plan
        locate = plan.geometry.locate
        if start is not None:
            plan = plan._replace(start=locate(start, "start"))
        if goals is not None:
            indexes = dict.fromkeys(locate(goal, "each of goals") for goal in goals)
            if not indexes:
                raise InvalidArgumentError("goals is empty; give at least one cell")
            plan = plan._replace(goals=tuple(indexes))
        if not plan.geometry.has_thin_walls:
            return maze_of(tile_plan(plan.geometry, plan.start, plan.goals))
        others = tuple(
            opening for opening in plan.other_openings if opening not in (plan.entrance, plan.exit)
        )
        return maze_of(plan._replace(links=bytes(self._links), other_openings=others))

    def _wall(self, cell: Cell, side: str | Cell) -> tuple[int, int]:
        geometry = self._plan.geometry
        check_carvable(geometry)
        index = geometry.locate(cell)
        return index, geometry.locate_side(index, side)

    def _opening(self, cell: Cell, side: str, other_end: CellSide | None) -> CellSide:
        index, number = opening = self._wall(cell, side)
        if number not in self._plan.geometry.outer_sides(index):
            raise InvalidArgumentError(
                f"the {side} side of {cell} isn't on the outer wall; choose a side that is"
            )
        if opening == other_end:
            raise InvalidArgumentError(
                f"the {side} side of {cell} can't be both entrance and exit; choose another"
            )
        return opening

"""Making mazes by hand."""

from __future__ import annotations

from collections.abc import Iterable

from .base.checks import instance
from .errors import InvalidArgumentError
from .grids.grid import Grid, check_carvable
from .grids.tiling import Cell
from .maze import Maze, maze_of, plan_of
from .model.plan import Gap, Plan, tile_plan


class MazeBuilder:
    """A maze that can be changed, for hand-made mazes and your own algorithms.

    It begins with every wall standing.
    """

    def __init__(self, grid: Grid) -> None:
        tiling = instance(Grid, "grid", grid)._tiling
        check_carvable(tiling)
        self._begin(Plan(tiling, bytes(tiling.size), tiling.indexes[0], (tiling.indexes[-1],)))

    def _begin(self, plan: Plan) -> None:
        self._plan, self._links = plan, bytearray(plan.links)

    @classmethod
    def from_maze(cls, maze: Maze) -> MazeBuilder:
        """Begin with a maze's passages, openings and ends. Of a tile maze only the ends change."""
        builder = cls.__new__(cls)
        builder._begin(plan_of(maze))
        return builder

    def cut(self, cell: Cell, side: str | Cell) -> Cell:
        """Open a wall, given by its name or the neighbour behind it, and return that neighbour."""
        tiling = self._plan.tiling
        index, number = self._wall(cell, side)
        step = tiling.steps(index)[number]
        if not step:
            raise InvalidArgumentError(
                f"{cell} has no neighbour to the {side}; "
                "use place_entrance or place_exit to open the outer wall"
            )
        tiling.link(self._links, index, index + step)
        return tiling.cell(index + step)

    def place_entrance(self, cell: Cell, side: str) -> None:
        """Put the entrance in a cell's outer wall, in place of any earlier one."""
        gap = self._gap(cell, side, self._plan.exit)
        self._plan = self._plan._replace(entrance=gap, start=gap[0])

    def place_exit(self, cell: Cell, side: str) -> None:
        """Put the exit in a cell's outer wall, in place of any earlier one."""
        gap = self._gap(cell, side, self._plan.entrance)
        self._plan = self._plan._replace(exit=gap, goals=(gap[0],))

    def build(self, *, start: Cell | None = None, goals: Iterable[Cell] | None = None) -> Maze:
        """Return the maze so far. Ends default to the openings, else the first and last cell."""
        plan = self._plan
        locate = plan.tiling.locate
        if start is not None:
            plan = plan._replace(start=locate(start, "start"))
        if goals is not None:
            indexes = dict.fromkeys(locate(goal, "each of goals") for goal in goals)
            if not indexes:
                raise InvalidArgumentError("goals is empty; give at least one cell")
            plan = plan._replace(goals=tuple(indexes))
        if plan.tiling.kind == "tile":
            return maze_of(tile_plan(plan.tiling, plan.start, plan.goals))
        others = tuple(gap for gap in plan.other_gaps if gap not in (plan.entrance, plan.exit))
        return maze_of(plan._replace(links=bytes(self._links), other_gaps=others))

    def _wall(self, cell: Cell, side: str | Cell) -> tuple[int, int]:
        tiling = self._plan.tiling
        check_carvable(tiling)
        index = tiling.locate(cell)
        return index, tiling.locate_side(index, side)

    def _gap(self, cell: Cell, side: str, other_end: Gap | None) -> Gap:
        index, number = gap = self._wall(cell, side)
        if number not in self._plan.tiling.outer_sides(index):
            raise InvalidArgumentError(
                f"the {side} side of {cell} isn't on the outer wall; choose a side that is"
            )
        if gap == other_end:
            raise InvalidArgumentError(
                f"the {side} side of {cell} can't be both entrance and exit; choose another"
            )
        return gap

"""The scene in separate pieces, so that an animation can change one at a time."""

from typing import NamedTuple

from ..drawing.colors import over
from ..drawing.layers import post
from ..drawing.marks import unclear_ends
from ..drawing.picture import Picture
from ..drawing.style import Style
from ..grids.polylines import Polyline
from ..model.plan import Plan
from .stage import FLOOR, tint_colors


class Wall(NamedTuple):
    """One wall of one cell."""

    cell: int
    side: int
    """The wall stands while this side of the cell is closed."""
    points: Polyline


class Parts:
    """The floors, walls and colours that an animation is painted from."""

    def __init__(self, plan: Plan, style: Style) -> None:
        geometry, theme = plan.geometry, style.colors
        self.tints = tint_colors(style)
        self.background = self.tints[FLOOR]
        self.wall_color, self.dot_color, self.text_color = (
            over(color, self.background) for color in (theme.wall, theme.solution, style.text_color)
        )
        self.floors = {index: geometry.outline(index) for index in geometry.indexes}
        self.picture = Picture(plan, style)
        self.heat = self.picture.floor_colors(self.background)

        # A tile map's walls are whatever its floors leave of one solid block.
        self.is_solid = not geometry.has_thin_walls
        cells = () if self.is_solid else geometry.indexes
        sides = [
            (i, s) for i in cells for s, offset in enumerate(geometry.offsets(i)) if offset >= 0
        ]
        self.walls = [Wall(index, side, geometry.edge(index, side)) for index, side in sides]
        self.has_block_passages = style.proportions.is_blocks and geometry.has_posts
        if self.has_block_passages:
            corners = dict.fromkeys(point for floor in self.floors.values() for point in floor)
            never_open = 7
            self.walls += [Wall(plan.start, never_open, post(corner)) for corner in corners]

        _, unclear_goals = unclear_ends(plan)
        self.marks = self.picture.goal_marks(unclear_goals)

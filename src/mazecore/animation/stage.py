"""What an animation shows after each event. renderers/web/stage.js follows the same rules."""

from itertools import islice

from ..drawing.colors import WHITE, Color
from ..drawing.style import Style
from ..model.plan import Plan
from ..stack import Stack
from ..steps import ARRIVE, BACK, CLOSE, CUT, MOVE, OPEN, POP, PUSH, VISIT, Event
from .recording import BETWEEN, CARVED, CIRCLING, HOME, NO_ROUTE

FLOOR, ROCK, STACKED, SEEN, TRAIL = range(5)
REST_SECONDS = 3
OPENING_CAPTION = "Carving"
CAPTIONS = {
    CARVED: "Ready",
    MOVE: "Searching",
    ARRIVE: "You Made It!",
    BACK: "Going home",
    HOME: "Home again",
    NO_ROUTE: "There is no route",
    CIRCLING: "Going in circles",
}


def tint_colors(style: Style) -> list[Color]:
    """Return an opaque colour for each tint."""
    theme = style.colors
    floor = theme.background.over(WHITE)
    return [
        floor,
        theme.wall.over(floor)
        if style.proportions.is_blocks
        else floor.mix(theme.wall.over(floor), 0.22),
        floor.mix(Color(255, 176, 32), 0.55),
        floor.mix(Color(60, 140, 255), 0.35),
        floor if style.proportions.is_blocks else floor.mix(theme.solution.over(floor), 0.2),
    ]


class Stage:
    """The walls, tints, stack and dot at one moment."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self.open_sides = bytearray(plan.geometry.size)
        self.tints = bytearray([ROCK]) * plan.geometry.size
        self.stack: Stack[int] = Stack()
        self.dot: tuple[int, int] | None = None
        """The dot is halfway between these cells, which are mostly the same one."""
        self.route: list[int] = []
        self.caption = OPENING_CAPTION
        self.is_carved = False
        self.changed = set(plan.geometry.indexes)
        """Cells whose tint or walls changed. A view clears this once it has drawn them."""

    def play(self, event: Event) -> None:
        kind, cell, other = event[0], event[1], event[-1]
        geometry = self._plan.geometry
        self.caption = CAPTIONS.get(kind, self.caption)
        if kind in (OPEN, CLOSE):
            (geometry.link if kind == OPEN else geometry.unlink)(self.open_sides, cell, other)
            for end in (cell, other):
                self._tint(end, FLOOR if self.tints[end] == ROCK else self.tints[end])
            self.dot = other, other
        elif kind in (PUSH, MOVE):
            self.stack.push(cell)
            self._tint(cell, STACKED if kind == PUSH else TRAIL)
            self.dot = cell, cell
        elif kind == POP:
            self._tint(self.stack.pop(), FLOOR)
            self.dot = (self.stack.peek(),) * 2 if self.stack else None
        elif kind == VISIT and self.is_carved:
            self._tint(cell, SEEN)
            self.caption = CAPTIONS[MOVE]
        elif kind in (VISIT, ARRIVE, BETWEEN):
            self.dot = cell, other
        elif kind == CUT:
            for dropped in islice(self.stack, other):
                self._tint(dropped, FLOOR)
            self.stack.cut()
        elif kind == BACK:
            if self.stack:
                self._tint(self.stack.pop(), FLOOR)
            self.route.append(cell)
            self.dot = cell, cell
        elif kind == CARVED:
            self.open_sides, self.tints = self._plan.open_sides(), bytearray(geometry.size)
            self.changed.update(geometry.indexes)
            self.dot, self.is_carved = None, True

    def _tint(self, cell: int, tint: int) -> None:
        self.tints[cell] = tint
        self.changed.add(cell)

    def panel(self, entries: int) -> list[str]:
        """Return the stack's depth, then its top entries."""
        tops = map(self._plan.geometry.cell, islice(self.stack, max(0, entries)))
        return [f"Stack depth {len(self.stack)}", *map(str, tops)]

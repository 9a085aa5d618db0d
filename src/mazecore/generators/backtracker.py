"""The stack backtracker: long, winding passages. The kernel holds its twin."""

from collections.abc import Iterator

from ..base.rng import Rng
from ..stack import Stack
from ..steps import POP, PUSH, Event
from .carving import Carving


def backtracker(carving: Carving, rng: Rng) -> Iterator[Event]:
    """Cut onward at random, and back up the stack when there is nowhere new to go."""
    start = carving.clear(rng.choice(carving.cells))
    stack = Stack([start])
    yield PUSH, start
    while stack:
        top = stack.peek()
        while choices := carving.uncut_neighbors(top):
            chosen = rng.choice(choices)
            yield carving.join(top, chosen)
            stack.push(top := chosen)
            yield PUSH, top
        yield POP, stack.pop()

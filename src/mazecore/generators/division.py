"""Recursive division: long straight walls, and boxes within boxes."""

from collections.abc import Iterator

from ..base.rng import Rng
from ..stack import Stack
from ..steps import Event
from .carving import Carving


def division(carving: Carving, rng: Rng) -> Iterator[Event]:
    """Open everything, then split each room by a wall with one door."""
    for one, other in carving.walls():
        yield carving.join(one, other)
    width = carving.geometry.cols
    rooms = Stack([(range(carving.geometry.rows), range(width))])
    while rooms:
        rows, cols = rooms.pop()
        if len(rows) == 1 or len(cols) == 1:
            continue
        if len(rows) > len(cols) or (len(rows) == len(cols) and rng.below(2)):
            split = 1 + rng.below(len(rows) - 1)
            beyond, step = [rows[split] * width + col for col in cols], width
            rooms.push((rows[split:], cols))
            rooms.push((rows[:split], cols))
        else:
            split = 1 + rng.below(len(cols) - 1)
            beyond, step = [row * width + cols[split] for row in rows], 1
            rooms.push((rows, cols[split:]))
            rooms.push((rows, cols[:split]))
        door = rng.choice(beyond)
        for cell in beyond:
            if cell != door:
                yield carving.part(cell - step, cell)

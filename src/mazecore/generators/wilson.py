"""Wilson's algorithm: every perfect maze is equally likely."""

from collections.abc import Iterator
from itertools import pairwise

from ..base.rng import Rng
from ..steps import VISIT, Event
from .carving import Carving


def wilson(carving: Carving, rng: Rng) -> Iterator[Event]:
    """Walk at random from each uncut cell to the maze, and cut that walk without its loops."""
    carving.clear(rng.choice(carving.cells))
    for start in carving.cells:
        # Keeping only the last way out of each cell erases the loops.
        left_for: dict[int, int] = {}
        here = start
        while not carving.is_cut[here]:
            yield VISIT, here
            left_for[here] = rng.choice(carving.neighbors(here))
            here = left_for[here]
        path = [start]
        while path[-1] != here:
            path.append(left_for[path[-1]])
        for one, other in pairwise(reversed(path)):
            yield carving.join(one, other)

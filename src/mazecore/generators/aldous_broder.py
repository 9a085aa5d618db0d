"""The Aldous-Broder algorithm: every perfect maze is equally likely."""

from collections.abc import Iterator

from ..base.rng import Rng
from ..steps import VISIT, Event
from .carving import Carving


def aldous_broder(carving: Carving, rng: Rng) -> Iterator[Event]:
    """Wander at random, and cut the way into each cell on the first visit."""
    here = carving.clear(rng.choice(carving.cells))
    yield VISIT, here
    uncut = len(carving.cells) - 1
    while uncut:
        there = rng.choice(carving.neighbors(here))
        if not carving.is_cut[there]:
            yield carving.join(here, there)
            uncut -= 1
        here = there
        yield VISIT, here

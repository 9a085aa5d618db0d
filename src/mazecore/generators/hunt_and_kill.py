"""Hunt-and-kill: long passages, without a stack."""

from collections.abc import Iterator
from heapq import heappop, heappush

from ..base.rng import Rng
from ..steps import VISIT, Event
from .carving import Carving


def hunt_and_kill(carving: Carving, rng: Rng) -> Iterator[Event]:
    """Cut onward at random; when stuck, resume at the first uncut cell beside a cut one."""
    here = carving.clear(rng.choice(carving.cells))
    passed: list[int] = []  # A heap of the cells walked past, so no hunt scans the grid.
    while True:
        while choices := carving.uncut_neighbors(here):
            there = rng.take(choices)
            for other in choices:
                heappush(passed, other)
            yield carving.join(here, there)
            here = there
        while carving.is_cut[here]:
            if not passed:
                return
            here = heappop(passed)
        yield VISIT, here
        yield carving.join(rng.choice(carving.cut_neighbors(here)), here)

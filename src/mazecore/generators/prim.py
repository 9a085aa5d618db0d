"""Prim's algorithm: many short dead ends, radiating from where it began."""

from collections.abc import Iterator

from ..base.rng import Rng
from ..steps import Event
from .carving import Carving


def prim(carving: Carving, rng: Rng) -> Iterator[Event]:
    """Attach a random cell of the frontier, again and again."""
    frontier = carving.neighbors(carving.clear(rng.choice(carving.cells)))
    listed = set(frontier)
    for cell in rng.drain(frontier):
        yield carving.join(rng.choice(carving.cut_neighbors(cell)), cell)
        listed.remove(cell)
        fresh = [other for other in carving.uncut_neighbors(cell) if other not in listed]
        frontier += fresh
        listed.update(fresh)

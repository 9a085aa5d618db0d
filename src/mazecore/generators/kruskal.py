"""Kruskal's algorithm: an even texture of short branches."""

from collections.abc import Iterator

from ..base.rng import Rng
from ..steps import Event
from .carving import Carving
from .groups import Groups


def kruskal(carving: Carving, rng: Rng) -> Iterator[Event]:
    """Try the walls in random order, and open each that joins two separate parts."""
    groups = Groups(carving.tiling.size)
    for one, other in rng.drain(carving.walls()):
        if groups.merge(one, other):
            yield carving.join(one, other)

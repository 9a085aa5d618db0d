"""The binary tree: the simplest algorithm, with a strong diagonal."""

from collections.abc import Iterator

from ..base.rng import Rng
from ..steps import Event
from .carving import Carving


def binary_tree(carving: Carving, rng: Rng) -> Iterator[Event]:
    """Open each cell to the north or the west."""
    for cell in carving.cells[1:]:
        earlier = [other for other in carving.neighbors(cell) if other < cell]
        yield carving.join(rng.choice(earlier), cell)

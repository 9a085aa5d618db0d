"""Sidewinder: an open top row, and no dead end on the way up."""

from collections.abc import Iterator

from ..base.rng import Rng
from ..steps import Event
from .carving import Carving


def sidewinder(carving: Carving, rng: Rng) -> Iterator[Event]:
    """Cut each row into runs, and open each run to the north once."""
    geometry = carving.geometry
    for row in range(geometry.rows):
        cells = geometry.row(row)
        run_start = cells[0]
        for cell in cells:
            if cell != cells[-1] and (row == 0 or rng.below(2)):
                yield carving.join(cell, cell + 1)
            elif row:
                riser = rng.choice(range(run_start, cell + 1))
                yield carving.join(riser, riser - geometry.cols)
                run_start = cell + 1

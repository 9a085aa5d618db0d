"""A maze being cut, with storage and geometry hidden from the algorithms."""

from ..grids.tiling import Tiling
from ..steps import CLOSE, OPEN, Event


class Carving:
    def __init__(self, tiling: Tiling) -> None:
        self.tiling = tiling
        self.cells = tiling.indexes
        self.neighbors = tiling.neighbors
        self.links = bytearray(tiling.size)
        self.is_cut = bytearray(tiling.size)

    def clear(self, cell: int) -> int:
        """Count a cell as cut, though no passage reaches it yet."""
        self.is_cut[cell] = True
        return cell

    def uncut_neighbors(self, cell: int) -> list[int]:
        is_cut = self.is_cut
        return [cell + s for s in self.tiling.steps(cell) if s and not is_cut[cell + s]]

    def cut_neighbors(self, cell: int) -> list[int]:
        is_cut = self.is_cut
        return [cell + s for s in self.tiling.steps(cell) if s and is_cut[cell + s]]

    def join(self, one: int, other: int) -> Event:
        self.tiling.link(self.links, one, other)
        self.is_cut[one] = self.is_cut[other] = True
        return OPEN, one, other

    def part(self, one: int, other: int) -> Event:
        self.tiling.unlink(self.links, one, other)
        return CLOSE, one, other

    def walls(self) -> list[tuple[int, int]]:
        """Return the inner walls that still stand."""
        return [
            (cell, cell + step)
            for cell in self.cells
            for side, step in enumerate(self.tiling.steps(cell))
            if step > 0 and not self.links[cell] >> side & 1
        ]

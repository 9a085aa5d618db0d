"""A maze being cut, with storage and geometry hidden from the algorithms."""

from ..grids.tiling import Tiling
from ..steps import CLOSE, OPEN, Event


class Carving:
    def __init__(self, tiling: Tiling) -> None:
        self.tiling = tiling
        self.cells = tiling.indexes
        self.links = bytearray(tiling.size)
        self.is_cut = bytearray(tiling.size)
        self._exits = tiling.exit_table()

    def clear(self, cell: int) -> int:
        """Count a cell as cut, though no passage reaches it yet."""
        self.is_cut[cell] = True
        return cell

    def neighbors(self, cell: int) -> list[int]:
        return [cell + step for step in self._exits[cell]]

    def uncut_neighbors(self, cell: int) -> list[int]:
        # The hottest code in pure Python, where a comprehension would cost a call.
        uncut = []
        for step in self._exits[cell]:
            if not self.is_cut[cell + step]:
                uncut.append(cell + step)
        return uncut

    def cut_neighbors(self, cell: int) -> list[int]:
        return [other for other in self.neighbors(cell) if self.is_cut[other]]

    def join(self, one: int, other: int) -> Event:
        self.links[one] |= self._exits[one][other - one]
        self.links[other] |= self._exits[other][one - other]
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
            for step, bit in self._exits[cell].items()
            if step > 0 and not self.links[cell] & bit
        ]

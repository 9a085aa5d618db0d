"""Maps from files, in which walls are as large as cells."""

from functools import cached_property

from .square import Square


class TileMap(Square):
    """A map in which a wall fills a whole square. The mask holds the open squares."""

    kind = "tile"
    has_thin_walls = False
    looks = ("walls",)
    outside_mask = "is a wall square"

    def describe(self) -> str:
        return f"{self.rows} x {self.cols} tile"

    @cached_property
    def _outdoors(self) -> bytes:
        return b""

    def border(self) -> list[int]:
        return [index for index in self._rim() if self.mask is None or self.mask[index]]

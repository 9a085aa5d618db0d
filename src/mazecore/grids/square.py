"""Square cells, and the tile maps that share their geometry."""

from functools import cached_property

from .geometry import Links, Point, SideBits
from .planes import Planes
from .rows import RowGeometry

NORTH, EAST, SOUTH, WEST = range(4)


class Square(RowGeometry):
    kind = "square"
    pitch = (1.0, 1.0)

    def _extent(self) -> Point:
        return self.cols, self.rows

    def side_names(self, index: int) -> tuple[str, ...]:
        return "north", "east", "south", "west"

    def offsets(self, index: int) -> tuple[int, ...]:
        cols = self.cols
        col = index % cols
        offsets = (
            -cols if index >= cols else 0,
            1 if col + 1 < cols else 0,
            cols if index + cols < self.size else 0,
            -1 if col else 0,
        )
        return offsets if self.mask is None else self._masked(index, offsets)

    def center(self, index: int) -> Point:
        row, col = divmod(index, self.cols)
        return col + 0.5, row + 0.5

    def _corners(self, index: int) -> list[Point]:
        y, x = map(float, divmod(index, self.cols))
        return [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]

    # The rest gives what Geometry gives, faster.

    @cached_property
    def _exits_by_bits(self) -> list[SideBits]:
        offsets = (-self.cols, 1, self.cols, -1)
        return [{offsets[s]: 1 << s for s in range(4) if bits >> s & 1} for bits in range(16)]

    def passages(self, links: Links, index: int) -> list[int]:
        return [index + offset for offset in self._exits_by_bits[links[index]]]

    def side_bits_table(self) -> list[SideBits]:
        return list(map(self._exits_by_bits.__getitem__, self.all_links()))

    def opening_side(self, index: int, *, entering: bool, taken: int | None = None) -> int | None:
        side, col = (WEST, 0) if entering else (EAST, self.cols - 1)
        if index % self.cols == col and side != taken:
            return side
        return super().opening_side(index, entering=entering, taken=taken)

    def all_links(self) -> bytes:
        planes = Planes(self.rows, self.cols)
        cells = planes.load(self.mask or b"\1" * self.size)
        return planes.links(cells & planes.down(cells), cells & planes.right(cells))

    def are_mutual(self, links: bytes) -> bool:
        planes = Planes(self.rows, self.cols)
        north, _, _, west = planes.sides(links)
        cells = planes.load(b"\1" * self.size)
        return planes.links(north & planes.down(cells), west & planes.right(cells)) == links


class TileMap(Square):
    """A map in which a wall fills a whole square. The mask holds the open squares."""

    kind = "tile"

    @cached_property
    def _outdoors(self) -> bytes:
        return b""

    def border(self) -> list[int]:
        return [index for index in self._rim() if self.mask is None or self.mask[index]]

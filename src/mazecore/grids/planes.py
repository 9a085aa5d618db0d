"""Arithmetic on a whole square grid at once, at the speed of C and without NumPy."""

from collections.abc import Iterable, Iterator

from .graph import Links


class Planes:
    """A plane is one long int with a byte for each post: (rows + 1) x (cols + 1) of them.

    A post's byte also stands for the cell to its south-east, for the wall that runs across
    from it and for the wall that runs down from it. Shifting a plane moves it over the grid.
    """

    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols, self.stride = rows, cols, cols + 1
        self.size = (rows + 1) * self.stride
        self.ones = int.from_bytes(b"\1" * self.size, "little")

    def load(self, cells: Links) -> int:
        cols = self.cols
        rows = (cells[start : start + cols] + b"\0" for start in range(0, len(cells), cols))
        return int.from_bytes(_joined(rows), "little")

    def dump(self, plane: int) -> bytes:
        return plane.to_bytes(self.size, "little")

    def each_row(self, plane: int) -> Iterator[bytes]:
        data, stride = self.dump(plane), self.stride
        return (data[start : start + stride] for start in range(0, self.size, stride))

    def each_column(self, plane: int) -> Iterator[bytes]:
        data, stride = self.dump(plane), self.stride
        return (data[start::stride] for start in range(stride))

    def right(self, plane: int) -> int:
        return plane << 8

    def left(self, plane: int) -> int:
        return plane >> 8

    def up(self, plane: int) -> int:
        return plane >> 8 * self.stride

    def down(self, plane: int) -> int:
        return plane << 8 * self.stride

    def sides(self, links: Links) -> list[int]:
        """Split side bits into planes for north, east, south and west."""
        bits = self.load(links)
        return [bits >> side & self.ones for side in range(4)]

    def walls(self, links: Links) -> tuple[int, int]:
        """Return the walls across, and down, for which a cell on either side has its bit set."""
        north, east, south, west = self.sides(links)
        return north | self.down(south), west | self.right(east)

    def posts(self, across: int, down: int) -> int:
        """Return the posts that any of these walls touch."""
        return across | self.right(across) | down | self.down(down)

    def links(self, across: int, down: int) -> bytes:
        """Return each cell's side bits, given the planes of open walls."""
        return self.side_bits(across, self.left(down), self.up(across), down)

    def side_bits(self, north: int, east: int, south: int, west: int) -> bytes:
        """Return a byte for each cell, with a bit from each plane."""
        bits = self.dump(north | east << 1 | south << 2 | west << 3)
        starts = range(0, self.rows * self.stride, self.stride)
        return bytes(_joined(bits[start : start + self.cols] for start in starts))

    def interleave(self, posts: int, across: int, down: int, cells: int) -> bytearray:
        """Return the (2 rows + 1) x (2 cols + 1) squares, in reading order."""
        even, odd = bytearray(2 * self.size), bytearray(2 * self.size)
        even[::2], even[1::2] = self.dump(posts), self.dump(across)
        odd[::2], odd[1::2] = self.dump(down), self.dump(cells)
        width = 2 * self.cols + 1
        starts = range(0, len(even), width + 1)
        tiles = _joined(half[start : start + width] for start in starts for half in (even, odd))
        del tiles[-width:]
        return tiles


def _joined(rows: Iterable[Links]) -> bytearray:
    """Join rows one at a time. `join` holds them all, at 200 bytes each on a tall, thin grid."""
    whole = bytearray()
    for row in rows:
        whole += row
    return whole

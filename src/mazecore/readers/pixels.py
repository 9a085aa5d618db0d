"""Finding the squares in a picture whose pixels are 1 for wall and 0 for floor."""

from __future__ import annotations

import re
from collections import Counter
from itertools import groupby, pairwise
from math import gcd
from typing import TYPE_CHECKING

from ..model.tiles import Tiles
from .parsed_map import fits_lattice

if TYPE_CHECKING:
    from PIL.Image import Image

Span = tuple[int, int]


def rows_of(image: Image) -> list[bytes]:
    data, width = image.tobytes(), image.width
    return [data[start : start + width] for start in range(0, len(data), width)]


def _transposed(rows: list[bytes]) -> list[bytes]:
    from PIL.Image import Transpose, frombytes

    image = frombytes("L", (len(rows[0]), len(rows)), b"".join(rows))
    return rows_of(image.transpose(Transpose.TRANSPOSE))


def _squares(rows: list[bytes]) -> Tiles:
    return Tiles(len(rows), len(rows[0]), bytearray().join(rows))


def as_blocks(rows: list[bytes]) -> tuple[Tiles, bool]:
    """Return a square for each of the largest equal blocks that the picture is made of.

    Also tell whether most lines of squares just repeat the last, as those of a drawing do.
    """
    down, across = ([len(list(run)) for _, run in groupby(x)] for x in (rows, _transposed(rows)))
    tall, wide = gcd(*down), gcd(*across)
    squares = _squares([row[::wide] for row in rows[::tall]])
    if tall != wide and not fits_lattice(squares):  # Oblong blocks could be chance.
        block = gcd(tall, wide)
        squares = _squares([row[::block] for row in rows[::block]])
    return squares, squares.height + squares.width > max(64, 2 * (len(down) + len(across)))


def as_thin_walls(rows: list[bytes]) -> Tiles | None:
    """Return the lattice of a drawing with walls at a regular pitch, or None if it isn't one."""
    columns = _transposed(rows)
    samples = [line for lines in (rows, columns) for line in lines[:: len(lines) // 100 + 1]]
    walls = Counter(len(run) for line in samples for run in re.findall(b"\1+", line))
    floors = [len(run) for line in samples for run in re.findall(b"\0+", line.strip(b"\0"))]
    if not walls or not floors:
        return None
    thickness = walls.most_common(1)[0][0]
    lengthwise = b"\1" * (thickness + max(2, min(floors) // 2))
    bands = [_wall_bands(lines, lengthwise, thickness) for lines in (rows, columns)]
    if min(map(len, bands)) < 2:
        return None

    spacings = [_spacings(axis, thickness) for axis in bands]
    finest = min(map(min, spacings))
    has_inner_wall = max(map(len, bands)) > 2
    down, across = (
        _spans(axis, gaps, finest, thickness, has_inner_wall)
        or (len(axis) > 2 and _spans(axis, gaps, min(gaps), thickness, True))  # Oblong cells.
        for axis, gaps in zip(bands, spacings, strict=True)
    )
    if not (down and across and _is_even(columns, down, across) and _is_even(rows, across, down)):
        return None
    lattice = _middles(_transposed(_middles(columns, across)), down)
    squares = _squares(lattice)
    if any(1 in row[1::2] for row in lattice[1::2]):
        return None
    return squares if has_inner_wall or len(squares.openings()) == 2 else None


def _wall_bands(lines: list[bytes], lengthwise: bytes, thickness: int) -> list[Span]:
    """Return the runs of lines along which a wall lies. The outermost always count."""
    along = bytearray(lengthwise in line for line in lines)
    for edge in (slice(thickness), slice(-thickness, None)):
        if 1 not in along[edge]:
            along[edge] = b"\1" * len(along[edge])
    return [found.span() for found in re.finditer(b"\1+", along)]


def _spacings(bands: list[Span], thickness: int) -> list[float]:
    """Return the distances between bands, unmoved by an outer wall that is thicker or cropped."""
    middles = [(low + high) / 2 for low, high in bands[1:-1]]
    outer = bands[0][1] - thickness / 2, bands[-1][0] + thickness / 2
    return [after - before for before, after in pairwise([outer[0], *middles, outer[1]])]


def _spans(
    bands: list[Span], spacings: list[float], pitch: float, thickness: int, lenient: bool
) -> list[Span] | None:
    """Return the lines that must look alike for each row of squares, or None if irregular."""
    slack = pitch / 8 if lenient else 0
    if pitch <= thickness or any(high - low > thickness + slack for low, high in bands[1:-1]):
        return None
    walls = bands[:1]
    for (before, after), spacing in zip(pairwise(bands), spacings, strict=True):
        cells = round(spacing / pitch)
        if abs(spacing / cells - pitch) > slack:
            return None
        for cell in range(1, cells):  # Lines of the lattice on which no wall stands.
            high = before[1] + round(cell * spacing / cells)
            walls.append((high - thickness, high))
        walls.append(after)
    edges = [edge for wall in walls for edge in wall]
    if any(low >= high for low, high in pairwise(edges)):
        return None
    if not lenient or pitch - thickness < 6:
        return list(pairwise(edges))
    # Drawing programs are often a pixel out.
    return [
        (low + 1, high - 1) if high - low > 2 else (low, low + 1) for low, high in pairwise(edges)
    ]


def _is_even(flipped: list[bytes], along: list[Span], across: list[Span]) -> bool:
    """Tell whether the lines within each span `along` look alike; `flipped` holds those across.

    Posts are left out, since lines with butt ends cover them only in part.
    """
    for spans, crossing in ((along[1::2], across), (along[::2], across[1::2])):
        lines = _transposed([line for low, high in crossing for line in flipped[low:high]])
        if any(len(set(lines[low:high])) > 1 for low, high in spans):
            return False
    return True


def _middles(lines: list[bytes], spans: list[Span]) -> list[bytes]:
    return [lines[(low + high) // 2] for low, high in spans]

"""The rows of digits in which JSON keeps a maze's cells."""

import string
from typing import Any

from ..base.checks import at_least, instance, one_of
from ..grids.geometry import Geometry
from ..grids.kinds import KINDS, geometry_for
from .plan import Plan

# A cell's character is its side bits as a digit, and one past the last digit is the dot.
_OUTSIDE = 64
_DIGITS = (string.digits + string.ascii_lowercase + string.ascii_uppercase + "-_.").encode()
_TO_DIGITS = _DIGITS.ljust(256, b"?")
_TO_LINKS = bytes(_DIGITS.find(char) % _OUTSIDE for char in range(256))
_TO_MASK = bytes(char != ord(".") for char in range(256))
_NO_CELL = "cells holds a character that stands for no cell"


def first_version(geometry: Geometry) -> int:
    """Return the oldest version that can hold a grid: one digit a cell has no bits for tunnels."""
    return 2 if geometry.has_tunnels else 1


def write_cells(plan: Plan) -> list[str]:
    geometry, codes = plan.geometry, plan.links
    if first_version(geometry) > 1:
        return [
            codes[row.start : row.stop].hex() for row in map(geometry.row, range(geometry.rows))
        ]
    if geometry.mask:
        outside = geometry.mask.translate(bytes([_OUTSIDE]) + bytes(255))
        codes = (int.from_bytes(codes) | int.from_bytes(outside)).to_bytes(geometry.size)
    digits = codes.translate(_TO_DIGITS).decode()
    return [digits[row.start : row.stop] for row in map(geometry.row, range(geometry.rows))]


def read_cells(grid: dict[str, Any], lines: Any) -> tuple[Geometry, bytes]:
    kind = one_of(KINDS, "grid kind", grid["kind"])
    rows, cols = at_least(1, "rows", grid["rows"]), at_least(1, "cols", grid["cols"])
    geometry = geometry_for(kind, rows, cols)
    lengths = [len(instance(str, "a row", line)) for line in instance(list, "cells", lines)]
    width = first_version(geometry)  # Version 1 has one digit a cell, and version 2 two.
    fits = len(lengths) == rows and cols == geometry.cols
    if not fits or any(
        length != width * len(geometry.row(row)) for row, length in enumerate(lengths)
    ):
        raise ValueError(f"cells doesn't fit a {kind} grid of {rows} x {cols}")
    if width > 1:
        links = bytes.fromhex("".join(lines))
        if len(links) != geometry.size:
            raise ValueError(_NO_CELL)
        return geometry, links
    digits = "".join(lines).encode("ascii", "replace")
    if digits.translate(None, _DIGITS if geometry.takes_mask else _DIGITS[:_OUTSIDE]):
        raise ValueError(_NO_CELL)
    if b"." in digits:
        geometry = geometry_for(kind, rows, cols, digits.translate(_TO_MASK))
        if "end_columns" in grid:
            stop, start = (at_least(0, "end_columns", col) for col in grid["end_columns"])
            geometry = geometry.with_end_columns(stop, start)
    return geometry, digits.translate(_TO_LINKS)

"""Grids of numbers, as text or as rows."""

import re
from collections.abc import Callable, Iterable, Sequence
from math import isfinite
from typing import Any

from ..base.checks import brief
from ..base.memo import Memo
from ..errors import MazeFormatError
from ..model.tiles import FLOOR, GOAL, START, WALL, Tiles
from .parsed_map import MARKS, UNKNOWN, ParsedMap, check_area, fits_lattice
from .source_text import SourceText

_PADDING = " \t\"'"
_SEPARATORS = ";,\t"
_USUAL: dict[float, int] = {0: FLOOR, 1: WALL, 2: START, 3: GOAL}
_SWAP = bytes.maketrans(bytes([FLOOR, WALL]), bytes([WALL, FLOOR]))


def as_number(value: Any) -> float | None:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if isfinite(number) else None


def read_numbers(page: SourceText, wall: float | None) -> ParsedMap:
    trimmed = (line.rstrip(_SEPARATORS + _PADDING) for line in page.lines)
    numbered = [(number, line) for number, line in enumerate(trimmed, page.skipped + 1) if line]
    line_numbers, lines = map(list, zip(*numbered, strict=True))
    has_size_line = SourceText(lines).has_size_line()
    split, blank_columns = _splitter(lines[has_size_line:])
    if has_size_line and _tells_size(lines[0], len(lines) - 1, len(split(lines[1]))):
        del lines[0], line_numbers[0]

    if len(first := split(lines[0])) > 3 and all(
        as_number(field.strip(_PADDING)) == col for col, field in enumerate(first)
    ):
        raise MazeFormatError(f"line {line_numbers[0]} only numbers the columns; remove it")

    def where(row: int, col: int) -> str:
        return f"line {line_numbers[row]}, column {blank_columns + col + 1}"

    return number_table(map(split, lines), len(lines), wall, where)


def _splitter(lines: list[str]) -> tuple[Callable[[str], Sequence[str]], int]:
    """Return what cuts a line into fields, and how many blank columns it drops on the left."""
    lines = [line.lstrip(_PADDING) for line in lines]
    separator = next((mark for mark in _SEPARATORS if any(mark in line for line in lines)), None)
    if separator is None:
        is_spaced = any(" " in line for line in lines)
        return str.split if is_spaced else lambda line: line.lstrip(_PADDING), 0
    margins = (line[: len(line) - len(line.lstrip(separator + _PADDING))] for line in lines)
    blank = min(margin.count(separator) for margin in margins)
    return lambda line: line.lstrip(_PADDING).split(separator)[blank:], blank


def _tells_size(line: str, height: int, width: int) -> bool:
    sizes = re.findall(r"\d+", line)
    if width == 2 and height == 3 and sorted(sizes) == ["2", "3"]:
        raise MazeFormatError(
            f"the top line, {line!r}, could be the size or the two ends; "
            "remove it, or mark the ends with S and G"
        )
    could_be_row = len(sizes if len(sizes) > 1 else sizes[0]) == width
    if could_be_row and set("".join(sizes)) <= set("0123") and sizes != ["2", "2"]:
        return False
    in_squares, in_cells = {height, width}, {height // 2, width // 2}
    return sizes[0][0] != "0" and set(map(int, sizes)) in (in_squares, in_cells)


def number_table(
    rows: Iterable[Sequence[Any]], height: int, wall: float | None, where: Callable[[int, int], str]
) -> ParsedMap:
    code_of = Memo[Any, int](lambda value: _code(value, wall)).__getitem__
    codes, width = bytearray(), 0
    for row, values in enumerate(rows):
        width = width or len(values)
        check_area(height, max(width, len(values)))
        try:
            line = bytes(map(code_of, values))
        except TypeError:  # Something unhashable, such as a pixel's list of channels.
            line = bytes(_code(value, wall) for value in values)
        if (col := line.find(UNKNOWN)) >= 0:
            value = values[col].strip(_PADDING) if isinstance(values[col], str) else values[col]
            cure = "for other numbers, name the wall with `wall` (--wall)"
            if as_number(value) is None:
                cure = "leave only the grid, without brackets or labels; lists go to from_tiles"
            raise MazeFormatError(
                f"{where(row, col)}: {'an empty field' if str(value) == '' else brief(value)} "
                f"isn't 0, 1, or a mark (2, 3 or a letter); {cure}"
            )
        if len(line) != width or not line:
            raise MazeFormatError(
                f"{where(row, min(len(line), width))}: this row has {len(line)} values, "
                f"but the one at {where(0, 0)} has {width}; every row needs the same number"
            )
        codes += line
    squares = Tiles(height, width, codes)
    if wall is None:
        swapped = squares._replace(codes=codes.translate(_SWAP))
        # If this reading fits, the usual one can't: its posts are open.
        if fits_lattice(swapped) and len(swapped.openings()) <= 2:
            return ParsedMap(swapped, "number grid with 0 for wall", where)
    elif wall not in (0, 1) and WALL not in codes:
        raise MazeFormatError(f"wall {wall:g} isn't in the grid")
    return ParsedMap(squares, "number grid", where)


def _code(value: Any, wall: float | None) -> int:
    if isinstance(value, str):
        value = value.strip(_PADDING)
        if value in MARKS:
            return MARKS[value]
    number = as_number(value)
    if number is None:
        is_symbol = isinstance(value, str) and len(value) == 1
        return FLOOR if is_symbol and wall is not None else UNKNOWN
    if wall is None:
        return _USUAL.get(number, UNKNOWN)
    return WALL if number == wall else _USUAL[number] if number in (2, 3) else FLOOR

"""load, parse and from_tiles: telling which family an input belongs to."""

import os
import re
import string
from collections.abc import Iterable, Sized
from typing import Any

from ..base.checks import brief, instance
from ..base.decoding import decode
from ..base.files import PathLike, check_size, read_file
from ..base.images import is_image
from ..errors import InvalidArgumentError, MazeFormatError
from ..maze import Maze, maze_of, plan_of
from ..model.storage import loads
from ..model.tiles import marked_tiles
from .blocks import WALLS, read_blocks, read_moving_ai
from .lines import STROKES, read_lines
from .numbers import as_number, number_table, read_numbers
from .parsed_map import MARKS, ParsedMap, Reading, check_area, read_map
from .pictures import read_picture
from .source_text import SourceText, page_of

Wall = str | float | None


def load(
    path: PathLike, *, wall: Wall = None, tiles: bool = False, encoding: str = "utf-8-sig"
) -> Maze:
    """Read a maze from a file: mazecore's JSON, block text, a line drawing, numbers or an image.

    wall: the wall characters or number, and then all others are open; for an image "light".
    tiles: make a tile maze even of a map that fits the (2r+1) x (2c+1) lattice.
    """
    return read_bytes(read_file(path), os.fspath(path), wall, tiles, encoding).maze


def parse(text: str, *, wall: Wall = None, tiles: bool = False) -> Maze:
    """Read a maze from text, as `load` reads it from a file."""
    check_size(len(instance(str, "text", text)))
    return _read_text(text, wall, tiles).maze


def from_tiles(rows: Iterable[Iterable[Any]], *, wall: Wall = None, tiles: bool = False) -> Maze:
    """Make a maze from nested lists or an array: 1 is wall, 0 floor, 2 the start and 3 a goal."""
    if isinstance(rows, str | bytes) or not isinstance(rows, Iterable):
        raise TypeError(f"rows must be nested lists or an array, not {brief(rows)}")
    source = list(rows)
    table = [_values(row, len(source)) for row in source]
    if not any(table):
        raise MazeFormatError("there is no maze here: the rows are empty")
    if all(isinstance(value, str) and len(value) == 1 for row in table for value in row):
        lines = ("".join(row).rstrip("\r\n") for row in table)
        return parse("\n".join(lines), wall=wall, tiles=tiles)
    number = as_number(_checked(wall))
    if wall is not None and number is None:
        raise InvalidArgumentError(f"for rows of numbers, wall must be a number, not {wall!r}")
    found = number_table(table, len(table), number, lambda row, col: f"rows[{row}][{col}]")
    return read_map(found, tiles).maze


def _values(row: Any, height: int) -> list[Any]:
    if not isinstance(row, Iterable):
        raise MazeFormatError(f"each row must be a list of values, not {brief(row)}")
    if isinstance(row, Sized):
        check_area(height, len(row))
    return list(row.tolist() if hasattr(row, "tolist") else row)


def read_bytes(data: bytes, name: str, wall: Wall, tiles: bool, encoding: str) -> Reading:
    if is_image(data, name):
        return read_map(read_picture(data, wall, tiles), tiles)
    return _read_text(decode(data, encoding), wall, tiles)


def _read_text(text: str, wall: Wall, tiles: bool) -> Reading:
    wall, text = _checked(wall), text.removeprefix("\ufeff")
    if not re.match(r"\s*\{(?![\s{]*\d)", text):  # {1, 0} is a row from C, not JSON.
        return read_map(_text_table(page_of(text), wall), tiles)
    maze = maze_of(*loads(text))
    if tiles and plan_of(maze).geometry.has_thin_walls:
        return read_map(ParsedMap(marked_tiles(plan_of(maze)), "JSON", SourceText([]).where), tiles)
    return Reading(maze, "JSON", "stored", "stored")


def _text_table(page: SourceText, wall: str | None) -> ParsedMap:
    if moving_ai := read_moving_ai(page, wall):
        return moving_ai
    is_all_wall = wall is not None and not page.lines[0].strip(f"{wall} ")
    body = page.below(1) if page.has_size_line() and not is_all_wall else page
    text = "".join(body.lines)
    digits, blocks, strokes = (
        sum(map(text.count, chars)) for chars in (string.digits, WALLS, STROKES)
    )
    number = as_number(wall)
    is_numeric = wall is None or (number is not None and set(text) - {wall, *" ."} - MARKS.keys())
    if digits and digits >= max(blocks, strokes) and is_numeric:
        page.check_untitled((wall or WALLS) + "01")
        return read_numbers(page, number)
    page.check_untitled(wall or WALLS)
    return read_lines(body) if wall is None and strokes > blocks else read_blocks(body, wall)


def _checked(wall: object) -> str | None:
    """Return `wall` as text."""
    if wall == "":
        raise InvalidArgumentError("wall is empty; name at least one character")
    if wall is None or isinstance(wall, str):
        return wall
    if (number := as_number(wall)) is None:
        raise TypeError(f"wall must be characters or a number, not {brief(wall)}")
    return repr(number).removesuffix(".0")

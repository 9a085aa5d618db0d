"""Maps with a character for each square."""

import re

from ..errors import MazeFormatError
from ..model.tiles import FLOOR, GOAL, START, WALL, Tiles
from .parsed_map import MARKS, ParsedMap, check_area
from .source_text import SourceText

WALLS = "#X*%@█"
_FLOORS = dict.fromkeys(" .", FLOOR)
_PAC_MAN = {"P": START, ".": GOAL} | dict.fromkeys(" Go", FLOOR)
_COORDINATES = re.compile(r"\d+[ ,]+\d+([ ,]+\d+[ ,]+\d+)?")
_MOVING_AI_TOP = re.compile(r"type\s+\w+\s+(height|width)\s+(\d{1,9})\s+\w+\s+(\d{1,9})\s+map")


def read_blocks(page: SourceText, wall: str | None) -> ParsedMap:
    page, pitch = _unspaced(page.dedented(), wall or "")
    present = set("".join(page.lines))
    walls = present & set(wall or WALLS)
    is_pac_man = walls == {"%"} and "P" in present
    legend = _PAC_MAN if is_pac_man else _FLOORS | MARKS
    if "\t" in present - walls:
        raise MazeFormatError(f"{_first(page, {chr(9)})}: a tab has no one width; use spaces")
    if wall is None:
        _check_clear(page, present, walls, present - walls - legend.keys())
    elif not walls:
        raise MazeFormatError(f"wall {wall!r} isn't in the map, which holds {_listed(present)}")
    for row in (0, len(page.lines) - 1):
        if _COORDINATES.fullmatch(page.lines[row]) and walls.isdisjoint(page.lines[row]):
            raise MazeFormatError(
                f"{page.where(row, 0)}: these numbers aren't part of the map; remove them, "
                "and give the ends to solve, or as --start and --goal"
            )
    codes = {ord(char): WALL if char in walls else legend.get(char, FLOOR) for char in present}
    squares = _squares([line[::pitch] for line in page.lines], codes)
    if not walls and not {FLOOR, START, GOAL} <= set(squares.codes):
        raise MazeFormatError(f"there is no maze here: none of {_listed(present)} is a wall")
    family = "Pac-Man layout" if is_pac_man else "block text"
    return ParsedMap(squares, family, lambda row, col: page.where(row, col * pitch))


def _unspaced(page: SourceText, wall: str) -> tuple[SourceText, int]:
    """Blank a spreadsheet's separators. Return also 2 if every second column is spacing, else 1."""
    for separator in sorted(set(",;\t") - set(wall)):
        counts = {line.count(separator) for line in page.lines}
        if len(counts) == 1 and counts != {0}:
            rows = [[field.strip(' "') for field in line.split(separator)] for line in page.lines]
            for row, fields in enumerate(rows):
                if len(long := max(fields, key=len)) > 1:
                    raise MazeFormatError(
                        f"{page.where(row, page.lines[row].index(long))}: {long[:20]!r} isn't one "
                        "character, as each field of a map must be"
                    )
            lines = [" ".join(field or " " for field in fields).rstrip() for fields in rows]
            return page._replace(lines=lines).below(0).dedented(), 2
    return page, 1 if any(line[1::2].strip(" ") for line in page.lines) else 2


def read_moving_ai(page: SourceText, wall: str | None) -> ParsedMap | None:
    """Read a Moving AI benchmark map, if the page has its header."""
    header = _MOVING_AI_TOP.fullmatch(" ".join(page.lines[:4]).strip())
    if not header:
        return None
    height, width = map(int, header.group(2, 3) if header[1] == "height" else header.group(3, 2))
    page = page.below(4).dedented()
    for row, line in enumerate(page.lines):
        if len(line) != width or len(page.lines) != height:
            raise MazeFormatError(
                f"{page.where(row, 0)}: the header promises {height} rows of {width} squares, "
                f"but there are {len(page.lines)}, and this one has {len(line)}"
            )
    present = set("".join(page.lines))
    walls = set(wall) if wall else present - set(".GS")
    codes = {ord(char): WALL if char in walls else FLOOR for char in present}
    return ParsedMap(_squares(page.lines, codes), "Moving AI map", page.where, is_tile_map=True)


def _squares(lines: list[str], codes: dict[int, int]) -> Tiles:
    width = max(map(len, lines))
    check_area(len(lines), width)
    padded = "".join([line.ljust(width, "\0") for line in lines])
    return Tiles(len(lines), width, bytearray(padded.translate(codes), "ascii"))


def _check_clear(page: SourceText, present: set[str], walls: set[str], strange: set[str]) -> None:
    if strange:
        problem = f"{_first(page, strange)} isn't a wall, floor or mark that mazecore knows"
    elif len(walls) > 1:
        rarest = min(sorted(walls), key="".join(page.lines).count)
        problem = f"{_first(page, {rarest})} is a second kind of wall"
    else:
        return
    raise MazeFormatError(
        f"{problem}. The map holds {_listed(present)}; "
        "name the wall characters with `wall` (--wall), and all others are open"
    )


def _first(page: SourceText, chars: set[str]) -> str:
    row, line = next(pair for pair in enumerate(page.lines) if not chars.isdisjoint(pair[1]))
    col = next(col for col, char in enumerate(line) if char in chars)
    return f"{page.where(row, col)}: {line[col]!r}"


def _listed(chars: set[str]) -> str:
    return ", ".join(map(repr, sorted(chars)[:30])) + (" and more" if len(chars) > 30 else "")

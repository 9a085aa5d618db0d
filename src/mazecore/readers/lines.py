"""Line drawings: +--+, box drawing and micromouse files."""

import re
from math import gcd

from ..base.memo import Memo
from ..errors import MazeFormatError
from ..model.tiles import FLOOR, WALL, Tiles
from .parsed_map import MARKS, UNKNOWN, ParsedMap, add_posts, check_area
from .source_text import SourceText

STROKES = "+-|─│"
_FROM_BOXES = str.maketrans({"─": "-", "│": "|"} | dict.fromkeys("┌┐└┘├┤┬┴┼╴╵╶╷·", "+"))
_POSTS = dict.fromkeys("+o-|", WALL) | {" ": FLOOR}
_CURE = "if each character is a square of its own, name the walls with `wall` (--wall)"


def read_lines(page: SourceText) -> ParsedMap:
    has_boxes = "─" in page.lines[0]
    page = page._replace(lines=[line.translate(_FROM_BOXES) for line in page.lines]).dedented()
    height, length = len(page.lines), max(map(len, page.lines))
    check_area(height, length)
    pitch = _pitch(page.lines)
    if has_boxes and pitch % 4 == 0:
        pitch = 4  # Box drawing shows no post along a straight wall.
    if height % 2 == 0 or height < 3 or length <= pitch:
        raise MazeFormatError(
            f"{page.where(height - 1, 0)}: a line drawing has rows of posts and of cells by turns, "
            f"and begins and ends with posts; {_CURE}"
        )
    cols = -(-(length - 1) // pitch)
    width = 2 * cols + 1

    def where(row: int, col: int) -> str:
        return page.where(row, col // 2 * pitch + col % 2)

    # How to read the narrow and the wide parts of a line: on rows of posts, then of cells.
    readers: list[tuple[Memo[str, int], Memo[str, int]]] = [
        (Memo(lambda part: _POSTS.get(part, UNKNOWN)), Memo(_wall_across)),
        (Memo(lambda part: WALL if part == "|" else _floor(part)), Memo(_floor)),
    ]
    codes = bytearray()
    for row, line in enumerate(page.lines):
        narrow, wide = readers[row % 2]
        line = line.ljust(cols * pitch + 1)
        spans = [line[start + 1 : start + pitch] for start in range(0, cols * pitch, pitch)]
        squares = bytearray(width)
        squares[::2] = map(narrow.__getitem__, line[::pitch])
        squares[1::2] = map(wide.__getitem__, spans)
        if (col := squares.find(UNKNOWN)) >= 0:
            part = spans[col // 2] if col % 2 else line[col // 2 * pitch]
            raise MazeFormatError(
                f"{where(row, col)}: {part[:20]!r} doesn't belong here in a line drawing with a "
                f"post every {pitch} columns; {_CURE}"
            )
        codes += squares
    return add_posts(ParsedMap(Tiles(height, width, codes), "line drawing", where))


def _pitch(lines: list[str]) -> int:
    columns = {found.start() for line in lines[:50] for found in re.finditer(r"[+o|]", line)}
    pitch = gcd(*columns)
    # Where something is out of step, go by the first post, so that the error finds the stray.
    return pitch if pitch > 1 else min(columns - {0, 1}, default=2)


def _floor(part: str) -> int:
    content = part.strip(" .")
    return MARKS.get(content, UNKNOWN) if content else FLOOR


def _wall_across(part: str) -> int:
    return _floor(part) if part.strip("-") else WALL

"""Finding the lines of a map among titles, comments, size lines and prose."""

import re
import string
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from ..base.checks import brief
from ..errors import MazeFormatError
from .hints import Hints
from .source_text import SourceText
from .symbols import BOX_STROKES, MARKS, WALLS

NUMBERS_ONLY = re.compile(r'[\s,;"(]*+\d{1,9}(?:[\s,;"x\u00d7()]++\d{1,9}){0,5}[\s,;")]*')
_LETTERS = re.compile(r"[^\W\d_]{3,}")
_FENCE = re.compile(r"\s*(```|~~~|\"{3}|'{3})")
_SPACING = " \t,;\"'"
_SAMPLE = 200
"""So many lines, and characters of a line, are enough to tell what a map is made of."""


class Found(NamedTuple):
    """A map's lines, and the rest of the file by line number."""

    page: SourceText
    rest: dict[int, str]


def find_map(page: SourceText, hints: Hints) -> Found:
    """Words part the file into runs of lines. The map is the fullest, less its stray edges."""
    worded = {row for row, line in enumerate(page.lines) if has_word(line)}
    fabric = _Fabric([line for row, line in enumerate(page.lines) if row not in worded], hints)
    lines = list(page.lines)
    prose = {row for row in worded if fabric.is_prose(lines, row, worded)}
    for row in sorted(prose):
        head, gap = lines[row][: fabric.width], lines[row][fabric.width : fabric.width + 1]
        if gap.isspace() and fabric.is_whole_row(head):  # A row with a comment beside it.
            lines[row] = head.rstrip()
            prose.remove(row)
    groups = groupby(range(len(lines)), prose.__contains__)
    runs = [[row for row in run if lines[row]] for is_prose, run in groups if not is_prose]
    main = max(runs, key=lambda run: sum(fabric.weight(lines[row]) for row in run), default=[])
    # Where the walls are named all else is floor, however odd, unless it may belong to a title.
    rows = _trimmed(lines, main, fabric, keeps_odd=hints.wall is not None and not prose)
    if prose and not (len(rows) > 1 or any(fabric.is_row(lines[row]) for row in rows)):
        raise MazeFormatError(
            f"{page.where(min(prose), 0)}: there is no maze here, only prose or labels such as "
            f"{brief(lines[min(prose)].strip())}"
        )
    for run in runs:
        like_rows = [] if run is main else [row for row in run if fabric.is_row(lines[row])]
        if len(like_rows) > 1 or any(len(lines[row]) == fabric.width for row in like_rows):
            place = page.where(max(like_rows[0], rows[0]), 0)
            raise MazeFormatError(f"{place}: words part two mazes, or two halves of one; keep one")
    for row in prose & {rows[0] - 1, rows[-1] + 1}:
        if fabric.is_whole_row(lines[row][-fabric.width :]):
            raise MazeFormatError(f"{page.where(row, 0)}: words stand beside a row; remove them")
    kept = range(rows[0], rows[-1] + 1)
    rest = {
        page.numbers[row]: line
        for row, line in enumerate(page.lines)
        if line and (row not in kept or line != lines[row])
    }
    return Found(page._replace(lines=lines).part(kept.start, kept.stop), rest)


def has_word(line: str) -> bool:
    for letters in _LETTERS.findall(line, 0, _SAMPLE):
        rest = letters[1:]
        if len(set(letters.lower())) > 2 and rest in (rest.lower(), rest.upper()):
            return True
    return False


def _digit_vote(line: str) -> int:
    """Return 1 for a line that is mostly digits, -1 for one mostly of other squares, else 0."""
    squares = [char for char in line if char not in _SPACING and char not in MARKS]
    if not squares:
        return 0
    return 1 if 2 * sum(map(str.isdigit, squares)) >= len(squares) else -1


class _Fabric:
    """What the map is made of, judged from the lines that have no words."""

    def __init__(self, lines: list[str], hints: Hints) -> None:
        lines = [line for line in lines if line]
        sample = [line[:_SAMPLE] for line in lines[:: len(lines) // _SAMPLE + 1]]
        rows = [line for line in sample if not _FENCE.match(line)]
        self.is_digits = any(map(str.isdigit, hints.walls)) or sum(map(_digit_vote, rows)) > 0
        rows = [line for line in rows if self.is_digits or not NUMBERS_ONLY.fullmatch(line)]
        below_top = set("".join(rows[1:])) - {*" .", *MARKS}
        self.only_digit = hints.wall if self.is_digits and below_top == {hints.wall} else None
        spread = Counter(char for line in rows for char in set(line) - set(_SPACING))
        bulk = {char for char, count in spread.items() if count >= max(2, len(rows) / 3)}
        walls = set(hints.walls) or set(WALLS) & spread.keys()
        self.bulk = bulk | walls | set(string.digits if self.is_digits else "") or set(WALLS)
        spread = Counter(char for line in rows if self.weight(line) for char in set(line))
        self.known = self.bulk | {char for char, count in spread.items() if count > 1}
        self.known |= {*MARKS, *hints.legend, *BOX_STROKES, *_SPACING, *".+|"}
        lengths = Counter(map(len, lines))
        self.width = max(lengths, key=lambda length: length * lengths[length], default=0)

    def weight(self, text: str) -> int:
        return sum(map(text.count, self.bulk))

    def odd_share(self, line: str) -> float:
        solid = [char for char in line[:_SAMPLE] if char not in _SPACING]
        return sum(char not in self.known for char in solid) / max(1, len(solid))

    def is_row(self, line: str) -> bool:
        is_note = NUMBERS_ONLY.fullmatch(line) and len(line) != self.width
        is_full = self.weight(line) > 1 and 2 * len(line) > self.width
        return is_full and not is_note and self.odd_share(line) < 0.2

    def is_prose(self, lines: list[str], row: int, worded: set[int]) -> bool:
        """Letters are part of the map if they run together with its squares, or lie amid rows."""
        beside = [near for near in (row - 1, row + 1) if 0 <= near < len(lines)]
        is_amid_rows = len(beside) == 2 and worded.isdisjoint(beside)
        if is_amid_rows and {len(lines[near]) for near in (row, *beside)} == {self.width}:
            return self.weight(lines[row]) < 2
        return any(has_word(token) and self.weight(token) < 2 for token in lines[row].split())

    def is_whole_row(self, text: str) -> bool:
        is_plain = not self.odd_share(text) and not has_word(text)
        return len(text) == self.width and self.is_row(text) and is_plain


def _trimmed(lines: list[str], rows: list[int], fabric: _Fabric, keeps_odd: bool) -> list[int]:
    """Drop from each end the lines that aren't rows: fences, rulers, sizes and odd remarks."""
    longest = max((lines[row].rstrip(_SPACING) for row in rows), key=len, default="")

    def is_stray(row: int, inner: int, step: int) -> bool:
        line = lines[row]
        outer = lines[row - step] if 0 <= row - step < len(lines) else ""
        if NUMBERS_ONLY.fullmatch(line):
            if fabric.only_digit:
                return bool(line.strip(f" {fabric.only_digit}"))
            return not fabric.is_digits or _is_note(line.rstrip(_SPACING), longest, outer)
        if _FENCE.match(line) and not fabric.weight(line):
            return True
        is_ruler = len(set(line)) == 1 and has_word(outer) and len(line) != fabric.width
        if is_ruler and (inner != row + step or len(line) in (1, len(outer))):
            return True
        odd = fabric.odd_share(line)
        return not keeps_odd and (odd == 1 or (odd >= 0.5 and 2 * len(line) <= len(lines[inner])))

    first, last = 0, len(rows) - 1
    while first < last and is_stray(rows[first], rows[first + 1], 1):
        first += 1
    while first < last and is_stray(rows[last], rows[last - 1], -1):
        last -= 1
    return rows[first : last + 1]


def _is_note(line: str, row: str, outer: str) -> bool:
    """Tell a size or a position from a row of a map that is itself made of numbers."""
    values, row_values = (re.findall(r"[^\s,;\"']+", text) for text in (line, row))
    is_unlike = len(values) != len(row_values) or len(values) == 1
    is_short = len(line) <= 0.75 * len(row)
    may_be_cut_row = {*values} <= {"0", "1"} or (len(row_values) == 1 and len(line) > 4)
    return is_unlike and is_short and (not may_be_cut_row or bool(NUMBERS_ONLY.fullmatch(outer)))

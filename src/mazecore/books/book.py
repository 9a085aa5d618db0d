"""Laying out a book of puzzles with an answer key."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from ..base.checks import instance, integer
from ..base.files import PathLike, replacing
from ..base.limits import MAX_BOOK_PUZZLES
from ..drawing.colors import Color
from ..drawing.layers import plain_shapes
from ..drawing.marks import beyond, star
from ..drawing.picture import Picture
from ..drawing.shapes import Dot, Fill, Lines, Shape
from ..drawing.sizes import Medium
from ..drawing.style import settle_style
from ..drawing.themes import THEMES
from ..drawing.titles import clean_title
from ..errors import InvalidArgumentError, NoPathError
from ..grids.geometry import Geometry, Point
from ..maze import Maze, plan_of
from ..model.plan import CellSide, Plan
from ..painters.paper import parse_paper
from ..painters.pdf_fonts import pdf_font
from ..painters.pdf_writer import PdfWriter
from ..solvers.bfs import shortest_path

LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # Puzzles across, and down.
_THEME, _GREY = THEMES["default"].palette, Color(90, 90, 90)
_HEADER, _FOOTER, _GUTTER, _LARGEST_CELL = 34, 18, 16, 56


class Box(NamedTuple):
    """A rectangle on a page, in points from the top left."""

    left: float
    top: float
    width: float
    height: float

    def inset(self, sides: float, top: float, bottom: float) -> "Box":
        left, old_top, width, height = self
        return Box(left + sides, old_top + top, width - 2 * sides, height - top - bottom)


def save_book(
    mazes: Iterable[Maze],
    path: PathLike,
    *,
    title: str | None = None,
    page: str = "a4",
    per_page: int = 1,
    answers: bool = True,
    font: PathLike | None = None,
) -> None:
    """Write a PDF of numbered puzzles in the order given, then answers. Needs the extra `pdf`.

    page: "a4" or "letter".
    per_page: 1, 2, 4 or 6 puzzles.
    font: a TrueType file for the title, where the built-in font lacks its characters.
    """
    heading, paper = clean_title(title), parse_paper(page)
    width, height = paper.width, paper.height
    if integer("per_page", per_page) not in LAYOUTS:
        raise InvalidArgumentError(f"per_page must be 1, 2, 4 or 6, not {per_page}")
    sections = [(False, per_page)]
    if instance(bool, "answers", answers):
        sections.append((True, 4 if per_page == 1 else 6))
    face = pdf_font(font, heading)
    sheet = Box(0, 0, width, height).inset(paper.margin, paper.margin, paper.margin)
    with replacing(path) as stream:
        puzzles = list(enumerate(islice(mazes, MAX_BOOK_PUZZLES + 1), 1))
        check_puzzle_count(len(puzzles))
        pages = [
            (is_key, size, puzzles[start : start + size])
            for is_key, size in sections
            for start in range(0, len(puzzles), size)
        ]
        pdf = PdfWriter(stream, (width, height), heading or "Mazes")
        for page_number, (is_key, size, group) in enumerate(pages, 1):
            if heading:
                at = (width / 2, sheet.top + 11)
                pdf.text(heading, at, 18, _THEME.wall, room=sheet.width, font=face)
            pdf.text(str(page_number), (width / 2, sheet.top + sheet.height - 5), 9, _GREY)
            boxes = _split(sheet.inset(0, _HEADER if heading else 0, _FOOTER), *LAYOUTS[size])
            for (number, maze), box in zip(group, boxes, strict=False):
                (_answer if is_key else _puzzle)(pdf, number, maze, box)
            pdf.end_page()
        pdf.close()


def check_puzzle_count(count: int) -> None:
    if not 1 <= count <= MAX_BOOK_PUZZLES:
        raise InvalidArgumentError(f"a book holds from 1 to {MAX_BOOK_PUZZLES:,} mazes")


def _split(area: Box, across: int, down: int) -> list[Box]:
    width, height = (area.width + _GUTTER) / across, (area.height + _GUTTER) / down
    return [
        Box(area.left + col * width, area.top + row * height, width - _GUTTER, height - _GUTTER)
        for row in range(down)
        for col in range(across)
    ]


def _puzzle(pdf: PdfWriter, number: int, maze: Maze, box: Box) -> None:
    plan = plan_of(maze)
    size = 12 if box.height > 500 else 9 if box.width > 300 else 7
    reach = 1.3 * size  # The length of an arrow.
    origin, scale = _maze(pdf, plan, (), box.inset(3.3 * size + reach, 4.5 * size, 3.5 * size))
    pdf.text(f"Maze {number}", (box.left, box.top + size), 1.4 * size, _THEME.wall, align=0)
    _legend(pdf, (box.left + 19 * size, box.top + size), size)
    _arrows(pdf, plan, origin, scale, size, reach)
    made = "" if maze.seed is None else f", {maze.algorithm}, seed {_seed_text(maze.seed)}"
    at = (box.left + box.width / 2, box.top + box.height - 4)
    pdf.text(plan.geometry.describe() + made, at, 6, _GREY, room=box.width)


def _seed_text(seed: int | str) -> str:
    # Escapes keep a string seed exact and within the font.
    return ascii(seed) if isinstance(seed, str) else str(seed) if abs(seed) < 10**80 else hex(seed)


def _answer(pdf: PdfWriter, number: int, maze: Maze, box: Box) -> None:
    path = shortest_path(plan_of(maze))
    if path is None:
        raise NoPathError(f"maze {number} has no route; leave it out, or pass answers=False")
    _maze(pdf, plan_of(maze), path, box.inset(0, 22, 0), overhang=0.6)
    pdf.text(f"Answer {number}", (box.left + box.width / 2, box.top + 10), 11, _THEME.wall)


def _maze(
    pdf: PdfWriter, plan: Plan, path: Sequence[int], box: Box, overhang: float = 0.1
) -> tuple[Point, float]:
    """Draw a maze as large as a box allows. Return its origin and the size of a cell."""
    width, height = plan.geometry.extent
    room = box.width / (width + 2 * overhang), box.height / (height + 2 * overhang)
    scale = min(_LARGEST_CELL, *room)
    style = settle_style(plan.geometry, {}, Medium("pt"))
    origin = box.left + (box.width - width * scale) / 2, box.top + (box.height - height * scale) / 2
    picture = Picture(plan, style)
    marks: list[Shape] = [picture.start_mark(), picture.goal_marks(plan.goals)]
    pdf.shapes(plain_shapes(picture.layers(path) + marks), origin, scale)
    return origin, scale


def _legend(pdf: PdfWriter, end: Point, size: float) -> None:
    right, y = end
    dot = Dot((right - 9.4 * size, y), 0.42 * size, _THEME.start, "start")
    pdf.shapes([dot, Fill([star((right - 4 * size, y), 0.62 * size)], _THEME.goal, "goal")])
    pdf.text("Start", (right - 8.6 * size, y), size, _THEME.wall, align=0)
    pdf.text("Finish", (right, y), size, _THEME.wall, align=1)


def _arrows(
    pdf: PdfWriter, plan: Plan, origin: Point, scale: float, size: float, reach: float
) -> None:
    """Point in at the entrance and out at the exit, with a word wherever one has room."""
    entrance, exit = plan.openings_on(plan.start, plan.goals[0])
    for opening, word, color in ((entrance, "Start", _THEME.start), (exit, "Finish", _THEME.goal)):
        if opening is None:
            continue
        outward, run = _way_out(plan.geometry, opening)
        near = complex(*origin) + complex(*plan.geometry.midpoint(*opening)) * scale + 2 * outward
        far = near + outward * (min(reach, 0.8 * scale) if run is None else reach + run * scale)
        tail, tip = (far, near) if opening is entrance else (near, far)
        pdf.shapes(_arrow(tail, tip, min(reach, abs(tip - tail)) / 2, color))
        if run is not None:
            sideways = abs(outward.real) > 0.4
            at = far + outward * (2 if sideways else 0.7 * size)
            align = float(outward.real < 0) if sideways else 0.5
            pdf.text(word, (at.real, at.imag), size, color, align=align)


def _way_out(geometry: Geometry, opening: CellSide) -> tuple[complex, float | None]:
    """Return the direction away from an opening, and how far on the paper is free, if ever."""
    (cell, side), (x, y), (width, height) = opening, geometry.midpoint(*opening), geometry.extent
    name, row = geometry.side_names(cell)[side], geometry.row(geometry.cell(cell)[0])
    mask = geometry.mask or b"\1" * geometry.size
    if name == "west" and 1 not in mask[row.start : cell]:
        return -1, x
    if name == "east" and 1 not in mask[cell + 1 : row.stop]:
        return 1, width - x
    outward = complex(*beyond(geometry, opening, 1)) - complex(x, y)
    is_on_rim = geometry.mask is None or not 0.5 < y < height - 0.5
    return outward / abs(outward), 0 if is_on_rim else None


def _arrow(tail: complex, tip: complex, head_length: float, color: Color) -> list[Shape]:
    along = (tip - tail) / abs(tip - tail) * head_length
    neck, barb = tip - along, along * 0.56j
    shaft = [(point.real, point.imag) for point in (tail, neck)]
    head = [(point.real, point.imag) for point in (tip, neck + barb, neck - barb)]
    return [Lines([shaft], head_length / 4, color, False, "start"), Fill([head], color, "start")]

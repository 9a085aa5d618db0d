"""A book of puzzles with an answer key."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import SupportsFloat, SupportsIndex, Unpack, cast

from ..base.checks import counted
from ..base.files import PathLike, replacing
from ..base.limits import MAX_BOOK_PUZZLES
from ..drawing.options import MazeOptions, PictureOptions
from ..errors import InvalidArgumentError, NoPathError
from ..grids.grid import Grid
from ..maze import Maze, plan_of
from ..painters.pdf_writer import PdfWriter
from ..solvers.bfs import shortest_path
from .design import LAYOUTS, Design, check_puzzle_count, settle_design
from .figure import LEAST_LINE
from .fitting import TURNED
from .pages import Page, first_place
from .puzzle import Answer, Puzzle
from .small_print import small_print
from .words import LEAST_TEXT

Filled = tuple[Page, Sequence[Puzzle | Answer]]

_MOST_NAMED = 5


def save_book(
    mazes: Iterable[Maze],
    path: PathLike,
    *,
    title: str | None = None,
    page: str = "a4",
    per_page: SupportsIndex = 1,
    answers: bool = True,
    font: PathLike | None = None,
    gutter: SupportsFloat = 0,
    captions: Iterable[str] | None = None,
    header: str | None = None,
    words: Mapping[str, str] | None = None,
    seeds: bool = True,
    start_picture: PathLike | None = None,
    finish_picture: PathLike | None = None,
    **options: Unpack[MazeOptions],
) -> None:
    """Write a PDF of numbered puzzles in the order given, then answers. Needs the extra `pdf`.

    page: "a3", "a4", "a5", "letter", or a size such as "6x9in" or "148x210mm".
    per_page: 1, 2, 4 or 6 puzzles.
    font: a TrueType file for all text, where the built-in font lacks its letters.
    gutter: more millimetres at the spine: left on odd pages, and right on even ones.
    captions: a line for each puzzle.
    header: a line on each page of puzzles, such as one for name and date.
    words: replacements for "Maze", "Answer", "Start", "Finish" and "seed".
    seeds: whether small print says how to make each maze again.
    start_picture, finish_picture: image files, in place of the marks.
    options: those of any picture. Lengths are in points, and `arrows` is on.

    It warns where a maze is too fine for a print shop even on a page of its own.
    """
    if isinstance(mazes, Maze):
        raise TypeError("mazes must be a list or other iterable; for one maze, pass [maze]")
    design = settle_design(
        title=title,
        page=page,
        per_page=per_page,
        answers=answers,
        font=font,
        gutter=gutter,
        captions=captions,
        header=header,
        words=words,
        seeds=seeds,
        start_picture=start_picture,
        finish_picture=finish_picture,
        options=cast(PictureOptions, options),
    )
    if shortfall := write_book(mazes, path, design, {}):
        warnings.warn(shortfall, stacklevel=2)


def write_book(
    mazes: Iterable[Maze], path: PathLike, design: Design, shapes: Mapping[Grid, str]
) -> str | None:
    """Write a book, and return what a print shop would object to. `shapes` names the masks."""
    first_place(design)
    with replacing(path) as stream:
        mazes = list(islice(mazes, MAX_BOOK_PUZZLES + 1))
        _check_count(design, len(mazes))
        pages = list(_puzzle_pages(design, mazes, shapes))
        if _is_all_wide(design, pages):
            design = replace(design, paper=design.paper.for_wide_picture())
            pages = list(_puzzle_pages(design, mazes, shapes))
        if design.has_answers:
            puzzles = [each for _, group in pages for each in group if isinstance(each, Puzzle)]
            pages += _answer_pages(design, puzzles, len(pages) + 1)
        size = design.paper.width, design.paper.height
        pdf = PdfWriter(stream, size, design.title or design.words["Maze"])
        for page, group in pages:
            page.begin(pdf)
            for each in group:
                each.draw(pdf)
            page.end(pdf, is_numbered=len(pages) > 1)
        pdf.close()
    return _shortfall(pages)


def _check_count(design: Design, count: int) -> None:
    check_puzzle_count(count)
    if design.captions is not None and len(design.captions) != count:
        raise InvalidArgumentError(
            f"give one caption for each maze, not {len(design.captions)} for "
            f"{counted(count, 'maze')}; an empty one prints nothing"
        )


def _puzzle_pages(
    design: Design, mazes: list[Maze], shapes: Mapping[Grid, str]
) -> Iterator[Filled]:
    for first in range(0, len(mazes), design.per_page):
        page, puzzles = Page(design, first // design.per_page + 1), list[Puzzle]()
        group = mazes[first : first + design.per_page]
        for maze, place in zip(group, page.places(design.per_page), strict=False):
            plan, note = plan_of(maze), ""
            if design.has_seeds:
                note = small_print(maze, design.words["seed"], shapes.get(maze.grid, ""))
            puzzles.append(Puzzle(design, first + len(puzzles) + 1, plan, note, place))
        yield page, puzzles


def _is_all_wide(design: Design, pages: list[Filled]) -> bool:
    """Tell whether loose pages hold only turned shapes, so that the paper had better turn."""
    figures = (each.figure for _, group in pages for each in group)
    is_loose = design.paper.may_turn and design.per_page == 1 and not design.gutter
    return is_loose and all(f.fit.turn == TURNED and f.picture.plan.geometry.mask for f in figures)


def _answer_pages(design: Design, puzzles: list[Puzzle], number: int) -> Iterator[Filled]:
    """Put on each page as many answers as stay printable."""
    most = 1 if len(puzzles) == 1 else 4 if design.per_page == 1 else 6
    done, route = 0, cache(_route)
    while done < len(puzzles):
        page = Page(design, number, is_key=True)
        for count in sorted((count for count in LAYOUTS if count <= most), reverse=True):
            pairs = zip(puzzles[done : done + count], page.places(count), strict=False)
            answers = [Answer(design, puzzle, route(puzzle), place) for puzzle, place in pairs]
            if answers and all(each.is_printable for each in answers):
                break
        yield page, answers
        done, number = done + len(answers), number + 1


def _route(puzzle: Puzzle) -> Sequence[int]:
    if (path := shortest_path(puzzle.figure.picture.plan)) is None:
        raise NoPathError(f"maze {puzzle.number} has no route; leave it out, or pass answers=False")
    return path


def _shortfall(pages: list[Filled]) -> str | None:
    numbers = sorted({each.number for _, group in pages for each in group if not each.is_printable})
    if not numbers:
        return None
    named = ", ".join(map(str, numbers[:_MOST_NAMED]))
    mazes = "maze" if len(numbers) == 1 else "mazes"
    more = f" and {len(numbers) - _MOST_NAMED} more" if len(numbers) > _MOST_NAMED else ""
    return (
        f"print shops ask for lines of {LEAST_LINE} pt and text of {LEAST_TEXT:g} pt, which "
        f"{mazes} {named}{more} can't have; use fewer cells, "
        "fewer puzzles to a page, or a larger page"
    )

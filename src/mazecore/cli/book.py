"""`mazecore book`."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

from ..base.checks import one_of
from ..books.book import save_book
from ..books.design import LAYOUTS, check_puzzle_count
from ..books.puzzles import graded_puzzles
from ..grids.kinds import CARVABLE
from ..maze import Maze
from .arguments import add_recipe, recipe_from, seed_from, whole_number
from .console import progress_bar

HELP = """\
print a PDF book of puzzles, easy to hard, with an answer key

examples:
  mazecore book 30 -o book.pdf
  mazecore book 12 -o class.pdf --sizes 5-12 --per-page 4 --page letter --title "Room 4"
  mazecore book 20 -o round.pdf --grid circle --ends center"""


def _size_range(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", text)
    if not found or int(found[1]) > int(found[2] or found[1]):
        raise argparse.ArgumentTypeError(f"write SMALLEST-LARGEST, as in 8-30, not {text!r}")
    return int(found[1]), int(found[2] or found[1])


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("count", type=whole_number, metavar="COUNT", help="the number of puzzles")
    add("-o", "--output", type=Path, required=True, metavar="FILE.pdf", help="write here")
    add("--sizes", type=_size_range, metavar="A-B", help="columns, or rings, from first to last")
    add("--title", help="printed at the top of each page")
    add("--font", metavar="FILE", help="a TrueType font for the title")
    add("--page", default="a4", help="a4 (the default) or letter")
    add("--per-page", type=whole_number, choices=LAYOUTS, default=1, help="puzzles on a page")
    add("--no-answers", action="store_true", help="leave out the answer key")
    add_recipe(parser)


def run(args: argparse.Namespace) -> None:
    one_of((".pdf",), "suffix", args.output.suffix.lower())
    check_puzzle_count(args.count)
    least, most = args.sizes or _usual_sizes(args)
    sizes = [least + round((most - least) * n / max(1, args.count - 1)) for n in range(args.count)]
    recipes = {size: recipe_from(args, _shape(args, size)) for size in dict.fromkeys(sizes)}

    def puzzles() -> Iterator[Maze]:
        """Wait until save_book has checked its own arguments."""
        seed = seed_from(args)
        yield from graded_puzzles(progress_bar(map(recipes.get, sizes), args.count), seed)

    save_book(
        puzzles(),
        args.output,
        title=args.title,
        page=args.page,
        per_page=args.per_page,
        answers=not args.no_answers,
        font=args.font,
    )


def _usual_sizes(args: argparse.Namespace) -> tuple[int, int]:
    """Return a range whose largest maze still has room for a pencil."""
    least, growth = 16 if args.mask else 8, 22 if args.per_page <= 2 else 12
    scale = {"circle": 0.6, "triangle": 1.5}.get(args.grid, 1)
    return round(least * scale), round((least + growth) * scale)


def _shape(args: argparse.Namespace, cols: int) -> list[int]:
    """Return sizes that give the maze about the proportions of its place on the page."""
    if args.mask or len(CARVABLE[one_of(CARVABLE, "grid", args.grid)].size_names) == 1:
        return [cols]
    tallness = {1: 1.35, 2: 0.65, 4: 1.5, 6: 1.0}[args.per_page]
    rows_per_col = {"hex": 1.15, "triangle": 0.58}.get(args.grid, 1)
    return [max(1, round(cols * tallness * rows_per_col)), cols]

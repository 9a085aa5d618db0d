import re
from collections import Counter
from pathlib import Path

import pypdfium2
import pytest

import mazecore
from mazecore import InvalidArgumentError, save_book

from support import FONT, is_red, need, pixels_where

MAZES = list(mazecore.generate_many(7, 5, 5, seed=1))


def pages(path="book.pdf"):
    return list(pypdfium2.PdfDocument(Path(path).read_bytes()))


def text_of(page):
    return page.get_textpage().get_text_bounded()


def test_the_puzzles_differ_grow_get_harder_and_can_be_made_again(run):
    assert run("book 30 -o book.pdf --seed 1") == run("book 30 -o twin.pdf --seed 1") == (0, "", "")
    assert Path("book.pdf").read_bytes() == Path("twin.pdf").read_bytes()
    texts = list(map(text_of, pages()))
    prints = [re.search(r"(\d+) x (\d+) square, backtracker, seed (\d+)", t) for t in texts[:30]]
    mazes = [mazecore.generate(int(p[1]), int(p[2]), seed=int(p[3])) for p in prints]
    widths = [maze.cols for maze in mazes]
    difficulties = [mazecore.analyze(maze).difficulty for maze in mazes]
    assert (len(set(mazes)), widths[0], widths[-1]) == (30, 8, 30)
    assert (widths, difficulties) == (sorted(widths), sorted(difficulties))
    assert all(f"Maze {n}" in text and "Finish" in text for n, text in enumerate(texts[:30], 1))
    assert re.findall(r"Answer (\d+)", " ".join(texts[30:])) == [str(n) for n in range(1, 31)]


@pytest.mark.parametrize(("per_page", "count"), [(1, 7 + 2), (2, 4 + 2), (4, 2 + 2), (6, 2 + 2)])
@pytest.mark.parametrize(("page", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_pages_keep_their_margins_and_only_answers_are_solved(folder, per_page, count, page, size):
    save_book(iter(MAZES), "book.pdf", per_page=per_page, page=page, title="W" * 90)
    assert len(pages()) == count
    for number, sheet in enumerate(pages()):
        image = sheet.render().to_pil().convert("RGB")
        left, top, right, bottom = image.convert("L").point(lambda shade: shade < 250).getbbox()
        assert tuple(map(round, sheet.get_size())) == size
        assert min(left, top, size[0] - right, size[1] - bottom) >= 40
        assert any(is_red(color) for _, color in image.getcolors(2**16)) == (number >= count - 2)


@pytest.mark.parametrize(
    "shape", ["--grid hex", "--grid triangle", "--grid circle", "--mask m.txt"]
)
def test_any_grid_makes_a_book(run, shape):
    Path("m.txt").write_text(".#.\n###\n.#.")
    assert run(f"book 3 -o book.pdf --no-answers --algorithm prim --sizes 6-9 {shape}")[0] == 0
    assert len(pages()) == 3


def test_accents_print_and_other_letters_need_a_font(folder):
    save_book(MAZES[:1], "book.pdf", title="E\u0301nigmes für <b>Ça</b>")
    assert "Énigmes für <b>Ça</b>" in text_of(pages()[0])
    with pytest.raises(InvalidArgumentError, match=r"'Ж'.*font"):
        save_book(MAZES, "book.pdf", title="Жук")
    save_book(MAZES[:1], "book.pdf", title="Жук", font=need(FONT))
    assert "Жук" in text_of(pages()[0])


def test_a_refused_book_leaves_no_file(run, folder):
    with pytest.raises(InvalidArgumentError, match="per_page"):
        save_book(MAZES, "book.pdf", per_page=3)
    with pytest.raises(InvalidArgumentError, match="from 1 to"):
        save_book([], "book.pdf")
    with pytest.raises(mazecore.NoPathError, match="maze 2"):
        save_book([MAZES[0], mazecore.parse("#S#G#.")], "book.pdf")
    assert "different mazes" in run("book 9 -o book.pdf --sizes 1")[2]
    assert not list(folder.iterdir())


def test_the_arrows_point_in_at_the_start_and_out_at_the_finish(folder):
    save_book([mazecore.generate(5, 5, seed=1, ends="corners")], "book.pdf", answers=False)
    image = pages()[0].render(scale=2).to_pil().convert("RGB")
    walls = pixels_where(image, lambda pixel: pixel == (0, 0, 0))
    columns = Counter(x for x, _ in walls)
    left, *_, right = sorted(x for x, count in columns.items() if count > 200)
    green = pixels_where(image, lambda pixel: pixel[1] > 100 + pixel[0])
    blue = pixels_where(image, lambda pixel: pixel[2] > 150 + pixel[0])
    top = min(y for x, y in walls if x == left)
    for ink, beside in ((green, range(left - 34, left)), (blue, range(right, right + 34))):
        heights = Counter(x for x, y in ink if x in beside and y > top)
        # Both point right, so the head lies to the right of the widest column.
        barbs = max(heights, key=heights.get)
        assert heights[barbs + 4] > 2 * heights[barbs - 4] > 0

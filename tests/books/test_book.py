"""save_book: its arguments, its words, and what print shops ask for."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdfium2 import raw

import mazecore
from mazecore import Grid, InvalidArgumentError, MazeFormatError, generate, save_book

from printed import IMAGE, TEXT, image_of, line_widths, margins, pages, parts, text_of, text_sizes
from support import FONT, is_red, need

MAZES = list(mazecore.generate_many(7, 5, 5, seed=1))
FRENCH = {"Maze": "Labyrinthe", "Answer": "Corrigé", "Start": "Départ", "Finish": "Arrivée"}


@pytest.mark.parametrize(("per_page", "count"), [(1, 7 + 2), (2, 4 + 2), (4, 2 + 2), (6, 2 + 2)])
@pytest.mark.parametrize(("page", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_pages_keep_their_margins_and_only_answers_are_solved(folder, per_page, count, page, size):
    save_book(iter(MAZES), "book.pdf", per_page=per_page, page=page, title="W" * 90)
    assert len(pages()) == count
    for number, sheet in enumerate(pages()):
        assert tuple(map(round, sheet.get_size())) == size
        assert min(margins(sheet)) >= 40
        colors = image_of(sheet).getcolors(2**16)
        assert any(is_red(color) for _, color in colors) == (number >= count - 2)


def test_the_gutter_is_left_on_odd_pages_and_right_on_even_ones(folder):
    save_book(MAZES[:2], "book.pdf", page="6x9in", gutter=12.7, answers=False)
    sides = [margins(page)[::2] for page in pages()]
    assert sides == [pytest.approx((72, 36), abs=1.5), pytest.approx((36, 72), abs=1.5)]


def test_words_captions_and_the_header_are_text_in_their_places(folder):
    header, captions = "Nom : ____ <b>Date</b> : ____", iter(["Très facile", ""])
    save_book(MAZES[:2], "book.pdf", header=header, captions=captions, words=FRENCH, seeds=False)
    assert list(map(text_of, pages())) == [
        f"{header} Labyrinthe 1 Très facile Départ Arrivée 1",
        f"{header} Labyrinthe 2 Départ Arrivée 2",
        "Corrigé 1 Corrigé 2 3",
    ]


def test_a_card_has_no_numbers(folder):
    save_book(MAZES[:1], "book.pdf", title="Hi", words={"Maze": ""}, answers=False, seeds=False)
    assert list(map(text_of, pages())) == ["Hi Start Finish"]


@pytest.mark.parametrize(
    ("what", "given"),
    [
        ("title", lambda text: {"title": text}),
        ("header", lambda text: {"header": text}),
        ("caption", lambda text: {"captions": [text]}),
        ("labels", lambda text: {"labels": {(1, 1): text}}),
        *[(word, lambda text, word=word: {"words": {word: text}}) for word in [*FRENCH, "seed"]],
    ],
)
def test_accents_print_and_other_letters_need_a_font(folder, what, given):
    with pytest.raises(InvalidArgumentError, match=rf"'Ж'.*{what}.*font"):
        save_book(MAZES[:1], "book.pdf", **given("Жук"))
    assert not list(folder.iterdir())
    save_book(MAZES[:1], "book.pdf", **given("C\u0327a"))
    assert "Ça" in " ".join(map(text_of, pages()))
    save_book(MAZES[:1], "book.pdf", font=need(FONT), **given("Жук"))
    assert "Жук" in " ".join(map(text_of, pages()))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("theme", ["default", "print"])
@pytest.mark.parametrize(("page", "per_page"), [("6x9in", 1), ("a4", 6)])
def test_text_lines_and_fonts_are_fit_for_a_print_shop(folder, theme, page, per_page):
    grids = [Grid.square(40, 30), Grid.hex(30, 25), Grid.triangle(25, 40), Grid.circle(14)]
    mazes = [generate(grid, seed=10**70, ends="across") for grid in [*grids, Grid.weave(20, 20)]]
    long = " ".join(["Wonderful"] * 20)
    lines = {"title": long, "header": long, "captions": [long[:60]] * 5}
    save_book(mazes, "book.pdf", page=page, per_page=per_page, theme=theme, **lines)
    assert text_of(pages()[0]).count("Wonderful") >= 46
    for sheet in pages():
        assert min(text_sizes(sheet)) >= 7
        assert min(line_widths(sheet)) >= 0.75
        assert min(margins(sheet)) >= 34
        fonts = map(raw.FPDFTextObj_GetFont, parts(sheet, TEXT))
        assert all(raw.FPDFFont_GetIsEmbedded(font) == 1 for font in fonts)
    assert b"Helvetica" not in Path("book.pdf").read_bytes()


@pytest.mark.filterwarnings("error")
def test_fine_answers_go_fewer_to_a_page(folder):
    save_book([*MAZES[:4], *mazecore.generate_many(2, 120, 90, seed=1)], "book.pdf")
    key = pages()[6:]
    assert [text_of(page).count("Answer") for page in key] == [4, 1, 1]
    assert min(min(line_widths(page)) for page in key) >= 0.75


@pytest.mark.parametrize(
    ("size", "options"), [(150, {}), (5, {"wall_width": 0.5}), (30, {"labels": {(1, 1): "long"}})]
)
def test_what_no_page_can_hold_is_written_with_a_warning(folder, size, options):
    with pytest.warns(UserWarning, match=r"0\.75 pt.*7 pt.*maze 1 "):
        save_book([generate(size, size, seed=1)], "book.pdf", page="a5", **options)
    assert len(pages()) == 2


def test_a_print_book_has_no_colour_even_in_its_pictures(art):
    pictures = {"start_picture": "mouse.png", "finish_picture": Path("cheese.jpg")}
    save_book(MAZES, "book.pdf", theme="print", **pictures)
    assert [len(parts(page, IMAGE)) for page in pages()] == [2] * 7 + [0] * 2
    for page in pages()[0], pages()[-1]:
        assert all(max(rgb) - min(rgb) < 3 for _, rgb in image_of(page).getcolors(2**16))
    assert Path("book.pdf").read_bytes().count(b"/Subtype /Image") == 3  # One is an alpha mask.


def test_picture_options_reach_the_page_and_the_background_shows_around_a_picture(art):
    colors = {"background": "#ffffc0", "wall_color": "navy", "cell_colors": {(1, 1): "#00ffff"}}
    save_book(MAZES[:1], "book.pdf", start_picture="mouse.png", goal_color="#008080", **colors)
    found = {rgb for _, rgb in image_of(pages()[0]).getcolors(2**16)}
    assert found >= {(255, 255, 192), (0, 0, 128), (0, 255, 255), (255, 0, 255), (0, 128, 128)}
    assert (255, 255, 255) not in found


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"per_page": 3}, InvalidArgumentError, "per_page"),
        ({"page": "6x9"}, InvalidArgumentError, "6x9in"),
        ({"page": "3x3in", "per_page": 6}, InvalidArgumentError, "too little room"),
        ({"gutter": -1}, InvalidArgumentError, "gutter"),
        ({"gutter": 150}, InvalidArgumentError, "gutter"),
        ({"gutter": float("nan")}, InvalidArgumentError, "gutter"),
        ({"gutter": "6mm"}, TypeError, "gutter"),
        ({"captions": "Easy"}, TypeError, "a line for each"),
        ({"words": {"start": "Go"}}, InvalidArgumentError, "did you mean 'Start'"),
        ({"words": ["Go"]}, TypeError, "mapping"),
        ({"header": "שלום"}, InvalidArgumentError, "font"),
        ({"seeds": "no"}, TypeError, "seeds"),
        ({"theem": "print"}, InvalidArgumentError, "did you mean 'theme'"),
        ({"wall_color": "nope"}, InvalidArgumentError, "colour"),
        ({"cell_size": -1}, InvalidArgumentError, "cell_size"),
        ({"start_picture": "none.png"}, FileNotFoundError, "none.png"),
        ({"start_picture": "cut.png"}, MazeFormatError, "start_picture cut.png"),
        ({"finish_picture": "blank.png"}, InvalidArgumentError, "finish_picture blank.png"),
        ({"finish_picture": 3}, TypeError, "finish_picture"),
    ],
)
def test_bad_arguments_are_refused_before_any_maze_is_asked_for(folder, options, error, message):
    Image.new("RGBA", (9, 9)).save("blank.png")
    Path("cut.png").write_bytes(Path("blank.png").read_bytes()[:45])
    mazes = iter(MAZES)
    with pytest.raises(error, match=re.escape(message)):
        save_book(mazes, "book.pdf", **options)
    assert next(mazes) is MAZES[0]
    assert len(list(folder.iterdir())) == 2


def test_a_book_refused_for_its_mazes_leaves_no_file(folder):
    with pytest.raises(InvalidArgumentError, match="from 1 to"):
        save_book([], "book.pdf")
    with pytest.raises(InvalidArgumentError, match="not 2 for 7 mazes"):
        save_book(MAZES, "book.pdf", captions=["Easy", "Hard"])
    with pytest.raises(InvalidArgumentError, match=r"maze 1 doesn't fit.*cell_size"):
        save_book(MAZES, "book.pdf", cell_size=150)
    with pytest.raises(mazecore.NoPathError, match="maze 2"):
        save_book([MAZES[0], mazecore.parse("#S#G#.")], "book.pdf")
    assert not list(folder.iterdir())


def test_numpy_lengths_give_the_same_book_as_ints(folder):
    mazes, lengths = [generate(5, 5, seed=1)], {"margin": 5, "wall_width": 2, "cell_size": 60}
    save_book(mazes, "plain.pdf", **lengths)
    save_book(mazes, "numpy.pdf", **{name: np.uint8(value) for name, value in lengths.items()})
    assert Path("numpy.pdf").read_bytes() == Path("plain.pdf").read_bytes()

"""Well-known forms that give the walls of each cell. Each is written here from its description."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazecore
from mazecore import MazeFormatError, parse

from support import seeds

SIDES = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


@st.composite
def closed_tiles(draw):
    maze = mazecore.generate(draw(st.integers(3, 7)), draw(st.integers(3, 7)), seed=draw(seeds))
    tiles = [list(map(int, row)) for row in maze.to_tiles()]
    for row in tiles:
        row[0] = row[-1] = 1
    return tiles


def cells(tiles):
    """Yield the rows of cells, each cell as the set of its walls."""
    for y in range(1, len(tiles), 2):
        yield [
            {side for side, (down, right) in SIDES.items() if tiles[y + down][x + right]}
            for x in range(1, len(tiles[0]), 2)
        ]


@given(closed_tiles(), st.sampled_from(["X", "x"]))
def test_a_hex_digit_for_each_cell(tiles, case):
    bits = {"N": 1, "E": 2, "S": 4, "W": 8}
    rows = [[sum(map(bits.get, walls)) for walls in row] for row in cells(tiles)]
    text = "".join("".join(format(walls, case) for walls in row) + "\n" for row in rows)
    assert parse(text) == mazecore.from_tiles(tiles)
    tiles[1][5], tiles[5][3] = 2, 3
    assert parse(f"My maze\n{text}\n2,0\n1,2\nSSW\n") == mazecore.from_tiles(tiles)


@given(closed_tiles(), st.sampled_from(",;"))
def test_pyamaze(tiles, separator):
    lines = [
        separator.join([f'"({y}, {x})"', *("0" if side in walls else "1" for side in "EWNS")])
        for y, row in enumerate(cells(tiles), 1)
        for x, walls in enumerate(row, 1)
    ]
    header = separator.join(["  cell  ", *"EWNS"])
    assert parse("\n".join([header, *reversed(lines)])) == mazecore.from_tiles(tiles)


def test_pyamaze_after_a_spreadsheet():
    text = "sep=;\nN;S;Cell;W;E;note\n0;0;(1, 1);0;1.0;\n0;0;(1, 2);1.0;0;fine\n\nThe end"
    assert parse(text) == parse("#####\n#   #\n#####")


@given(closed_tiles(), st.sampled_from([1, 2]), st.sampled_from(" _"))
def test_underscores_and_bars(tiles, span, post):
    lines = [post + ("_" * span + post) * (len(tiles[0]) // 2)]
    for row in cells(tiles):
        parts = [("_" if "S" in w else " ") * span + ("|" if "E" in w else post) for w in row]
        lines.append("|" + "".join(parts))
    assert parse("\n".join(lines)) == mazecore.from_tiles(tiles)


@given(closed_tiles(), st.sampled_from([1, 2, 4]), st.booleans())
def test_box_drawing_with_a_line_to_a_row(tiles, pitch, is_heavy):
    two_lines = mazecore.render(mazecore.from_tiles(tiles), "text", style="unicode")
    text = "\n".join(line[:: 4 // pitch] for line in two_lines.splitlines()[::2])
    heavy = str.maketrans("─│┌┐└┘├┤┬┴┼╴╵╶╷", "━┃┏┓┗┛┣┫┳┻╋╸╹╺╻")
    assert parse(text.translate(heavy) if is_heavy else text) == mazecore.from_tiles(tiles)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("D53\n916\nC57", "line 2, column 2.*disagree"),
        ("D53\n956\nC57\n\n0,0\n3,0", "line 6.*x=3, y=0 is outside"),
        ("D53\n956\nC57\n\nD53\n956\nC57", "line 5.*two mazes"),
        ('cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,0,0,0', "line 2.*disagree"),
        ('cell,E,W,N,S\n"(1, 1)",0,0,0,0\n"(1, 1)",0,0,0,0', "line 3.*new cell"),
        ('cell,E,W,N,S\n"(999999, 999999)",0,0,0,0', "only 1 of"),
    ],
)
def test_damage_is_named(text, message):
    with pytest.raises(MazeFormatError, match=message):
        parse(text)

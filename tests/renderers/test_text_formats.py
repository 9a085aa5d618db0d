import pytest
from hypothesis import given

import mazecore
from mazecore import Grid, render

from support import rows_of, square_mazes

SMALL = mazecore.parse("#####\n  #  \n# # #\n#   #\n#####")


@pytest.mark.parametrize(
    ("style", "text"),
    {
        "blocks": "#####\n..#..\n#.#.#\n#...#\n#####\n",
        "ascii": "+---+---+\n. . | . .\n+ . + . +\n| . . . |\n+---+---+\n",
        "unicode": "╶───┬───╴\n. . │ . .\n╷ . ╵ . ╷\n│ . . . │\n└───────┘\n",
    }.items(),
)
def test_the_three_styles(style, text):
    assert render(SMALL, "text", style=style, solution=True) == text


@given(square_mazes())
def test_every_style_shows_the_same_walls(maze):
    tiles = maze.to_tiles()
    for style, walls, pitch in [("blocks", "#", 1), ("ascii", "+-|", 2)]:
        lines = render(maze, "text", style=style).splitlines()
        assert [[char in walls for char in line[::pitch]] for line in lines] == tiles
    lines = render(maze, "text", style="unicode").splitlines()
    assert [[char not in " SG" for char in line[::2]] for line in lines] == tiles
    assert str(maze) == render(maze, "text")


def test_marks_appear_only_where_the_openings_do_not_tell():
    assert render(SMALL, "csv").splitlines()[1] == "0,0,1,0,0"
    backwards = mazecore.MazeBuilder.from_maze(SMALL).build(start=(0, 1), goals=[(0, 0)])
    assert render(backwards, "csv").splitlines()[1] == "0,3,1,2,0"
    assert render(backwards, "text").splitlines()[1] == " G#S "


def test_outside_a_mask_is_wall_in_blocks_and_blank_in_lines():
    maze = mazecore.generate(Grid.from_mask(rows_of("#.", "##")), ends=((1, 0), (1, 1)))
    assert str(maze).splitlines()[:2] == ["#####", "# ###"]
    assert render(maze, "text", style="ascii").splitlines()[:2] == ["+---+    ", "|   |    "]


@pytest.mark.parametrize("format", ["text", "csv"])
def test_they_name_the_grids_that_they_support(format):
    with pytest.raises(mazecore.InvalidArgumentError, match="square and tile grids, not hex"):
        render(mazecore.generate(Grid.hex(2, 2)), format)

import json
import pickle
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazecore
import mazecore.testing
from mazecore import Grid, InvalidArgumentError, MazeBuilder, MazeFormatError, generate
from mazecore.drawing import Scene

import oracle
from support import ANY_GRID, SQUARE_ONLY, is_red, picture, seeds

ALGORITHMS = ANY_GRID + SQUARE_ONLY
weaves = st.fixed_dictionaries(
    {
        "grid": st.builds(Grid.weave, st.integers(1, 9), st.integers(1, 9)),
        "seed": seeds,
        "algorithm": st.sampled_from(ALGORITHMS),
        "loops": st.sampled_from([0, "braid"]),
    }
)


def cross():
    """A passage from west to east, and one from north to south beneath it."""
    builder = MazeBuilder(Grid.weave(3, 3))
    builder.cut(builder.cut((1, 0), "east"), "east")
    builder.cut((0, 1), (2, 1))
    return builder


@given(weaves)
@settings(max_examples=150)
def test_each_crossing_is_straight_over_straight_in_a_perfect_maze(options):
    maze = generate(**options)
    graph, beneath = oracle.graph_of(maze), []
    assert oracle.is_tree(graph) or options["loops"]
    for (y, x), (v, u) in map(sorted, oracle.edges(graph)):
        if abs(y - v) + abs(x - u) > 1:
            assert (v - y, u - x) in [(2, 0), (0, 2)]
            row, col = (y + v) // 2, (x + u) // 2
            sideways = (0, 1) if x == u else (1, 0)
            assert graph[row, col] == {
                (row + s * sideways[0], col + s * sideways[1]) for s in (1, -1)
            }
            beneath.append((row, col))
    assert maze.crossings == tuple(sorted(beneath))
    assert maze.is_perfect == oracle.is_tree(graph)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_at_least_one_cell_in_twenty_is_a_crossing(algorithm):
    mazes = mazecore.generate_many(10, Grid.weave(20, 20), seed=1, algorithm=algorithm)
    assert min(len(maze.crossings) for maze in mazes) >= 20


@given(weaves)
def test_a_weave_is_stored_whole_and_its_steps_build_it(options):
    maze, builder = generate(**options), MazeBuilder(options["grid"])
    text = mazecore.render(maze, "json")
    assert json.loads(text)["version"] == 2
    assert mazecore.parse(text) == pickle.loads(pickle.dumps(maze)) == maze
    for step in mazecore.generate_steps(**options):
        if step.other:
            (builder.cut if step.kind == "open" else builder.close)(step.cell, step.other)
    assert oracle.graph_of(builder.build()) == oracle.graph_of(maze)


def test_loops_are_exact():
    for seed in range(10):
        assert mazecore.analyze(generate(Grid.weave(9, 9), seed=seed, loops=30)).loops == 30
    with pytest.raises(InvalidArgumentError, match="too many"):
        generate(Grid.weave(9, 9), seed=1, loops=64)


def test_what_a_cell_tells_of_its_sides():
    builder = cross()
    builder.cut((0, 1), "west")
    maze = builder.build()
    assert (maze.passages((0, 1)), maze.crossings) == (((2, 1), (0, 0)), ((1, 1),))
    assert maze.grid.neighbors((0, 0)) == ((0, 1), (1, 0))
    assert list(maze.grid.sides((0, 0))) == ["north", "east", "south", "west"]
    assert [maze.is_open(cell, "south") for cell in [(0, 1), (1, 1)]] == [True, False]
    assert maze.is_open((0, 1), (2, 1))
    builder.close((0, 1), "south")
    assert builder.build().crossings == generate(3, 3).crossings == ()


def test_a_tunnel_needs_a_straight_passage_above_it():
    builder = cross()
    document = json.loads(mazecore.render(builder.build(), "json"))
    builder.cut((1, 1), "north")
    with pytest.raises(InvalidArgumentError, match=r"under \(1, 1\)"):
        builder.build()
    for row, message in [
        ("000000", r"under \(1, 1\)"),
        ("020a0x", "damaged"),
        ("02 a08", "damaged"),
        ("020a  ", "character"),
        ("020a00", "one side only"),
    ]:
        with pytest.raises(MazeFormatError, match=message):
            mazecore.parse(json.dumps(document | {"cells": ["004000", row, "001000"]}))


@pytest.mark.parametrize("format", ["png", "svg"])
def test_a_route_that_goes_under_is_hidden_and_one_that_goes_over_is_not(format):
    def red_along(start, goal):
        maze = cross().build(start=start, goals=[goal])
        image = picture(maze, format, solution=True, cell_size=60, wall_width=4, margin=0)
        spots = (
            [(92, 62), (92, 92), (92, 122)] if start[1] == 1 else [(62, 92), (92, 92), (122, 92)]
        )
        return list(mazecore.solve(maze)), [is_red(image.getpixel(spot)) for spot in spots]

    assert red_along((0, 1), (2, 1)) == ([(0, 1), (2, 1)], [True, False, True])
    assert red_along((1, 0), (1, 2)) == ([(1, 0), (1, 1), (1, 2)], [True, True, True])


def test_what_cannot_show_a_weave_refuses_it():
    maze = cross().build()
    for call in (
        lambda: mazecore.render(maze, mazecore.Renderer(lambda maze: "")),
        lambda: mazecore.render(maze, "text"),
        lambda: Scene(maze, look="walls"),
        maze.to_tiles,
    ):
        with pytest.raises(InvalidArgumentError, match="weave"):
            call()


@given(weaves)
@settings(max_examples=20)
def test_its_walls_are_the_outlines_of_its_tubes(options):
    maze = generate(**options)
    (walls,) = [s for s in Scene(maze, cell_size=1, margin=0).shapes if s.role == "wall"]
    assert list(map(len, walls.paths)) == list(map(len, maze.walls()))
    assert all(0 <= x <= maze.cols for wall in maze.walls() for x, _ in wall)


@given(mazecore.testing.mazes(grids=("square", "hex", "triangle", "circle", "weave"), max_size=4))
@settings(max_examples=40)
def test_on_every_grid_tubes_hold_the_route_and_no_wall_crosses_it(maze):
    scene = Scene(maze, solution=mazecore.solve(maze), look="tubes", heatmap=True)
    lines = {
        role: [
            piece
            for shape in scene.shapes
            if shape.role == role
            for path in shape.paths
            for piece in pairwise(path)
        ]
        for role in ("wall", "solution")
    }
    for piece in lines["solution"]:
        near = [wall for wall in lines["wall"] if abs(complex(*wall[0]) - complex(*piece[0])) < 60]
        assert not any(oracle.crosses(piece, wall) for wall in near)
    floors = [
        polygon for shape in scene.shapes if shape.role == "cell" for polygon in shape.polygons
    ]
    assert len(floors) == len(maze.grid.cells)
    assert all(oracle.area(floor) > 0 for floor in floors)

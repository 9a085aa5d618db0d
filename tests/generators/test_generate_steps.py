import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazecore import Grid, generate, generate_steps

import oracle
from support import ANY_GRID, SQUARE_ONLY, grids, seeds, sizes


@pytest.mark.parametrize("algorithm", ANY_GRID + SQUARE_ONLY)
@given(st.data(), seeds, st.sampled_from([0, "braid"]))
@settings(max_examples=25)
def test_replaying_the_steps_gives_the_maze(algorithm, data, seed, loops):
    grid = data.draw(grids() if algorithm in ANY_GRID else st.builds(Grid.square, sizes, sizes))
    options, opened = {"seed": seed, "algorithm": algorithm, "loops": loops}, set()
    for step in generate_steps(grid, **options):
        if step.kind in ("open", "close"):
            wall = frozenset((step.cell, step.other))
            assert (wall in opened) == (step.kind == "close")
            opened ^= {wall}
    assert opened == oracle.edges(oracle.graph_of(generate(grid, **options)))


@given(grids(), seeds)
def test_the_backtracker_cuts_from_its_top_and_pops_only_when_stuck(grid, seed):
    stack, pushed, expected = [], [], None
    for step in generate_steps(grid, seed=seed):
        if step.kind == "open":
            assert step.cell == stack[-1]
            expected = step.other
        elif step.kind == "push":
            assert expected in (None, step.cell)
            stack.append(step.cell)
            pushed.append(step.cell)
        else:
            assert (step.kind, step.cell) == ("pop", stack.pop())
            assert set(grid.neighbors(step.cell)) <= set(pushed)
    assert (stack, sorted(pushed)) == ([], list(grid.cells))


@given(grids(), seeds)
def test_the_hunt_resumes_at_the_first_uncut_cell_beside_a_cut_one(grid, seed):
    cut = set()
    for step in generate_steps(grid, seed=seed, algorithm="hunt-and-kill"):
        if step.kind == "visit":
            assert step.cell == min({c for cell in cut for c in grid.neighbors(cell)} - cut)
        else:
            cut |= {step.cell, step.other}


@pytest.mark.parametrize("algorithm", [name for name in ANY_GRID if name != "kruskal"])
@given(grids(), seeds)
@settings(max_examples=15)
def test_a_growing_maze_opens_from_a_cut_cell_to_a_new_one(algorithm, grid, seed):
    cut = set()
    for step in generate_steps(grid, seed=seed, algorithm=algorithm):
        if step.kind == "open":
            assert not cut or (step.cell in cut and step.other not in cut)
            cut |= {step.cell, step.other}


@pytest.mark.parametrize("algorithm", ["wilson", "aldous-broder", "hunt-and-kill"])
def test_a_walk_or_a_hunt_is_seen(algorithm):
    grid = Grid.square(6, 6)
    steps = list(generate_steps(grid, seed=1, algorithm=algorithm))
    visited = {step.cell for step in steps if step.kind == "visit"}
    assert len(visited) >= {"wilson": 35, "aldous-broder": 36, "hunt-and-kill": 2}[algorithm]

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

from array import array
from itertools import repeat
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazecore
from mazecore import kernel

from support import grids, rough_mazes, seeds

if kernel.compiled is None:
    pytest.skip("the C kernel isn't built, or is turned off", allow_module_level=True)
C = kernel.compiled


def both_ways(job, *twins):
    with mock.patch.object(kernel, "compiled", None):
        in_python = job()
    with mock.patch.object(kernel, "compiled", mock.Mock(wraps=C)) as spy:
        in_c = job()
    assert {name for name, *_ in spy.mock_calls} >= set(twins), "the kernel wasn't called"
    return in_python, in_c


def findings(maze):
    try:
        route = list(mazecore.solve(maze))
    except mazecore.NoPathError:
        route = None
    return route, mazecore.analyze(maze), mazecore.render(maze, "svg", heatmap=True)


@given(grids(["square"]), seeds, st.sampled_from(["sides", "longest"]))
def test_both_carve_the_same(grid, seed, ends):
    in_python, in_c = both_ways(
        lambda: mazecore.generate(grid, seed=seed, ends=ends), "backtracker"
    )
    assert in_python == in_c


@pytest.mark.parametrize("size", [(1, 3000), (3000, 1), (2, 140), (270, 260)])
def test_both_carve_the_same_across_many_blocks_of_digits(size):
    in_python, in_c = both_ways(lambda: mazecore.generate(*size, seed=1), "backtracker")
    assert in_python == in_c


@given(rough_mazes(["square", "tile"]))
def test_both_find_the_same(maze):
    in_python, in_c = both_ways(lambda: findings(maze), "measure")
    assert in_python == in_c


def test_both_find_the_same_behind_a_wide_frontier():
    room = [[0] * 301 for _ in range(301)]
    room[150][150], room[300][7] = 2, 3
    in_python, in_c = both_ways(
        lambda: list(mazecore.solve(mazecore.from_tiles(room))), "measure", "trace"
    )
    assert in_python == in_c


def distances(size, value=-1):
    return array("i", [value] * size)


@pytest.mark.parametrize(
    "call",
    [
        lambda: C.backtracker(0, 3, None, repeat(b"1")),
        lambda: C.backtracker(2**40, 2**40, None, repeat(b"1")),
        lambda: C.backtracker(2, 2, b"\1", repeat(b"1")),
        lambda: C.backtracker(2, 2, "abcd", repeat(b"1")),
        lambda: C.backtracker(2, 2, None, [b"1"]),
        lambda: C.backtracker(9, 9, None, iter([b"1"])),
        lambda: C.backtracker(9, 9, None, repeat(b"")),
        lambda: C.backtracker(9, 9, None, repeat("text")),
        lambda: C.measure(bytes(4), 0, distances(4), 0),
        lambda: C.measure(bytes(4), 3, distances(4), 0),
        lambda: C.measure(bytes(4), 2, distances(3), 0),
        lambda: C.measure(bytes(4), 2, distances(4), 4),
        lambda: C.measure(bytes(4), 2, distances(4), -1),
        lambda: C.measure(bytes(4), 2, bytearray(16), 0),
        lambda: C.measure(bytearray(4), 2, distances(4), 0),
        lambda: C.measure(b"", 1, distances(0), 0),
        lambda: C.trace(bytes(4), 2, distances(4), 0),
        lambda: C.trace(bytes(4), 2, distances(4, 2**31 - 1), 0),
        lambda: C.trace(bytes(4), 2, distances(4, 2), 0),
    ],
)
def test_every_argument_is_checked(call):
    with pytest.raises((TypeError, ValueError)):
        call()


@given(st.integers(1, 6), st.integers(1, 6), st.randoms(use_true_random=True))
def test_links_that_lead_nowhere_stay_in_bounds(rows, cols, random):
    size = rows * cols
    links, found = random.randbytes(size), distances(size)
    last, count = C.measure(links, cols, found, random.randrange(size))
    assert (found[last], count) == (max(found), size - found.count(-1))
    mask = bytes(random.randint(0, 1) for _ in range(size))
    carved = C.backtracker(rows, cols, mask, repeat(random.randbytes(64) + b"\0\0"))
    assert not any(bits for bits, inside in zip(carved, mask, strict=True) if not inside)

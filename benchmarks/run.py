"""Measure mazecore beside its peers, and print the tables of docs/performance.md.

Times are CPU seconds: the best of several rounds, with ours and the peer's taken by turns.
docs/performance.md says how to install the peers. One that is missing is reported as such.
"""

import io
import os
import platform
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from itertools import count

import svgwrite
from PIL import Image, ImageDraw

import mazecore
from mazecore import kernel

SEEDS = count()


def seconds(job, calls=1):
    start = time.process_time()
    for _ in range(calls):
        job()
    return (time.process_time() - start) / calls


def race(ours, theirs, rounds=5, calls=1):
    times = [(seconds(ours, calls), seconds(theirs, calls)) for _ in range(rounds)]
    return tuple(map(min, zip(*times, strict=True)))


def readable(duration):
    scale, unit = (1, "s") if duration >= 1 else (1e3, "ms") if duration >= 1e-3 else (1e6, "µs")
    return f"{duration * scale:.3g} {unit}"


def table(header, rows):
    print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


@contextmanager
def pure_python():
    compiled, kernel.compiled = kernel.compiled, None
    try:
        yield
    finally:
        kernel.compiled = compiled


def generating(size):
    return lambda: mazecore.generate(size, size, seed=next(SEEDS))


def unit_walls(maze):
    """List each wall as two posts. The peers that draw get this list free."""
    tiles = maze.to_tiles()
    return [
        ((x // 2, y // 2), ((x + 1) // 2, (y + 1) // 2))
        for y, row in enumerate(tiles)
        for x in range(1 - y % 2, len(row), 2)
        if row[x]
    ]


def beside_pydaedalus():
    from daedalus import Maze

    return race(generating(1000), lambda: Maze(2001, 2001).create_recursive(), rounds=15)


def beside_labmaze():
    from labmaze import RandomMaze

    plain = {"max_rooms": 0, "retry_count": 0, "simplify": False, "extra_connection_probability": 0}
    return race(generating(10), lambda: RandomMaze(21, 21, **plain), calls=2000)


def beside_mazelib():
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

    with pure_python():
        return race(generating(100), lambda: BacktrackingGenerator(100, 100).generate(), calls=5)


def beside_scipy():
    import numpy as np
    from scipy.sparse import coo_matrix
    from scipy.sparse.csgraph import breadth_first_order

    size = 1000
    mazes = [mazecore.generate(size, size, seed=seed) for seed in range(5)]
    arrays = [maze.to_numpy() for maze in mazes]

    def search(maze, tiles):
        ids = np.arange(size * size, dtype=np.int32).reshape(size, size)
        east, south = ids[:, :-1][tiles[1::2, 2:-1:2] == 0], ids[:-1][tiles[2:-1:2, 1::2] == 0]
        ends = np.concatenate([east, south]), np.concatenate([east + 1, south + size])
        graph = coo_matrix((np.ones(len(ends[0])), ends), shape=(size * size,) * 2).tocsr()
        breadth_first_order(graph, ids[maze.start], directed=False)

    times = race(lambda: list(map(mazecore.solve, mazes)), lambda: list(map(search, mazes, arrays)))
    return tuple(total / len(mazes) for total in times)


def beside_image_draw():
    maze = mazecore.generate(1000, 1000, seed=1)
    lines = [(10 * x, 10 * y, 10 * u, 10 * v) for (x, y), (u, v) in unit_walls(maze)]

    def draw():
        image = Image.new("1", (10_001, 10_001), 1)
        line = ImageDraw.Draw(image).line
        for ends in lines:
            line(ends, 0)
        image.save(io.BytesIO(), "PNG")

    return race(lambda: mazecore.render(maze, "png", cell_size=10, wall_width=1, margin=0), draw)


def svg_by_lines(walls):
    drawing = svgwrite.Drawing(debug=False)
    group = drawing.add(drawing.g(stroke="black"))
    for (x, y), (u, v) in walls:
        group.add(drawing.line((10 * x, 10 * y), (10 * u, 10 * v)))
    return drawing.tostring()


def beside_svgwrite():
    maze = mazecore.generate(300, 300, seed=1)
    walls = unit_walls(maze)
    return race(lambda: mazecore.render(maze, "svg"), lambda: svg_by_lines(walls))


RACES = [
    ("generate 1000 x 1000", "pydaedalus", beside_pydaedalus, 1.5, 4),
    ("generate 10 x 10", "labmaze", beside_labmaze, 6, 20),
    ("generate 100 x 100, pure Python", "mazelib", beside_mazelib, 2, 4),
    ("solve 1000 x 1000", "SciPy", beside_scipy, 4, 10),
    ("PNG, 1000 x 1000 at 10 px", "ImageDraw", beside_image_draw, 2, 4),
    ("SVG, 300 x 300", "svgwrite lines", beside_svgwrite, 20, 60),
]


def peer_rows():
    for job, peer, run, least, aim in RACES:
        try:
            ours, theirs = run()
        except ImportError:
            yield job, peer, "", "not installed", "", ""
            continue
        ratio = theirs / ours
        verdict = "aim met" if ratio >= aim else "aim missed" if ratio >= least else "both missed"
        times = readable(ours), readable(theirs)
        yield job, peer, *times, f"{ratio:.1f}x", f"{least}x, {aim}x: {verdict}"


def scale_rows():
    # Many mazes, since how much of one a search covers varies widely.
    counts = {300: 100, 1000: 30, 3000: 10}
    series = [list(mazecore.generate_many(n, size, size, seed=1)) for size, n in counts.items()]
    jobs = {"generate": lambda maze: generating(maze.rows)(), "solve": mazecore.solve}
    jobs |= {name: partial(mazecore.render, format=name) for name in ("json", "text", "svg")}

    def cost(job, mazes):
        return sum(seconds(partial(job, maze)) for maze in mazes) / len(mazes) / mazes[0].rows ** 2

    for name, job in jobs.items():
        rounds = [[cost(job, mazes) for mazes in series] for _ in range(3)]
        costs = list(map(min, zip(*rounds, strict=True)))
        yield name, *(f"{each * 1e9:.1f}" for each in costs), f"{max(costs) / min(costs):.1f}x"


def in_own_process(code, **environment):
    """Return the CPU seconds of some code, and the peak memory of its process in MB."""
    script = (
        "import mazecore as m, pathlib, re, time; from mazecore.cli.main import main\n"
        f"start = time.process_time(); {code}; took = time.process_time() - start\n"
        "status = pathlib.Path('/proc/self/status').read_text()\n"
        r"print(took, re.search(r'VmHWM:\s*(\d+)', status)[1])"
    )
    with tempfile.TemporaryDirectory() as folder:
        command, env = [sys.executable, "-c", script], os.environ | environment
        took, peak = subprocess.check_output(command, cwd=folder, env=env).split()
    return float(took), int(peak) * 1024 / 1e6


def job_rows():
    batch = "main('batch 100000 7 7 -o data.npz --seed 1'.split())"
    thousand, huge = "m.generate(1000, 1000, seed=1)", "m.generate(10_000, 10_000, seed=1)"
    jobs = [
        ("nothing but the import", "pass", {}),
        ("generate 1000 x 1000, pure Python", thousand, {"MAZECORE_PURE": "1"}),
        ("generate 10,000 x 10,000", huge, {}),
        ("generate and solve 10,000 x 10,000", f"m.solve({huge})", {}),
        ("generate 2000 x 2000 and save PNG", "m.save(m.generate(2000, 2000), 'a.png')", {}),
        ("GIF of 100 x 100", "m.save(m.generate(100, 100, seed=1), 'a.gif')", {}),
        ("`mazecore batch 100000 7 7 -o data.npz`", batch, {}),
    ]
    for name, code, environment in jobs:
        took, peak = in_own_process(code, **environment)
        yield name, readable(took) if code != "pass" else "", f"{peak:.0f} MB"


def algorithm_rows():
    from mazecore.generators.algorithms import ALGORITHMS

    for name in ALGORITHMS:
        with pure_python():
            took = seconds(lambda name=name: mazecore.generate(300, 300, seed=1, algorithm=name))
        yield name, readable(took)


def main():
    engine = "C kernel" if kernel.compiled else "pure Python"
    print(f"mazecore {mazecore.__version__} ({engine}), Python {platform.python_version()}")
    table(("job", "peer", "mazecore", "peer's time", "faster by", "floor, aim"), peer_rows())
    maze = mazecore.generate(300, 300, seed=1)
    ours, theirs = len(mazecore.render(maze, "svg")), len(svg_by_lines(unit_walls(maze)))
    print(f"\nThe SVG takes {ours / 1e3:.0f} kB, 1/{theirs / ours:.0f} of {theirs / 1e6:.1f} MB.")
    table(("ns a cell", "300 x 300", "1000 x 1000", "3000 x 3000", "spread"), scale_rows())
    table(("300 x 300, pure Python", "time"), algorithm_rows())
    if sys.platform == "linux":
        table(("job", "time", "peak memory"), job_rows())


if __name__ == "__main__":
    main()

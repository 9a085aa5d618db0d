"""mazecore beside an earlier commit of its own, which is taken from git and built.

Each side runs this file in a process of its own, so the jobs use only names that both have.
"""

import os
import subprocess
import sys
import tempfile
from collections import deque
from functools import partial
from pathlib import Path

from timing import judge, readable, seconds, table

import mazecore

COMMIT = "1751225"


def many_wilsons():
    return lambda: deque(mazecore.generate_many(3000, 7, 7, seed=1, algorithm="wilson"), 0)


def batch():
    from mazecore.cli.main import main

    return partial(main, ["batch", "100000", "7", "7", "-o", "data.npz", "--seed", "1"])


def hexagons():
    return mazecore.generate(mazecore.Grid.hex(150, 150), seed=1)


def drawing(format):
    mazecore.render(mazecore.generate(2, 2), format)  # Loads the renderer.
    return partial(mazecore.render, hexagons(), format)


def loading():
    mazecore.save(hexagons(), "maze.json")
    return partial(mazecore.load, "maze.json")


def passages():
    maze = mazecore.generate(200, 200, seed=1)
    cells = list(maze.grid.cells)
    return lambda: [maze.passages(cell) for cell in cells]


def is_open():
    maze = mazecore.generate(100, 100, seed=1)
    cells, sides = list(maze.grid.cells), ("north", "east", "south", "west")
    return lambda: [maze.is_open(cell, side) for cell in cells for side in sides]


# What returns the job, the runs in each process, and the floor and the aim.
JOBS = {
    "`generate_many` of 3,000 Wilson mazes, 7 x 7": (many_wilsons, 2, 8, 25),
    "`mazecore batch 100000 7 7 -o data.npz`": (batch, 1, 2, 4),
    "hex 150 x 150 as SVG": (partial(drawing, "svg"), 2, 4, 15),
    "hex 150 x 150 as PNG": (partial(drawing, "png"), 2, 2, 5),
    "hex 150 x 150 from JSON": (loading, 3, 20, 50),
    "`maze.passages`, 40,000 calls": (passages, 5, 2.5, 5),
    "`maze.is_open`, 40,000 calls": (is_open, 5, 2.5, 5),
}


def build_commit(folder):
    root = Path(__file__).parent.parent
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=root)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    source = Path(folder, "installed")
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]
    subprocess.run([*pip, "install", "--no-deps", "--target", source, folder], check=True)
    if not any(source.rglob("*.so")):
        sys.exit(f"the kernel of {COMMIT} didn't build")
    return source


def time_in(source, job):
    env = os.environ | {"PYTHONPATH": str(source)}
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, Path(__file__).resolve(), job]
        return float(subprocess.check_output(command, cwd=folder, env=env))


def earlier_rows(folder):
    sources = Path(mazecore.__file__).resolve().parent.parent, build_commit(folder)
    for job, (_, _, floor, aim) in JOBS.items():
        rounds = [[time_in(source, job) for source in sources] for _ in range(3)]
        now, then = map(min, zip(*rounds, strict=True))
        yield job, readable(now), readable(then), judge(job, then / now, floor, aim)


def earlier():
    with tempfile.TemporaryDirectory() as folder:
        table(("job", "now", f"at {COMMIT}", "faster by"), earlier_rows(folder))


if __name__ == "__main__":
    prepare, runs, *_ = JOBS[sys.argv[1]]
    work = prepare()
    print(min(seconds(work) for _ in range(runs)))

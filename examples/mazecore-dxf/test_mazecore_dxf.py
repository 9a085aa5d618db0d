import subprocess
import sys

import ezdxf
from mazecore_dxf import renderer

from mazecore.testing import check_renderer


def test_it_keeps_the_contract():
    check_renderer(renderer)


def test_the_command_finds_it_by_suffix_and_types_its_options(tmp_path):
    path = tmp_path / "maze.dxf"
    words = ["3", "4", "--ends", "corners", "--solve", "-O", "cell_mm=5", "-o", path]
    subprocess.run([sys.executable, "-m", "mazecore", *words], check=True)

    def lines(layer):
        found = ezdxf.readfile(path).modelspace().query(f'POLYLINE[layer=="{layer}"]')
        return [[(point.x, point.y) for point in line.points()] for line in found]

    assert lines("PLATE") == [[(0, 25), (30, 25), (30, 0), (0, 0)]]
    assert [(5, 20), (25, 20)] in lines("WALLS")
    (route,) = lines("SOLUTION")
    assert (route[0], route[-1]) == ((7.5, 17.5), (22.5, 7.5))

"""NumPy integers and ordinary dicts, as a typed program gives them: this must run and pass mypy."""

import numpy as np
from matplotlib.figure import Figure

import mazecore
import mazecore.testing
from mazecore import Grid, MazeBuilder, Solution, Step
from mazecore.drawing import PictureOptions, Scene

zero, one, two, five = np.int64(0), np.uint8(1), np.int32(2), np.int64(5)
cell, array = (zero, zero), np.array([4, 4])

maze = mazecore.generate(five, five, seed=two, loops=one, ends=(cell, array))
mazecore.generate(five, five, rooms=one, room_size=(two, two))
mazecore.generate(
    five, five, rooms=one, room_size=np.array([2, 3]), ends=np.array([[0, 0], [4, 4]])
)
list(mazecore.generate_steps(two, two, seed=five))
list(mazecore.generate_many(two, five, five, seed=one, moves=(one, np.int64(20))))
list(mazecore.generate_many(two, five, five, moves=np.array([1, 20])))
Grid.square(two, two), Grid.hex(two, two), Grid.triangle(two, two), Grid.weave(two, two)
Grid.circle(two), Grid.from_mask(np.ones((3, 3)), cols=five), Grid.from_text("I", cols=np.int64(9))

maze.passages(array), maze.is_open(cell, (zero, one)), maze.grid.center(array)
maze.grid.neighbors(cell), maze.grid.sides(cell), maze.grid.outline(cell)
maze.grid.cells[two]
mazecore.from_tiles(maze.to_numpy(passage=one, wall=one), wall=one)
legend = {one: "wall", np.uint8(0): "floor"}
mazecore.from_tiles(maze.to_tiles(), legend=legend)
symbols = {"#": "wall"}
mazecore.parse(str(maze), legend=symbols)

route = mazecore.solve(maze, start=cell, goal=array)
route[one], Solution(maze, np.array(route)), list(mazecore.solve_steps(maze, start=cell))
mazecore.distances(maze, cell, array)[cell]
mazecore.distances(maze).get(cell)
mazecore.distances(maze).get(cell, -1)
builder = MazeBuilder(maze.grid)
builder.cut(cell, (zero, one))
builder.close(cell, "east")
builder.place_opening(cell, "west")
builder.build(start=array, goals=np.array([[0, 1]]))
mazecore.render(maze, "html", steps=[Step("visit", cell), Step("open", cell, (zero, one))])

words, numbers, numpy_numbers = {(0, 0): "A"}, {(0, 0): 1}, {cell: five}
names, triples, lists = {(0, 0): "red"}, {cell: (one, two, five)}, {(0, 0): [1, 2, 3]}
Scene(maze, labels=words, cell_colors=names).point(array)
Scene(maze, labels=numbers, cell_colors=triples)
Scene(maze, labels=numpy_numbers, cell_colors=lists)
Scene(maze, labels=mazecore.distances(maze), wall_color=(one, two, five), background=[1, 2, 3])
options: PictureOptions = {"cell_size": np.int64(30), "wall_width": two, "margin": np.float32(2)}
mazecore.plot(maze, Figure().add_subplot(), **options)
mazecore.save_book([maze], "book.pdf", per_page=two, gutter=five, labels=numbers)

mazecore.save(maze, "maze.png")
mazecore.trace("maze.png", start=np.array([28, 28]), goal=(np.int64(124), np.int64(124)))
mazecore.testing.mazes(max_size=five)

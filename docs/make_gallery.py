"""Write gallery.md and every picture in the docs: `python docs/make_gallery.py`."""

import io
from pathlib import Path
from statistics import mean

from PIL import Image, ImageDraw

import mazecore
from mazecore import Grid

DOCS = Path(__file__).parent
ALGORITHMS = {
    "backtracker": "Long, winding passages. The default.",
    "hunt-and-kill": "Much the same look, with shorter routes.",
    "growing-tree": "Passages that radiate, with some length to them.",
    "prim": "Many short dead ends and a direct route.",
    "kruskal": "An even texture of short branches.",
    "wilson": "Every maze equally likely: the one for research.",
    "aldous-broder": "As even-handed as Wilson, and slower.",
    "eller": "Made row by row. Whole square grids and weaves.",
    "sidewinder": "An open top row. Whole square grids and weaves.",
    "binary-tree": "A plain diagonal. Whole square grids and weaves.",
    "division": "Straight walls and boxes. Whole square grids and weaves.",
}


def picture(name, maze, **options):
    mazecore.save(maze, DOCS / "images" / f"{name}.png", **options)
    return f"![{name}](images/{name}.png)"


def heart():
    image = Image.new("L", (200, 180), "white")
    draw = ImageDraw.Draw(image)
    draw.ellipse((0, 0, 105, 105), "black")
    draw.ellipse((94, 0, 199, 105), "black")
    draw.polygon([(9, 82), (190, 82), (100, 179)], "black")
    return image


def algorithm_rows():
    for name, note in ALGORITHMS.items():
        sample = [mazecore.generate(40, 40, seed=seed, algorithm=name) for seed in range(30)]
        stats = list(map(mazecore.analyze, sample))
        maze = mazecore.generate(14, 18, seed=1, algorithm=name)
        shown = picture(name, maze, solution=True, heatmap=True, cell_size=12, margin=6)
        dead_ends = mean(each.dead_ends / each.cells for each in stats)
        moves = mean(each.solution_moves for each in stats)
        difficulty = mean(each.difficulty for each in stats)
        yield f"| {shown} | `{name}` | {note} | {dead_ends:.0%} | {moves:.0f} | {difficulty:.0f} |"


def pair_rows(cases):
    for name, (call, maze, options) in cases.items():
        plain = picture(name, maze, **options)
        solved = picture(f"{name}-solved", maze, solution=True, **options)
        yield f"| `{call}` | {plain} | {solved} |"


def strip(height=420):
    """Put the best pictures side by side, for the README."""
    heat, tubes = {"heatmap": True}, {"look": "tubes"}
    cases = [
        (Grid.weave(11, 11), "across", heat | {"solution": True}),
        (Grid.circle(8), "center", {"solution": True, "arrows": True}),
        (Grid.from_mask(heart(), kind="hex", cols=17), "across", heat | tubes),
        (Grid.triangle(11, 18), "across", heat | {"solution": True}),
    ]
    images = []
    for grid, ends, options in cases:
        maze = mazecore.generate(grid, seed=5, ends=ends)
        image = Image.open(io.BytesIO(mazecore.render(maze, "png", cell_size=80, **options)))
        images.append(image.convert("RGB").resize((image.width * height // image.height, height)))
    whole, left = Image.new("RGB", (sum(image.width for image in images), height)), 0
    for image in images:
        whole.paste(image, (left, 0))
        left += image.width
    return whole


def main():
    def made(grid, **options):
        return mazecore.generate(grid, seed=4, **options)

    small, square = {"cell_size": 18}, Grid.square(12, 14)
    tubes = {"cell_size": 24, "look": "tubes"}
    shape = Grid.from_mask(heart(), cols=23)
    grids = {
        "hex": ("Grid.hex(13, 14)", made(Grid.hex(13, 14)), small),
        "triangle": ("Grid.triangle(10, 19)", made(Grid.triangle(10, 19)), {"cell_size": 26}),
        "circle": ('Grid.circle(8), ends="center"', made(Grid.circle(8), ends="center"), small),
        "mask": ('Grid.from_mask("heart.png", cols=23)', made(shape), {"cell_size": 12}),
        "weave": ("Grid.weave(10, 11)", made(Grid.weave(10, 11), ends="across"), tubes),
        "rooms": ("rooms=4", made(square, rooms=4, room_size=(2, 4)), small),
        "tubes": (
            'look="tubes", heatmap=True',
            made(Grid.hex(11, 11), ends="across"),
            tubes | {"heatmap": True},
        ),
        "text": ('Grid.from_text("Hi")', made(Grid.from_text("Hi", cols=25)), {"cell_size": 11}),
        "longest": ('ends="longest"', made(square, ends="longest"), small),
        "braid": ('loops="braid"', made(square, loops="braid"), small),
        "dark": ('theme="dark"', made(square), small | {"theme": "dark"}),
        "print": (
            'theme="print", arrows=True',
            made(square, ends="across"),
            small | {"theme": "print", "arrows": True},
        ),
        "corn": ('theme="corn"', made(square, ends="corners"), small | {"theme": "corn"}),
    }
    page = [
        "# Gallery\n",
        "`python docs/make_gallery.py` writes this page.\n",
        "## Algorithms\n",
        "Colour shows the distance from the start. The figures are means over 30 mazes of 40 x 40;",
        "[difficulty](mazes.md#measure) is a heuristic.\n",
        "| | algorithm | character | dead ends | moves | difficulty |\n|---|---|---|---|---|---|",
        *algorithm_rows(),
        "\n## Grids, rooms, ends, loops and looks\n",
        "| | puzzle | solved |\n|---|---|---|",
        *pair_rows(grids),
    ]
    (DOCS / "gallery.md").write_text("\n".join(page) + "\n", encoding="utf-8")
    strip().save(DOCS / "images" / "strip.png", optimize=True)
    mazecore.save(mazecore.generate(8, 12, seed=3), DOCS / "images" / "stack.gif", cell_size=32)


if __name__ == "__main__":
    main()

"""SVG, through svgwrite.

Paths are relative and merged, which makes files small. They are also cut into pieces, because
libxml2 refuses a very long attribute. Styles are attributes, which editors show more surely
than CSS.
"""

from collections.abc import Iterable, Iterator
from decimal import ROUND_UP, Context
from itertools import chain, pairwise
from typing import Any, Unpack

import svgwrite

from ..base.checks import one_of
from ..base.memo import Memo
from ..drawing.colors import Color
from ..drawing.options import PictureOptions
from ..drawing.scene import scene
from ..drawing.shapes import Dot, Fill, Lines, Patches, Polyline, Shape, WallPlanes
from ..drawing.sizes import Medium
from ..drawing.style import Style, settle_style
from ..grids.geometry import Geometry
from ..grids.kinds import KINDS
from ..maze import Maze, plan_of
from ..solution import Solution, path_of
from .renderer import BuiltIn

_PATH_LENGTH, _PATH_POINTS = 50_000, 2_000


def prepare(geometry: Geometry, unit: str = "px", **options: Unpack[PictureOptions]) -> Style:
    return settle_style(geometry, options, Medium(one_of(("px", "mm", "in"), "unit", unit)))


def draw(
    maze: Maze,
    *,
    solution: Solution | None = None,
    unit: str = "px",
    **options: Unpack[PictureOptions],
) -> str:
    plan = plan_of(maze)
    style = prepare(plan.geometry, unit, **options)
    width, height = map(_number, style.size)
    suffix = "" if unit == "px" else unit
    # svgwrite's checks are very slow and refuse valid colours; all values here are settled.
    svg = svgwrite.Drawing(
        size=(width + suffix, height + suffix), viewBox=f"0 0 {width} {height}", debug=False
    )
    if style.colors.background.alpha:
        svg.add(svg.rect(size=(width, height), **_paint("fill", style.colors.background)))
    if style.title:
        svg.set_desc(title=style.title)
        x, y = style.title_center
        at = _number(x), _number(y + 0.35 * style.title_size)
        letters = {"font_family": "sans-serif", "font_size": _number(style.title_size)}
        ink = _paint("fill", style.text_color)
        svg.add(svg.text(style.title, at, text_anchor="middle", **letters, **ink))
    left, top = map(_number, style.origin)
    cells = svg.add(svg.g(transform=f"translate({left} {top}) scale({style.cell:.10g})"))
    for shape in scene(plan, style, path_of(solution, maze)):
        _add(svg, cells, shape)
    markup: str = svg.tostring()
    return '<?xml version="1.0" encoding="utf-8"?>\n' + markup.replace("><path", ">\n<path") + "\n"


def _add(svg: Any, parent: Any, shape: Shape) -> None:
    if isinstance(shape, Dot):
        center = tuple(map(_number, shape.center))
        parent.add(svg.circle(center, _number(shape.radius), **_paint("fill", shape.color)))
        return
    if isinstance(shape, Patches):
        for fill in shape.fills():
            _add(svg, parent, fill)
        return
    if isinstance(shape, Fill):
        look = _paint("fill", shape.color)
        if not shape.is_smooth:
            look["shape_rendering"] = "crispEdges"
        parts: Iterable[str] = (f"{outline}z" for outline in _outlines(shape.polygons))
    else:
        is_square = isinstance(shape, WallPlanes) or shape.is_square
        look = _paint("stroke", shape.color) | {
            "fill": "none",
            "stroke_width": _rounded_up(shape.width),
            "stroke_linecap": "square" if is_square else "round",
            "stroke_linejoin": "miter" if is_square else "round",
        }
        parts = _lattice(shape) if isinstance(shape, WallPlanes) else _outlines(_shortened(shape))
    group = parent.add(svg.g(**look))
    for data in _joined(parts):
        group.add(svg.path(data))


def _paint(part: str, color: Color) -> dict[str, str]:
    see_through = {"opacity": _number(color.alpha / 255)} if color.alpha < 255 else {}
    return {part: color.hex} | see_through


def _number(value: float) -> str:
    return f"{value:.4f}".rstrip("0").rstrip(".")


def _rounded_up(width: float) -> str:
    """Write a width, but never less: viewers draw a stroke just under a pixel in grey."""
    return f"{Context(prec=6, rounding=ROUND_UP).create_decimal(repr(width)):f}"


def _lattice(lattice: WallPlanes) -> Iterator[str]:
    """Write each line of the lattice by looking up its runs, each a gap and then a wall."""
    for lines, start, run in (
        (lattice.planes.each_row(lattice.across), "M0 {}", "m{} 0h{}"),
        (lattice.planes.each_column(lattice.down), "M{} 0", "m0 {}v{}"),
    ):
        command = _run_commands(run).__getitem__
        for number, line in enumerate(lines):
            runs = line.rstrip(b"\0").replace(b"\1\0", b"\1 \0").split()
            if runs:
                yield start.format(number) + "".join(map(command, runs))
    yield from _outlines(lattice.lone_posts())


def _run_commands(template: str) -> Memo[bytes, str]:
    return Memo(lambda run: template.format(run.count(0), run.count(1)))


def _shortened(lines: Lines) -> Iterator[Polyline]:
    for path in lines.paths:
        for start in range(0, len(path) - 1, _PATH_POINTS):
            yield path[start : start + _PATH_POINTS + 1]


def _outlines(polylines: Iterable[Polyline]) -> Iterator[str]:
    """Write polylines in whole thousandths of a cell, so that relative moves don't drift."""
    length = Memo[int, str](lambda thousandths: _number(thousandths / 1000))

    def command(move: tuple[int, int]) -> str:
        x, y = length[move[0]], length[move[1]]
        return f"h{x}" if not move[1] else f"v{y}" if not move[0] else f"l{x} {y}"

    commands = Memo(command)
    for polyline in polylines:
        points = [(round(x * 1000), round(y * 1000)) for x, y in polyline]
        moves = [commands[x - last_x, y - last_y] for (last_x, last_y), (x, y) in pairwise(points)]
        yield "".join(chain([f"M{length[points[0][0]]} {length[points[0][1]]}"], moves))


def _joined(parts: Iterable[str]) -> Iterator[str]:
    batch, length = [], 0
    for part in parts:
        batch.append(part)
        length += len(part)
        if length > _PATH_LENGTH:
            yield "".join(batch)
            batch, length = [], 0
    if batch:
        yield "".join(batch)


renderer = BuiltIn(
    draw,
    suffixes=(".svg",),
    grids=KINDS,
    description="A vector picture",
    check=prepare,
    is_picture=True,
)

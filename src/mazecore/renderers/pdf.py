"""One vector page, through ReportLab. It draws the public scene, as a plugin would."""

import io
from typing import Unpack

from ..base.files import PathLike
from ..base.limits import MAX_SCENE_CELLS
from ..drawing import Fill, PictureOptions, Scene, Text
from ..drawing.style import check_drawn_cells, settle_style
from ..errors import InvalidArgumentError
from ..grids.geometry import Geometry, Point
from ..grids.kinds import KINDS
from ..maze import Maze
from ..painters.paper import parse_paper
from ..painters.pdf_fonts import pdf_font
from ..painters.pdf_writer import PdfWriter
from ..solution import Solution
from .renderer import BuiltIn

_WIDE = 1.1  # A picture this much wider than high turns the page.


def draw(
    maze: Maze,
    *,
    solution: Solution | None = None,
    page: str = "a4",
    font: PathLike | None = None,
    **options: Unpack[PictureOptions],
) -> bytes:
    scene = Scene(maze, solution=solution, **options)
    width, height = scene.width, scene.height
    paper, scale = _fit((width, height), page, options)
    texts = [shape for shape in scene.shapes if isinstance(shape, Text)]
    face = pdf_font(font, " ".join(shape.text for shape in texts))
    title = "".join(shape.text for shape in texts if shape.role == "title")
    ground = Fill([[(0, 0), (width, 0), (width, height), (0, height)]], scene.background, "cell")
    corner = (paper[0] - width * scale) / 2, (paper[1] - height * scale) / 2
    stream = io.BytesIO()
    pdf = PdfWriter(stream, paper, title)
    pdf.shapes([ground, *scene.shapes], corner, scale, face)
    pdf.close()
    return stream.getvalue()


def _fit(size: Point, page: str, options: PictureOptions) -> tuple[Point, float]:
    """Return the paper, and the points on it to each pixel of the scene."""
    (width, height), sheet = size, parse_paper(page)
    if width > _WIDE * height:
        sheet = sheet.for_wide_picture()
    paper = sheet.width, sheet.height
    scale = min((paper[0] - 2 * sheet.margin) / width, (paper[1] - 2 * sheet.margin) / height)
    if (cell := options.get("cell_size")) is None:
        return paper, scale
    if scale < 1:
        raise InvalidArgumentError(
            f"at cell_size {cell:g} points the maze overflows the page; "
            "leave cell_size out to fit it"
        )
    return paper, 1


def check(
    geometry: Geometry,
    page: str = "a4",
    font: PathLike | None = None,
    **options: Unpack[PictureOptions],
) -> None:
    style = settle_style(geometry, options)
    check_drawn_cells(geometry, style, MAX_SCENE_CELLS)
    _fit(style.size, page, options)
    pdf_font(font, style.letters)


renderer = BuiltIn(
    draw,
    suffixes=(".pdf",),
    grids=KINDS,
    description="One vector page (needs the extra pdf)",
    check=check,
    is_picture=True,
    is_binary=True,
)

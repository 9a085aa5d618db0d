"""One vector page, through ReportLab."""

import io
from typing import Unpack

from ..base.files import PathLike
from ..drawing.options import PictureOptions
from ..drawing.scene import scene
from ..drawing.shapes import Fill
from ..drawing.sizes import Medium
from ..drawing.style import Style, settle_style
from ..errors import InvalidArgumentError
from ..grids.geometry import Geometry, Point
from ..grids.kinds import KINDS
from ..maze import Maze, plan_of
from ..painters.pdf_writer import PRINT_MARGIN, PdfWriter, page_size, pdf_font
from ..solution import Solution, path_of
from .renderer import BuiltIn


def prepare(
    geometry: Geometry,
    page: str = "a4",
    font: PathLike | None = None,
    **options: Unpack[PictureOptions],
) -> tuple[Style, Point, float, str]:
    """Return the style, the paper, the scale that fits the one to the other, and the font."""
    style = settle_style(geometry, options, Medium("pt"))
    width, height = style.size
    paper = page_size(page)[:: -1 if width > 1.1 * height else 1]
    scale = min((paper[0] - 2 * PRINT_MARGIN) / width, (paper[1] - 2 * PRINT_MARGIN) / height)
    if options.get("cell_size") is not None:
        if scale < 1:
            raise InvalidArgumentError(
                f"at cell_size {style.cell:g} points the maze overflows the page; "
                "leave cell_size out to fit it"
            )
        scale = 1
    return style, (paper[0], paper[1]), scale, pdf_font(font, style.title)


def draw(
    maze: Maze,
    *,
    solution: Solution | None = None,
    page: str = "a4",
    font: PathLike | None = None,
    **options: Unpack[PictureOptions],
) -> bytes:
    plan = plan_of(maze)
    style, paper, scale, face = prepare(plan.geometry, page, font, **options)
    width, height = style.size

    def on_paper(x: float, y: float) -> Point:
        return paper[0] / 2 + (x - width / 2) * scale, paper[1] / 2 + (y - height / 2) * scale

    stream = io.BytesIO()
    pdf = PdfWriter(stream, paper, style.title)
    ground = [on_paper(0, 0), on_paper(width, 0), on_paper(width, height), on_paper(0, height)]
    pdf.shapes([Fill([ground], style.colors.background)])
    shapes = scene(plan, style, path_of(solution, maze))
    pdf.shapes(shapes, on_paper(*style.origin), style.cell * scale)
    if style.title:
        at, size = on_paper(*style.title_center), style.title_size * scale
        pdf.text(style.title, at, size, style.text_color, room=width * scale, font=face)
    pdf.close()
    return stream.getvalue()


renderer = BuiltIn(
    draw,
    suffixes=(".pdf",),
    grids=KINDS,
    description="One vector page (needs the extra pdf)",
    check=prepare,
    is_picture=True,
    is_binary=True,
)

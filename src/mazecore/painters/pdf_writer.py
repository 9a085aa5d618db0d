"""Scenes and text on PDF pages, through ReportLab."""

import hashlib
import io
import unicodedata
from collections.abc import Sequence
from typing import Any, BinaryIO

from ..base.checks import one_of
from ..base.extras import MissingRendererExtraError, require
from ..base.files import PathLike, read_file
from ..base.fonts import check_drawable, not_a_font
from ..drawing.colors import Color
from ..drawing.shapes import Dot, Fill, Lines, Patches, Polyline, Shape, WallPlanes
from ..errors import InvalidArgumentError
from ..grids.geometry import Point

PAGES = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}
PRINT_MARGIN = 42.0  # Points: 15 mm, which home printers can all reach.


def page_size(page: object) -> Point:
    return PAGES[one_of(PAGES, "page", page.lower() if isinstance(page, str) else page)]


def pdf_font(font: PathLike | None, title: str = "") -> str:
    """Register a font that can draw a title, and return its name. The default is Vera."""
    require("reportlab", "pdf", MissingRendererExtraError)
    from reportlab.pdfbase import pdfmetrics, ttfonts

    data = None if font is None else read_file(font)
    name = f"mazecore-{hashlib.sha256(data or b'').hexdigest()[:16]}"
    try:
        face: Any = ttfonts.TTFont(name, "Vera.ttf" if data is None else io.BytesIO(data))
    except Exception as error:  # A damaged font fails in many ways.
        raise not_a_font(font, error) from None
    check_drawable(title, lambda char: bool(face.face.charToGlyph.get(ord(char))))
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in title):
        raise InvalidArgumentError("a right-to-left title would print backwards in PDF; use SVG")
    pdfmetrics.registerFont(face)
    return name


class PdfWriter:
    """A PDF being written. Lengths are in points, with y down as in scenes."""

    def __init__(self, stream: BinaryIO, size: Point, title: str) -> None:
        self._font = pdf_font(None)
        self._height = size[1]
        canvas = require("reportlab.pdfgen.canvas", "pdf")
        # `invariant` leaves out the date, so the same input gives the same bytes.
        self._canvas = canvas.Canvas(stream, size, invariant=1, initialFontName=self._font)
        self._canvas.setTitle(title or "Maze")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("mazecore")

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        color: Color,
        *,
        align: float = 0.5,
        room: float = float("inf"),
        font: str | None = None,
    ) -> None:
        """Write a line, shrunk to fit `room`. `align` is the share of it left of `at`."""
        canvas, font = self._canvas, font or self._font
        width = canvas.stringWidth(text, font, size)
        shrink = min(1, room / max(1, width))
        canvas.setFont(font, size * shrink)
        canvas.setFillColorRGB(*(part / 255 for part in color))
        baseline = at[1] + 0.35 * size * shrink
        canvas.drawString(at[0] - align * width * shrink, self._height - baseline, text)

    def shapes(self, shapes: Sequence[Shape], origin: Point = (0, 0), scale: float = 1) -> None:
        self._canvas.saveState()
        self._canvas.transform(scale, 0, 0, -scale, origin[0], self._height - origin[1])
        for shape in shapes:
            self._shape(shape)
        self._canvas.restoreState()

    def end_page(self) -> None:
        self._canvas.showPage()

    def close(self) -> None:
        self._canvas.save()

    def _shape(self, shape: Shape) -> None:
        canvas = self._canvas
        if isinstance(shape, Patches):
            for fill in shape.fills():
                self._shape(fill)
        elif isinstance(shape, WallPlanes):
            self._shape(shape.lines())
        elif isinstance(shape, Lines):
            canvas.setStrokeColorRGB(*(part / 255 for part in shape.color))
            canvas.setLineWidth(shape.width)
            canvas.setLineCap(2 if shape.is_square else 1)
            canvas.setLineJoin(0 if shape.is_square else 1)
            canvas.drawPath(self._path(shape.paths), stroke=1, fill=0)
        else:
            canvas.setFillColorRGB(*(part / 255 for part in shape.color))
            if isinstance(shape, Dot):
                canvas.circle(*shape.center, shape.radius, stroke=0, fill=1)
            elif isinstance(shape, Fill):
                canvas.drawPath(self._path(shape.polygons), stroke=0, fill=1)

    def _path(self, polylines: Sequence[Polyline]) -> Any:
        path = self._canvas.beginPath()
        for first, *rest in polylines:
            path.moveTo(*first)
            for point in rest:
                path.lineTo(*point)
        return path

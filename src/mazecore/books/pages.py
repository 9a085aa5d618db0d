"""The layout of a page: its margins, the lines at its top and bottom, and the puzzles' places."""

from ..drawing.colors import WHITE
from ..drawing.shapes import Fill
from ..errors import InvalidArgumentError
from ..painters.pdf_writer import PdfWriter
from .boxes import Box
from .design import LAYOUTS, Design

# In points.
_TITLE, _LONE_TITLE, _HEADER, _PAGE_NUMBER = 15, 30, 12, 9
_BELOW_HEADER, _BELOW_TITLE, _FOOT, _BETWEEN_PLACES = 14, 8, 20, 20
_LEAST_PLACE = 90


class Page:
    """One page of puzzles or of answers."""

    def __init__(self, design: Design, number: int, *, is_key: bool = False) -> None:
        self._design, self._number = design, number
        paper, set_text = design.paper, design.typesetter.set
        spine = {"left" if number % 2 else "right": design.gutter}
        self._body = body = (
            Box(0, 0, paper.width, paper.height).padded(-paper.margin).inset(**spine)
        )
        self._header = set_text("" if is_key else design.header, _HEADER, body.width)
        # With no heading beneath it, as on a card, the title is the heading.
        title_size = _TITLE if is_key or design.words["Maze"] else _LONE_TITLE
        self._title = set_text(design.title, title_size, body.width, bold=True)
        self._title_top = self._header.height + _BELOW_HEADER if self._header.lines else 0

    def places(self, count: int) -> list[Box]:
        """Return the places of so many puzzles, in reading order."""
        top = self._title_top + (self._title.height + _BELOW_TITLE if self._title.lines else 0)
        area, (across, down) = self._body.inset(top=top, bottom=_FOOT), LAYOUTS[count]
        wide = (area.width + _BETWEEN_PLACES) / across
        tall = (area.height + _BETWEEN_PLACES) / down
        first = Box(0, 0, wide - _BETWEEN_PLACES, tall - _BETWEEN_PLACES)
        if min(first.width, first.height) < _LEAST_PLACE:
            return []
        return [
            first.mapped(1, complex(area.left + col * wide, area.top + row * tall))
            for row in range(down)
            for col in range(across)
        ]

    def begin(self, pdf: PdfWriter) -> None:
        design, body = self._design, self._body
        if design.ground != WHITE:
            width, height = design.paper.width, design.paper.height
            sheet = (0, 0), (width, 0), (width, height), (0, height)
            pdf.shapes([Fill([sheet], design.ground, "cell")])
        self._header.write(pdf, body, design.ink, align=0)
        self._title.write(pdf, body.inset(top=self._title_top), design.ink)

    def end(self, pdf: PdfWriter, *, is_numbered: bool) -> None:
        design, body = self._design, self._body
        if is_numbered:
            number = design.typesetter.set(str(self._number), _PAGE_NUMBER, body.width)
            number.write(pdf, body.inset(top=body.height - number.height), design.ink)
        pdf.end_page()


def first_place(design: Design) -> Box:
    """Return where the first puzzle goes, or refuse a page that has no room for it."""
    if places := Page(design, 1).places(design.per_page):
        return places[0]
    raise InvalidArgumentError(
        f"the page has too little room for {design.per_page} to a page; "
        "use a larger page, a narrower gutter, or fewer puzzles to a page"
    )

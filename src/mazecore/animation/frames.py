"""Frames of an animation as Pillow images, each painted over the last."""

from collections import defaultdict
from collections.abc import Iterable

from PIL import Image, ImageDraw

from ..base.files import PathLike
from ..base.fonts import pillow_font
from ..drawing.colors import Color, mix
from ..drawing.style import Style
from ..grids.geometry import Point
from ..model.plan import Plan
from ..painters.pen import Pen
from ..painters.raster import pixel_size, write
from ..steps import ARRIVE
from .parts import Parts
from .stage import CAPTIONS, FLOOR, LIT, ROCK, STACKED, Stage

_ZOOM = 2
_PANEL_WIDTH, _PANEL_HEIGHT, _LINE_HEIGHT, _MOST_ENTRIES = 170, 200, 22, 12


def frame_size(style: Style) -> tuple[int, int]:
    width, height = pixel_size(style)
    return width + _PANEL_WIDTH, max(height, _PANEL_HEIGHT)


class FramePainter:
    """Paints a stage, and only what changed since the last frame."""

    def __init__(self, plan: Plan, style: Style, font: PathLike | None) -> None:
        self._plan, self._style, self.parts = plan, style, Parts(plan, style)
        self._is_square = plan.geometry.is_lattice
        self._size = width, height = pixel_size(style)
        large = width * _ZOOM, height * _ZOOM
        self._floor = Image.new("RGB", large, self.parts.background[:3])
        self._walls, self._route = Image.new("1", large), Image.new("1", large)
        self._paper = Image.new("RGB", frame_size(style), self.parts.background[:3])
        self._fonts = [pillow_font(None, size) for size in (17, 14)]
        self._routed = 0
        self._dot_cells: tuple[int, ...] = ()
        self._standing = [False] * len(self.parts.walls)
        self._walls_of: dict[int, list[int]] = defaultdict(list)
        self._walls_at: dict[Point, list[int]] = defaultdict(list)
        for number, (cell, _, points) in enumerate(self.parts.walls):
            self._walls_of[cell].append(number)
            for end in (points[0], points[-1]):
                self._walls_at[end].append(number)
        if self.parts.is_solid:
            right, bottom = plan.geometry.extent
            block = [(0, 0), (right, 0), (right, bottom), (0, bottom)]
            self._pen(self._floor).polygon(block, self.parts.wall_color[:3])
        if style.title:
            write(self._paper, self.parts.picture.title(), style, font, self.parts.text_color[:3])

    def colors(self) -> list[Color]:
        """Return the colours in use, with the blends that smoothed edges and letters make."""
        parts = self.parts
        inks = [parts.wall_color, parts.dot_color, parts.text_color, self._style.colors.goal]
        blends = [
            mix(ground, ink, n / 4) for ink in inks for ground in parts.tints for n in (1, 2, 3)
        ]
        return list(dict.fromkeys([*parts.tints, *inks, *blends, *sorted({*parts.heat.values()})]))

    def frame(self, stage: Stage) -> Image.Image:
        """Bring the picture up to date and return it. It is reused for the next frame."""
        self._paint_cells(stage)
        touched = [*stage.changed, *self._dot_cells, *(stage.dot or ())]
        if len(stage.route) > self._routed:
            cells = stage.route[max(0, self._routed - 1) :]
            width = self._style.route / self._style.cell
            self._pen(self._route).line(
                self.parts.picture.route(cells[::-1]).paths[0], width, self._is_square, 1
            )
            touched += cells
            self._routed = len(stage.route)
        if touched:
            self._compose(stage, touched)
        self._paint_panel(stage)
        stage.changed.clear()
        self._dot_cells = stage.dot or ()
        return self._paper

    def _pen(self, image: Image.Image, left: int = 0, top: int = 0) -> Pen:
        x, y = self._style.origin
        return Pen(image, self._style.cell * _ZOOM, ((x - left) * _ZOOM, (y - top) * _ZOOM))

    def _paint_cells(self, stage: Stage) -> None:
        parts, floor, pen = self.parts, self._pen(self._floor), self._pen(self._walls)
        width = self._style.wall / self._style.cell
        redraw: list[int] = []
        for cell in sorted(stage.changed):
            color = parts.tints[stage.tints[cell]]
            if stage.is_carved and stage.tints[cell] == FLOOR:
                color = parts.heat.get(cell, color)
            if self._is_square:
                floor.line([self._plan.geometry.center(cell)] * 2, 1, True, color[:3])
            else:
                floor.polygon(parts.floors[cell], color[:3])
            for number in self._walls_of[cell]:
                _, side, points = parts.walls[number]
                stands = not stage.open_sides[cell] >> side & 1
                if stands != self._standing[number]:
                    self._standing[number] = stands
                    # Rubbing a wall out also nicks those that meet it.
                    pen.line(points, width, self._is_square, 0)
                    redraw += self._walls_at[points[0]] + self._walls_at[points[-1]]
        for number in set(redraw):
            if self._standing[number]:
                pen.line(parts.walls[number].points, width, self._is_square, 1)

    def _compose(self, stage: Stage, cells: Iterable[int]) -> None:
        """Lay walls, route, marks and dot over the floor, in the box around some cells."""
        parts, style, geometry = self.parts, self._style, self._plan.geometry
        xs, ys = zip(
            *Pen(self._paper, style.cell, style.origin).place(map(geometry.center, cells)),
            strict=True,
        )
        reach, below_title = 1.5 * style.cell, 2 * style.title_size
        left, top = int(max(0, min(xs) - reach)), int(max(below_title, min(ys) - reach))
        right, bottom = (
            min(self._size[0], int(max(xs) + reach)),
            min(self._size[1], int(max(ys) + reach)),
        )
        box = (left * _ZOOM, top * _ZOOM, right * _ZOOM, bottom * _ZOOM)
        patch = self._floor.crop(box)
        patch.paste(parts.wall_color[:3], mask=self._walls.crop(box))
        patch.paste(parts.dot_color[:3], mask=self._route.crop(box))
        pen = self._pen(patch, left, top)
        if stage.is_carved:
            pen.shape(parts.marks, parts.marks.color[:3])
        if stage.dot:
            (x, y), (other_x, other_y) = map(geometry.center, stage.dot)
            middle = (x + other_x) / 2, (y + other_y) / 2
            pen.dot(middle, parts.picture.start_mark().radius, parts.dot_color[:3])
        self._paper.paste(patch.reduce(_ZOOM), (left, top))

    def _paint_panel(self, stage: Stage) -> None:
        parts, draw = self.parts, ImageDraw.Draw(self._paper)
        draw.rectangle((self._size[0], 0, *self._paper.size), parts.background[:3])
        left, top, (large, small) = self._size[0] + 12, 14, self._fonts
        color = parts.dot_color if stage.caption == CAPTIONS[ARRIVE] else parts.text_color
        draw.text((left, top), stage.caption, color[:3], large)
        if not stage.has_stack:
            return
        depth, *entries = stage.panel(min(_MOST_ENTRIES, (self._paper.height - 80) // _LINE_HEIGHT))
        draw.text((left, top + 30), depth, parts.text_color[:3], small)
        for row, entry in enumerate(entries):
            y = top + 54 + row * _LINE_HEIGHT
            box = (left, y, left + 110, y + _LINE_HEIGHT - 3)
            tint = LIT if row < stage.lit else ROCK if row else STACKED
            draw.rectangle(box, parts.tints[tint][:3])
            draw.text((left + 55, y + 10), entry, parts.text_color[:3], small, anchor="mm")

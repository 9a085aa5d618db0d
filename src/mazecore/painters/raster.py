"""Scenes as Pillow images."""

from collections.abc import Sequence
from math import ceil, floor

from PIL import Image, ImageDraw

from ..base.files import PathLike
from ..base.fonts import pillow_font
from ..base.limits import MAX_PIXELS_COLOR
from ..drawing.colors import CLEAR, Color
from ..drawing.shapes import Dot, Fill, Lines, Patches, Shape, WallPlanes
from ..drawing.style import Style
from ..errors import InvalidArgumentError
from .pen import Pen

# Past this, a square maze keeps to a palette, and its marks and title lose their smoothing.
_SMOOTH_PIXELS = 8_000_000
_OPAQUE = [0] + [255] * 255


def pixel_size(style: Style) -> tuple[int, int]:
    return ceil(style.size[0]), ceil(style.size[1])


def check_pixels(size: tuple[int, int], limit: int) -> None:
    if size[0] * size[1] > limit:
        raise InvalidArgumentError(
            f"a picture of {size[0]} x {size[1]} pixels is over the limit of {limit:,}; "
            "lower cell_size, or use svg"
        )


def can_use_palette(style: Style, is_square: bool) -> bool:
    """Tell whether nothing is slanted and no colour shows through another."""
    return is_square and style.colors.wall.alpha == style.colors.solution.alpha == 255


def paint(shapes: Sequence[Shape], style: Style, font: PathLike | None) -> Image.Image:
    width, height = pixel_size(style)
    is_square = isinstance(shapes[0], WallPlanes | Patches)
    has_curves = style.title or any(isinstance(shape, Dot | Fill) for shape in shapes)
    if can_use_palette(style, is_square) and (not has_curves or width * height > _SMOOTH_PIXELS):
        return _paint_palette(shapes, style, font)
    return _paint_color(shapes, style, font)


def _paint_palette(shapes: Sequence[Shape], style: Style, font: PathLike | None) -> Image.Image:
    """Use a byte a pixel. The first shape is the canvas, which spares a pass over it."""
    assert isinstance(shapes[0], WallPlanes | Patches)
    image, palette = _stretched(shapes[0], style), [style.colors.background, *_colors(shapes[0])]
    for shape in shapes[1:]:
        ink = len(palette)
        palette += _colors(shape)
        if isinstance(shape, WallPlanes | Patches):
            image.paste(ink, mask=_stretched(shape, style).point(_OPAQUE))
        else:
            Pen(image, style.cell, style.origin).shape(shape, ink)
    if style.title:
        draw_title(image, style, font, len(palette), smooth=False)
        palette.append(style.text_color)
    channels = 3 if style.colors.background.alpha == 255 else 4
    image.putpalette([part for color in palette for part in color[:channels]], "RGBA"[:channels])
    return image


def _paint_color(shapes: Sequence[Shape], style: Style, font: PathLike | None) -> Image.Image:
    image = Image.new("RGBA", pixel_size(style), style.colors.background)
    for shape in shapes:
        if isinstance(shape, WallPlanes | Patches):
            layer = _stretched(shape, style)
            layer.putpalette([part for color in (CLEAR, *_colors(shape)) for part in color], "RGBA")
            image.alpha_composite(layer.convert("RGBA"))
        elif isinstance(shape, Fill) and not shape.is_smooth:
            Pen(image, style.cell, style.origin).shape(shape, shape.color)
        else:
            _stamp(image, shape.color, *_coverage(shape, style))
    if style.title:
        letters = Image.new("L", (image.width, ceil(style.origin[1])))
        draw_title(letters, style, font, 255)
        _stamp(image, style.text_color, letters, (0, 0))
    return image.convert("RGB") if style.colors.background.alpha == 255 else image


def _colors(shape: Shape) -> Sequence[Color]:
    return shape.colors if isinstance(shape, Patches) else [shape.color]


def _stamp(image: Image.Image, color: Color, coverage: Image.Image, at: tuple[int, int]) -> None:
    layer = Image.new("RGBA", coverage.size, color)
    layer.putalpha(coverage.point([round(share * color.alpha / 255) for share in range(256)]))
    image.alpha_composite(layer, at)


def _coverage(shape: Lines | Fill | Dot, style: Style) -> tuple[Image.Image, tuple[int, int]]:
    """Return how much of each pixel a shape covers, found by drawing it larger."""
    width, height = pixel_size(style)
    zoom = 4 if width * height <= MAX_PIXELS_COLOR // 8 else 2
    if isinstance(shape, Lines) and shape.is_square:
        zoom = 1
    large = Image.new("L", (width * zoom, height * zoom))
    Pen(large, style.cell * zoom, (style.origin[0] * zoom, style.origin[1] * zoom)).shape(
        shape, 255
    )
    coverage = large.reduce(zoom)
    box = coverage.getbbox() or (0, 0, 1, 1)
    return coverage.crop(box), box[:2]


def draw_title(
    image: Image.Image,
    style: Style,
    font: PathLike | None,
    ink: int | tuple[int, ...],
    smooth: bool = True,
) -> None:
    length = pillow_font(font, style.title_size).getlength(style.title)
    size = style.title_size * min(1, 0.98 * style.size[0] / max(1, length))
    draw = ImageDraw.Draw(image)
    draw.fontmode = "L" if smooth else "1"
    draw.text(style.title_center, style.title, ink, pillow_font(font, size), anchor="mm")


def _stretched(shape: WallPlanes | Patches, style: Style) -> Image.Image:
    """Return a table of squares at full size, by repeating its columns and then its rows."""
    cell, wall = round(style.cell), round(style.wall)
    if isinstance(shape, WallPlanes):
        planes = shape.planes
        codes = bytes(planes.interleave(shape.posts, shape.across, shape.down, 0))
        across, down = (
            [wall, cell - wall] * count + [wall] for count in (planes.cols, planes.rows)
        )
        left, top = (round(start - wall / 2) for start in style.origin)
    else:
        codes = shape.codes
        across, down = [cell] * shape.cols, [cell] * (len(codes) // shape.cols)
        left, top = map(floor, style.origin)
    width, height = pixel_size(style)
    image = Image.frombytes("L", (len(across), len(down)), codes)
    flip = Image.Transpose.TRANSPOSE
    image = _repeat_rows(image.transpose(flip), across, left, width).transpose(flip)
    return _repeat_rows(image, down, top, height)


def _repeat_rows(image: Image.Image, repeats: list[int], before: int, total: int) -> Image.Image:
    data, width = image.tobytes(), image.width
    rows = [bytes(width)] * before
    for row, count in enumerate(repeats):
        rows += [data[row * width : (row + 1) * width]] * count
    rows += [bytes(width)] * (total - len(rows))
    return Image.frombuffer("L", (width, total), b"".join(rows), "raw", "L", 0, 1)

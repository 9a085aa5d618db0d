"""Drawing an SVG's plain shapes, and nothing that it refers to, as a picture of bounded size."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..base.extras import require
from ..base.limits import MAX_SVG_BYTES, MAX_SVG_DEPTH, MAX_SVG_ELEMENTS, MAX_SVG_PIXELS
from ..errors import MazeFormatError

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_START = re.compile(r"\s*+(?:(?:<\?[^>]*+>|<!--(?s:.*?)-->|<!DOCTYPE[^>]*+>)\s*+)*+<(?:\w+:)?svg\b")
_NAMESPACE = "http://www.w3.org/2000/svg"
# No element that can name a file, such as image, nor any that multiplies work, such as filter.
_GROUPS = {"svg", "g", "a", "switch", "defs", "symbol", "use", "style"}
_SHAPES = {"path", "line", "polyline", "polygon", "rect", "circle", "ellipse"}
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "mm": 96 / 25.4, "cm": 96 / 2.54}
_NUMBER = r"\d{1,9}(?:\.\d*)?(?:e[-+]?\d{1,2})?|\.\d+"
_SHARP_SIDE = 1500
"""A small drawing is enlarged to about this many pixels, so that no line is too thin to see."""


def is_svg(text: str) -> bool:
    return bool(_START.match(text.removeprefix("\ufeff")))


def svg_as_png(text: str) -> bytes:
    from xml.etree import ElementTree

    if len(text) > MAX_SVG_BYTES:
        raise MazeFormatError(f"the SVG is over the limit of {MAX_SVG_BYTES // 2**20} MiB")
    if text.count("<") - text.count("</") > MAX_SVG_ELEMENTS:
        raise MazeFormatError(f"the SVG is over the limit of {MAX_SVG_ELEMENTS:,} elements")
    if "<!ENTITY" in text:
        raise MazeFormatError("the SVG declares entities, which aren't read; save it as plain SVG")
    try:
        root = ElementTree.fromstring(text.removeprefix("\ufeff").lstrip())
    except (ElementTree.ParseError, ValueError) as error:
        raise MazeFormatError(f"the SVG is damaged: {error}") from None
    _keep_shapes(root, MAX_SVG_DEPTH)
    _check_copies(root)
    _set_size(root)
    root.set("xmlns", _NAMESPACE)
    resvg = require("resvg_py", "pictures")
    try:
        png = resvg.svg_to_bytes(
            svg_string=ElementTree.tostring(root, encoding="unicode"),
            skip_system_fonts=True,
            dpi=96,
            style_sheet="* { filter: none !important }",
            shape_rendering="crisp_edges",
        )
    except ValueError as error:
        raise MazeFormatError(f"the SVG can't be drawn: {error}") from None
    return bytes(png)


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _keep_shapes(element: Element, depth: int) -> None:
    if not depth:
        raise MazeFormatError(f"the SVG is over the limit of {MAX_SVG_DEPTH} nested groups")
    element.tag = _local(element.tag)
    element.attrib = {
        _local(name): value
        for name, value in element.items()
        if "}" not in name or _local(name) == "href"
    }
    element[:] = [child for child in element if _local(child.tag) in _GROUPS | _SHAPES]
    for child in element:
        _keep_shapes(child, depth - 1)


def _check_copies(root: Element) -> None:
    """Count what will be drawn. Each `use` copies a part, and copies of copies are unbounded."""
    elements = list(root.iter())
    sizes: dict[str, int] = {}
    for part in elements:
        if name := part.get("id"):
            size = MAX_SVG_ELEMENTS if any(True for _ in part.iter("use")) else len([*part.iter()])
            sizes[name] = max(size, sizes.get(name, 0))
    copies = (sizes.get(use.get("href", "").strip().lstrip("#"), 0) for use in root.iter("use"))
    if len(elements) + sum(copies) > MAX_SVG_ELEMENTS:
        raise MazeFormatError(
            f"the SVG is over the limit of {MAX_SVG_ELEMENTS:,} elements with its copies, "
            "or has a `use` within another"
        )


def _set_size(root: Element) -> None:
    """Give the picture a size in pixels: a whole multiple of its own, within the limit."""
    view = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    width, height = _length(root.get("width", "")), _length(root.get("height", ""))
    if len(view) == 4:
        width, height = (width, height) if width and height else view[2:]
    else:
        width, height = width or _SHARP_SIDE, height or _SHARP_SIDE
        root.set("viewBox", f"0 0 {width} {height}")
    if not width or not height or max(width, 1) * max(height, 1) > MAX_SVG_PIXELS:
        raise MazeFormatError(
            f"the SVG is {width:g} x {height:g} pixels; the limit is from 1 to {MAX_SVG_PIXELS:,}"
        )
    zoom = max(1, _SHARP_SIDE // max(width, height))
    root.set("width", str(max(1, round(width * zoom))))
    root.set("height", str(max(1, round(height * zoom))))


def _length(text: str) -> float:
    found = re.fullmatch(rf"\s*({_NUMBER})([a-z]*)\s*", text)
    return float(found[1]) * _PIXELS_IN.get(found[2], 0) if found else 0

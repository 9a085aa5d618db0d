"""An animated GIF, written a frame at a time because Pillow's save() holds them all."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Unpack

from PIL import GifImagePlugin, Image, ImageChops

from ..animation.frames import FramePainter, frame_size
from ..animation.recording import CARVED, check_animation, record, with_halfway_stops
from ..animation.stage import REST_SECONDS, Stage
from ..base.checks import between
from ..base.files import PathLike
from ..base.fonts import pillow_font
from ..base.limits import MAX_PIXELS_GIF
from ..drawing.options import PictureOptions
from ..drawing.sizes import Medium
from ..drawing.style import Style, settle_style
from ..errors import InvalidArgumentError
from ..grids.geometry import Geometry
from ..grids.kinds import KINDS
from ..maze import Maze, plan_of
from ..painters.raster import check_pixels
from ..solution import Solution
from ..steps import ARRIVE, Event
from .renderer import BuiltIn

_STEPS_A_SECOND, _LONGEST_MOTION, _HOLD_SECONDS = 12, 25, 2
_SHORTEST_FRAME = 0.02  # Browsers slow down anything faster.
_MERGED_FRAME, _MOST_MERGED_FRAMES, _MOST_FRAMES = 0.05, 500, 3000
_UNCHANGED = 255


def prepare(
    geometry: Geometry,
    show: str = "both",
    solver: str = "dfs",
    duration: float | None = None,
    font: PathLike | None = None,
    **options: Unpack[PictureOptions],
) -> Style:
    check_animation(geometry, show, solver)
    _seconds(duration)
    style = settle_style(geometry, options, Medium(whole_pixels=True, target=640))
    check_pixels(frame_size(style), MAX_PIXELS_GIF)
    if max(frame_size(style)) > 65_535:
        raise InvalidArgumentError("a GIF is at most 65,535 pixels a side; lower cell_size")
    pillow_font(font, 20, style.title)
    return style


def _seconds(duration: object) -> float | None:
    return None if duration is None else between(0.1, 600, "duration", duration)


def draw(
    maze: Maze,
    *,
    solution: Solution | None = None,
    show: str = "both",
    solver: str = "dfs",
    duration: float | None = None,
    font: PathLike | None = None,
    **options: Unpack[PictureOptions],
) -> bytes:
    """Play `solver`'s own search, whatever solution was given."""
    plan = plan_of(maze)
    style = prepare(plan.geometry, show, solver, duration, font, **options)
    painter, stage = FramePainter(plan, style, font), Stage(plan)
    palette = Image.new("P", (1, 1))
    colors = [part for color in painter.colors() for part in color[:3]]
    palette.putpalette(colors)
    chunks, last = [], None
    for events, hundredths in _frames(record(maze, show, solver), _seconds(duration), painter):
        for event in events:
            stage.play(event)
        frame = painter.frame(stage).quantize(palette=palette, dither=Image.Dither.NONE)
        if last is None:
            frame.putpalette(bytes(colors).ljust(3 * 256, b"\0"))
            chunks += GifImagePlugin.getheader(frame.copy(), info={"loop": 0})[0]
        chunks += _encode(frame, last, hundredths)
        last = frame
    return b"".join([*chunks, b";"])


def _encode(frame: Image.Image, last: Image.Image | None, hundredths: int) -> list[bytes]:
    """Write only what changed; the rest is transparent and shows the last frame."""
    timing = {"duration": 10 * hundredths, "disposal": 1}
    if last is None:
        return GifImagePlugin.getdata(frame, (0, 0), **timing)
    change = ImageChops.difference(frame, last)
    box = change.getbbox() or (0, 0, 1, 1)
    patch, change = frame.crop(box), change.crop(box)
    same = Image.frombytes("L", change.size, change.tobytes()).point([255] + [0] * 255)
    patch.paste(_UNCHANGED, mask=same)
    return GifImagePlugin.getdata(patch, box[:2], transparency=_UNCHANGED, **timing)


def _frames(
    events: list[Event], duration: float | None, painter: FramePainter
) -> Iterator[tuple[list[Event], int]]:
    """Yield the events of each frame, and how long it stays in hundredths of a second."""
    rest = REST_SECONDS if any(event[0] == ARRIVE for event in events) else 0
    if duration is None:
        hold, motion = float(_HOLD_SECONDS), min(_LONGEST_MOTION, len(events) / _STEPS_A_SECOND)
    else:
        hold = min(_HOLD_SECONDS, duration / 10)
        motion = max(duration - rest - hold, duration / 10)
    stops = with_halfway_stops(events) if painter.parts.has_block_passages else events
    room = min(_MOST_FRAMES, motion / _SHORTEST_FRAME)
    events = stops if len(stops) <= room else events
    count = len(events)
    if count > room:
        count = max(1, min(_MOST_MERGED_FRAMES, int(motion / _MERGED_FRAME)))
    ends = {len(events) * frame // count for frame in range(count + 1)}
    ends |= {at + 1 for at, event in enumerate(events) if event[0] in (CARVED, ARRIVE)}
    for start, end in pairwise(sorted(ends)):
        before, after = (round(100 * motion * at / len(events)) for at in (start, end))
        hundredths = max(2, after - before) + (round(100 * hold) if end == len(events) else 0)
        yield events[start:end], 100 * rest if events[end - 1][0] == ARRIVE else hundredths


renderer = BuiltIn(
    draw,
    suffixes=(".gif",),
    grids=KINDS,
    description="An animation of the stack at work",
    check=prepare,
    is_picture=True,
    is_binary=True,
)

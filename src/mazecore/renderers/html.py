"""A web page in one file, which replays recorded steps and lets the reader solve the maze."""

import html
import json
from collections.abc import Iterable
from importlib.resources import files
from string import Template
from typing import Unpack

from ..animation.contrast import is_dark, legible
from ..animation.pacing import CUT_SECONDS, REST_SECONDS, longest_detours, with_halfway_stops
from ..animation.parts import Parts
from ..animation.recording import check_animation, record
from ..animation.stage import CAPTIONS, OPENING_CAPTION, StageEvent
from ..drawing.marks import beyond
from ..drawing.options import PictureOptions
from ..drawing.sizes import Medium
from ..drawing.style import Style, settle_style
from ..drawing.titles import clean_title
from ..grids.geometry import Geometry, Point
from ..grids.kinds import KINDS
from ..maze import Maze, plan_of
from ..model.plan import Plan
from ..solution import Solution
from ..solvers.bfs import shortest_path
from ..steps import Step
from .renderer import BuiltIn

_SCRIPTS = ("stage.js", "painter.js", "walk.js", "player.js")


def prepare(
    geometry: Geometry,
    show: str = "both",
    solver: str = "dfs",
    steps: Iterable[Step] | None = None,
    **options: Unpack[PictureOptions],
) -> Style:
    check_animation(geometry, show, solver, steps)
    clean_title(options.get("title"))  # The page shows it, not the canvas.
    return settle_style(geometry, options | {"title": None}, Medium(target=900))


def draw(
    maze: Maze,
    *,
    solution: Solution | None = None,
    show: str = "both",
    solver: str = "dfs",
    steps: Iterable[Step] | None = None,
    **options: Unpack[PictureOptions],
) -> str:
    """Play `steps`, or else the carving and `solver`'s search. A solution sets the ends."""
    style = prepare(plan_of(maze).geometry, show, solver, steps, **options)
    plan, events = record(maze, show, solver, solution, steps)
    parts = Parts(plan, style)
    if parts.has_block_passages:
        events = with_halfway_stops(plan, events)
    data = _picture(plan, style, parts) | _maze(plan) | _timeline(events)

    def asset(name: str) -> str:
        return (files(__package__) / "web" / name).read_text(encoding="utf-8")

    return Template(asset("page.html")).substitute(
        title=html.escape(clean_title(options.get("title")) or "Maze"),
        background=parts.background.hex,
        scheme="dark" if is_dark(parts.background) else "light",
        text=legible(parts.text_color, parts.background).hex,
        accent=legible(parts.dot_color, parts.background).hex,
        style=asset("page.css"),
        data=json.dumps(data, separators=(",", ":")),
        script="".join(map(asset, _SCRIPTS)),
    )


def _flat(points: Iterable[Point]) -> list[float]:
    return [round(part, 3) if part % 1 else int(part) for point in points for part in point]


def _picture(plan: Plan, style: Style, parts: Parts) -> dict[str, object]:
    geometry = plan.geometry
    return {
        "size": style.size,
        "origin": style.origin,
        "scale": style.cell,
        "solid": geometry.extent if parts.is_solid else None,
        "hasBlocks": parts.has_block_passages,
        "square": geometry.is_lattice,
        "wallWidth": style.wall / style.cell,
        "lineWidth": style.route / style.cell,
        "radius": parts.picture.start_mark().radius,
        "wallColor": parts.wall_color.hex,
        "dotColor": parts.dot_color.hex,
        "goalColor": parts.marks.color.hex,
        "tints": [color.hex for color in parts.tints],
        "heat": {index: color.hex for index, color in parts.heat.items()},
        "floors": {index: _flat(floor) for index, floor in parts.floors.items()},
        "walls": [[cell, side, _flat(points)] for cell, side, points in parts.walls],
        "marks": list(map(_flat, parts.picture.goal_marks(plan.goals).polygons)),
        "ways": {
            f"{one} {other}": _flat(way)
            for pair in geometry.pairs(plan.links)
            for one, other in (pair, pair[::-1])
            if len(way := geometry.way(one, other)) > 1
        },
        "outside": [
            opening and [opening[0], _flat([beyond(geometry, opening, 0.4)])]
            for opening in (plan.entrance, plan.exit)
        ],
    }


def _maze(plan: Plan) -> dict[str, object]:
    geometry, every = plan.geometry, range(plan.geometry.size)
    return {
        "rowStarts": [geometry.row(row).start for row in range(geometry.rows)],
        "centers": _flat(map(geometry.center, every)),
        "offsets": list(map(geometry.offsets, every)),
        "openSides": list(plan.open_sides()),
        "start": plan.start,
        "goals": plan.goals,
        "hasRoute": shortest_path(plan) is not None,
    }


def _timeline(events: list[StageEvent]) -> dict[str, object]:
    kinds = list(dict.fromkeys(event[0] for event in events))
    return {
        "kinds": kinds,
        "events": [(kinds.index(event[0]), *event[1:]) for event in events],
        "captions": CAPTIONS | {"opening": OPENING_CAPTION},
        "rest": REST_SECONDS,
        "held": longest_detours(events),
        "hold": CUT_SECONDS,
    }


renderer = BuiltIn(
    draw,
    suffixes=(".html",),
    grids=KINDS,
    description="A web page to watch, step through and play",
    check=prepare,
    is_picture=True,
)

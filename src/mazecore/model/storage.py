"""The JSON format, both ways. docs/format.md describes it."""

import json
import string
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..base.checks import at_least, brief, instance, one_of
from ..base.limits import MAX_FILE_BYTES
from ..base.rng import SAFE_SEEDS, Seed
from ..errors import InvalidArgumentError, MazeFormatError
from ..grids.grid import KINDS, restore_grid
from ..grids.tiling import Tiling
from .plan import Gap, Plan, tile_plan

FORMAT, VERSION = "mazecore", 1

# A cell's character is its side bits as a digit; 64 stands for the dot outside a mask.
_DIGITS = (string.digits + string.ascii_lowercase + string.ascii_uppercase + "-_.").encode()
_TO_DIGITS = _DIGITS.ljust(256, b"?")
_TO_LINKS = bytes(_DIGITS.find(char) % 64 for char in range(256))
_TO_MASK = bytes(char != ord(".") for char in range(256))


class Stored(NamedTuple):
    """All that is kept of a maze."""

    plan: Plan
    seed: Seed | None
    algorithm: str | None


def dumps(stored: Stored, path: Sequence[int] = ()) -> str:
    """Return one line of JSON."""
    plan, seed, algorithm = stored
    tiling = plan.tiling

    def opening(gap: Gap | None) -> object:
        return gap and {"cell": tiling.cell(gap[0]), "side": tiling.side_names(gap[0])[gap[1]]}

    document = {
        "format": FORMAT,
        "version": VERSION,
        "grid": {"kind": tiling.kind, "rows": tiling.rows, "cols": tiling.cols},
        "seed": {"hex": f"{seed:x}"} if isinstance(seed, int) and abs(seed) >= SAFE_SEEDS else seed,
        "algorithm": algorithm,
        "start": tiling.cell(plan.start),
        "goals": list(map(tiling.cell, plan.goals)),
        "entrance": opening(plan.entrance),
        "exit": opening(plan.exit),
        "other_openings": [opening(gap) for gap in plan.other_gaps],
        "cells": _cell_rows(plan),
    }
    if path:
        document["solution"] = list(map(tiling.cell, path))
    text = json.dumps(document, separators=(",", ":")) + "\n"
    if len(text) > MAX_FILE_BYTES:
        raise InvalidArgumentError("the JSON would be too large to load; leave out the solution")
    return text


def _cell_rows(plan: Plan) -> list[str]:
    tiling, codes = plan.tiling, plan.links
    if tiling.mask:
        outside = tiling.mask.translate(bytes([64]) + bytes(255))
        codes = (int.from_bytes(codes) | int.from_bytes(outside)).to_bytes(tiling.size)
    digits = codes.translate(_TO_DIGITS).decode()
    return [digits[row.start : row.stop] for row in map(tiling.row, range(tiling.rows))]


def loads(text: str) -> Stored:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        several = error.msg == "Extra data"
        raise MazeFormatError(
            f"line {error.lineno}, column {error.colno}: the JSON is damaged ({error.msg})"
            + ("; for a .jsonl file, parse one line at a time" if several else "")
        ) from None
    except (RecursionError, ValueError):
        raise MazeFormatError("the JSON is nested too deeply, or holds a huge number") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise MazeFormatError(f'this JSON isn\'t a maze: it lacks "format": "{FORMAT}"')
    try:
        version = at_least(1, "version", document["version"])
        if version > VERSION:
            raise MazeFormatError(
                f"the maze is in format version {brief(version)}, but this mazecore reads up to "
                f"version {VERSION}; upgrade mazecore"
            )
        return _maze(document)
    except MazeFormatError:
        raise
    except KeyError as error:
        raise MazeFormatError(f"the JSON is damaged: the key {error} is missing") from None
    except (TypeError, ValueError) as error:
        raise MazeFormatError(f"the JSON is damaged: {error}") from None


def _maze(document: dict[str, Any]) -> Stored:
    tiling, links = _cells(instance(dict, "grid", document["grid"]), document["cells"])
    goals = tuple(
        tiling.locate(goal, "goal") for goal in instance(list, "goals", document["goals"])
    )
    if not goals or len(set(goals)) < len(goals):
        raise ValueError("goals must hold one or more different cells")
    start = tiling.locate(document["start"], "start")
    entrance, exit = (
        None if document[end] is None else _gap(tiling, document[end])
        for end in ("entrance", "exit")
    )
    others = instance(list, "other_openings", document["other_openings"])
    other_gaps = tuple(sorted(_gap(tiling, opening) for opening in others))
    plan = Plan(tiling, links, start, goals, entrance, exit, other_gaps)
    if tiling.kind == "tile" and plan != tile_plan(tiling, start, goals):
        raise ValueError("a tile maze's passages and openings must follow from its squares")
    if len(set(plan.gaps())) < len(plan.gaps()):
        raise ValueError("an opening is given twice")
    algorithm = document["algorithm"]
    if algorithm is not None:
        instance(str, "algorithm", algorithm)
    return Stored(plan, _seed(document["seed"]), algorithm)


def _cells(grid: dict[str, Any], lines: Any) -> tuple[Tiling, bytes]:
    kind = one_of(KINDS, "grid kind", grid["kind"])
    rows, cols = at_least(1, "rows", grid["rows"]), at_least(1, "cols", grid["cols"])
    tiling = restore_grid(kind, rows, cols, None)._tiling
    lengths = [len(instance(str, "a row", line)) for line in instance(list, "cells", lines)]
    fits = len(lengths) == rows and cols == tiling.cols
    if not fits or any(length != len(tiling.row(row)) for row, length in enumerate(lengths)):
        raise ValueError(f"cells doesn't fit a {kind} grid of {rows} x {cols}")
    digits = "".join(lines).encode("ascii", "replace")
    if digits.translate(None, _DIGITS[:-1] if kind == "circle" else _DIGITS):
        raise ValueError("cells holds a character that stands for no cell")
    if b"." in digits:
        tiling = restore_grid(kind, rows, cols, digits.translate(_TO_MASK))._tiling
    links = digits.translate(_TO_LINKS)
    if not tiling.are_mutual(links):
        raise ValueError("in cells, a passage is open from one side only")
    return tiling, links


def _gap(tiling: Tiling, opening: Any) -> Gap:
    index = tiling.locate(instance(dict, "an opening", opening)["cell"])
    side = tiling.locate_side(index, instance(str, "side", opening["side"]))
    if side not in tiling.outer_sides(index):
        raise ValueError(f"the opening at {tiling.cell(index)} isn't in the outer wall")
    return index, side


def _seed(value: Any) -> Seed | None:
    if isinstance(value, dict):
        return int(instance(str, "hex", value["hex"]), 16)
    if value is None or isinstance(value, str) or type(value) is int:
        return value
    raise TypeError(f"seed must be an int, a string or null, not {brief(value)}")

"""The note in our own PNG and SVG that tells which end is the start, as two openings can't."""

import re

from .plan import Plan, tile_plan

KEY = "data-mazecore-start"

_NOTE = re.compile(KEY.encode() + rb"\W{1,2}(\d{1,9},\d{1,9})")
_HEAD_BYTES = 4096


def start_note(plan: Plan) -> str:
    return "{},{}".format(*plan.geometry.cell(plan.start))


def as_noted(plan: Plan, file: bytes | str) -> Plan:
    """Let the ends that were found in a picture change places, if its note says so."""
    head = file[:_HEAD_BYTES]
    note = _NOTE.search(head.encode(errors="replace") if isinstance(head, str) else head)
    swapped = plan._replace(
        start=plan.goals[0], goals=(plan.start,), entrance=plan.exit, exit=plan.entrance
    )
    if not note or len(plan.goals) > 1 or note[1].decode() != start_note(swapped):
        return plan
    if not plan.geometry.has_thin_walls:
        return tile_plan(plan.geometry, swapped.start, swapped.goals)
    return plan if swapped.start == plan.start else swapped

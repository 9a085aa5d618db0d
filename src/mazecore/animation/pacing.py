"""Where an animation slows down, whichever view shows it."""

from heapq import nlargest

from ..model.plan import Plan
from .stage import BETWEEN, DETOUR, Stage, StageEvent

REST_SECONDS = 3
"""At the goal."""
CUT_SECONDS, MOST_HELD_CUTS = 1, 10


def longest_detours(events: list[StageEvent], most: int = MOST_HELD_CUTS) -> list[int]:
    """Return the positions of the detours to hold. A large maze has too many to hold them all."""
    detours = (at for at, event in enumerate(events) if event[0] == DETOUR)
    return nlargest(most, detours, key=lambda at: events[at][-1])


def with_halfway_stops(plan: Plan, events: list[StageEvent]) -> list[StageEvent]:
    """Let the dot also stop between cells, as it must where passages are squares."""
    stage = Stage(plan)
    stops: list[StageEvent] = []
    for event in events:
        before = stage.dot
        stage.play(event)
        if before and stage.dot and stage.dot[0] in plan.geometry.neighbors(before[0]):
            stops.append((BETWEEN, before[0], stage.dot[0]))
        stops.append(event)
    return stops

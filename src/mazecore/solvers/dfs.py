"""Depth-first search: the red dot."""

from ..model.plan import Plan
from ..stack import Stack
from ..steps import MOVE
from . import Search


def dfs(plan: Plan) -> Search:
    """Take the first passage to somewhere new, and retreat down the stack when there is none."""
    goals, seen = set(plan.goals), bytearray(plan.geometry.size)
    path = Stack([plan.start])
    while path:
        here = path.peek()
        seen[here] = True
        yield MOVE, here
        if here in goals:
            return list(path)[::-1]
        for there in plan.passages(here):
            if not seen[there]:
                path.push(there)
                break
        else:
            path.pop()
    return None

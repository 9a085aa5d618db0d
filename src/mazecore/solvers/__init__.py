"""Finding routes: a file for each algorithm.

A solver yields events and returns the path to a goal, or None when it finds none.
"""

from collections.abc import Generator, Sequence

from ..steps import Event

Search = Generator[Event, None, Sequence[int] | None]


def outcome(search: Search) -> Sequence[int] | None:
    """Run a search without its events, and return its path."""
    try:
        while True:
            next(search)
    except StopIteration as end:
        path: Sequence[int] | None = end.value
        return path

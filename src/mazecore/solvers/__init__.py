"""Finding routes: a file for each algorithm.

A solver yields events and returns the path to a goal, or None when it finds none.
"""

from collections.abc import Generator, Sequence

from ..steps import Event

Search = Generator[Event, None, Sequence[int] | None]

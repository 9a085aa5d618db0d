"""Tidying that is done even if the command must end where it stands."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

_owed: dict[object, Callable[[], object]] = {}


@contextmanager
def afterwards(tidy: Callable[[], object]) -> Iterator[None]:
    """Like `finally`, and `tidy_now` calls it too: at any moment, even in the middle of itself."""
    _owed[key := object()] = tidy
    try:
        yield
    finally:
        try:
            tidy()
        finally:
            del _owed[key]


def tidy_now() -> None:
    """Do all the tidying that is owed, innermost first. The work can't go on after this."""
    for tidy in reversed(_owed.copy().values()):
        with suppress(Exception):
            tidy()

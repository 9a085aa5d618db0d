"""Ending tidily when asked to: drafts are removed and the terminal is put right."""

import os
import signal
from _thread import start_new_thread
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from time import sleep

from ..base.tidying import tidy_now

_ENDING = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_SECONDS_TO_TIDY = 1


@contextmanager
def interruptible() -> Iterator[None]:
    with ExitStack() as stack:
        for number in _ENDING:
            if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
                stack.callback(signal.signal, number, signal.signal(number, _end))
        yield


def _end(number: int, _: object) -> None:
    # No exception would do: it starts at any line, so a finalizer or a bare `except` can swallow
    # it, an import can turn it into another, and it can leave a lock held.
    status = 128 + number
    try:
        for other in _ENDING:  # Not SIG_IGN, or Python complains of a signal that is on its way.
            signal.signal(other, lambda *_: None)
        with suppress(RuntimeError):  # No thread to spare.
            # Not `threading`, whose own locks the interrupted line may hold.
            start_new_thread(_end_regardless, (status,))
        tidy_now()
    finally:
        os._exit(status)


def _end_regardless(status: int) -> None:
    """A frozen terminal would block the last of the tidying for ever."""
    sleep(_SECONDS_TO_TIDY)
    os._exit(status)

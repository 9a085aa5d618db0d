"""Ending tidily when asked to: drafts are removed and the terminal is put right."""

import signal
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

_ENDING = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_SECONDS_TO_TIDY = 1


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, or another signal that asks the command to end."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


@contextmanager
def interruptible() -> Iterator[None]:
    deaf_until = 0.0

    def interrupt(number: int, _: object) -> None:
        nonlocal deaf_until
        # A second Ctrl-C must not cut short the tidying that the first began.
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + _SECONDS_TO_TIDY
            raise Interrupted(number)

    with ExitStack() as stack:
        for number in _ENDING:
            if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
                stack.callback(signal.signal, number, signal.signal(number, interrupt))
        yield

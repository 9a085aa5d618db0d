"""Talking to the user."""

import sys
from collections.abc import Iterable
from typing import Any


def tell(message: str) -> None:
    print(message, file=sys.stderr)


def progress_bar(items: Iterable[Any] | None, total: int) -> Any:
    """Return a bar that shows only on a terminal, and only once the work proves long."""
    from tqdm import tqdm

    return tqdm(items, total=total, unit="maze", disable=None, delay=0.5, leave=False)

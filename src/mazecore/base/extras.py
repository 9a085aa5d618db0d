"""Optional dependencies."""

from importlib import import_module
from typing import Any

from ..errors import MazeError, RendererError


class MissingExtraError(MazeError, ImportError):
    """An optional package isn't installed."""


class MissingRendererExtraError(MissingExtraError, RendererError):
    """An optional package that a renderer needs isn't installed."""


def require(package: str, extra: str, error: type[MissingExtraError] = MissingExtraError) -> Any:
    """Import a package, or say how to get it."""
    try:
        return import_module(package)
    except ImportError as cause:
        name = package.partition(".")[0]
        raise error(
            f"this needs {name}, from the extra mazecore[{extra}]: run `pip install {name}`"
        ) from cause

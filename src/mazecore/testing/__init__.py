"""Tools for the authors of renderers."""

from .conformance import check_renderer
from .strategies import mazes

__all__ = ["check_renderer", "mazes"]

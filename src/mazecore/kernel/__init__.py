"""The choice between the optional C kernel and its Python originals."""

import os
from importlib import import_module
from typing import Any


def _load() -> Any:
    if os.environ.get("MAZECORE_PURE", "") not in ("", "0"):
        return None
    try:
        return import_module("._twins", __package__)
    except ImportError:
        return None


compiled = _load()
"""The module built from the C files in this folder, or None."""

"""Users' titles."""

from __future__ import annotations

import unicodedata

from ..base.checks import instance
from ..base.limits import MAX_TITLE_LENGTH
from ..errors import InvalidArgumentError


def clean_title(title: object) -> str:
    """Return one line of text that any format can hold. None gives an empty one."""
    if title is None:
        return ""
    if len(text := instance(str, "title", title)) > MAX_TITLE_LENGTH:
        raise InvalidArgumentError(f"the title is over the limit of {MAX_TITLE_LENGTH} characters")
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    for char in text:
        if unicodedata.category(char) in ("Cc", "Cs") or char in "\ufffe\uffff":
            raise InvalidArgumentError(f"the title holds {char!a}, which isn't text; remove it")
    return text


def rough_width(title: str) -> float:
    """Estimate a title's width in font sizes, generously, for formats that choose no font."""
    wide = sum(unicodedata.east_asian_width(char) in "WF" or char in "MWmw@%" for char in title)
    capitals = sum(char.isupper() for char in title)
    return 0.6 * len(title) + 0.4 * wide + 0.15 * capitals

"""Renderers' options as the command line gives them: typed from their signatures."""

import argparse
import inspect
import re
from collections.abc import Callable

from ..errors import InvalidArgumentError
from ..renderers.renderer import Option

_TRUTHS = dict.fromkeys(("true", "yes", "on", "1"), True)
_TRUTHS |= dict.fromkeys(("false", "no", "off", "0"), False)
_READERS: dict[str, Callable[[str], object]] = {
    "bool": lambda text: _TRUTHS[text.lower()],
    "int": int,
    "float": float,
    "str": str,
}
_PYTHON_ONLY = re.compile(r"[\w.]*(Mapping\[(tuple|[\w.]*Any)|Iterable\[[\w.]*Step)")
_EXPECTED = {"bool": "true or false", "int": "a whole number", "float": "a number"}


def key_and_value(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals or not key:
        raise argparse.ArgumentTypeError(f"write KEY=VALUE, as in theme=dark, not {text!r}")
    return key.strip().replace("-", "_"), value


def type_names(option: Option) -> list[str]:
    """Return the types to try, from the annotation's text, which needn't be importable."""
    text = inspect.formatannotation(option.annotation)
    if _PYTHON_ONLY.match(text):
        return []
    outermost = re.sub(r"\b(?:tuple|list|dict|Sequence|Literal)\[[^]]*\]", "", text)
    words = set(re.findall(r"\w+", outermost)) & _READERS.keys() or {type(option.default).__name__}
    return [name for name in _READERS if name in words] or ["str"]


def typed(name: str, text: str, option: Option | None) -> object:
    names = type_names(option) if option else ["str"]
    if not names:
        raise InvalidArgumentError(f"the option {name} can be given only in Python")
    # Where both would do, 0 and 1 are numbers and not truths.
    for kind in sorted(names, key=lambda kind: kind == "bool" and text.isdigit()):
        try:
            return _READERS[kind](text)
        except (KeyError, ValueError):
            continue
    expected = " or ".join(_EXPECTED[kind] for kind in names)
    raise InvalidArgumentError(f"the option {name} takes {expected}, not {text!r}")


def describe_option(name: str, option: Option) -> str:
    default = "" if option.default is None else f" = {option.default}"
    if option.default is inspect.Parameter.empty:
        default = " (required)"
    return f"{name}: {'|'.join(type_names(option)) or 'in Python'}{default}"

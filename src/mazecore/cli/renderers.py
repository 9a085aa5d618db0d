"""`mazecore renderers`."""

import argparse
import textwrap

from ..renderers.registry import BUILT_IN, by_name, plugins
from ..renderers.renderer import own_options
from .options import describe_option

HELP = """\
list the output formats, plugins included, with their options

examples:
  mazecore renderers
  mazecore 20 30 -o maze.png -O cell_size=40 -O heatmap=true"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(args: argparse.Namespace) -> None:
    working, broken = plugins()
    for name, renderer, distribution in [*map(by_name, BUILT_IN), *working]:
        source = f"(from {distribution})" if distribution else ""
        print(f"{name:<6}", *filter(None, [*renderer.suffixes, "", renderer.description, source]))
        print(f"       grids: {', '.join(renderer.grids)}")
        options = [describe_option(*pair) for pair in own_options(renderer).items()]
        if options:
            # No-break spaces keep each option on one line.
            listed = "options: " + ", ".join(text.replace(" ", "\u00a0") for text in options)
            wrapped = textwrap.fill(listed, 100, initial_indent=" " * 7, subsequent_indent=" " * 16)
            print(wrapped.replace("\u00a0", " "))
    for name, error in broken.items():
        print(f"{name:<6} broken: {error}")

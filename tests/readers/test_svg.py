import pytest
from PIL import Image

import mazecore
from mazecore import MazeFormatError, parse

MAZE = mazecore.generate(4, 5, seed=2)
LINES = "".join(
    '<polyline points="{}"/>'.format(" ".join(f"{x},{y}" for x, y in wall)) for wall in MAZE.walls()
)
WALLS = f'<g fill="none" stroke="black" stroke-width="0.1" stroke-linecap="square">{LINES}</g>'


def svg(body, size='viewBox="-1 -1 7 6"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<?xml version="1.0"?>\n<!-- a maze -->\n<svg {spaces} {size}>{body}</svg>'


@pytest.mark.parametrize(
    "text",
    [
        svg(WALLS),
        svg(WALLS, 'width="70mm" height="60mm" viewBox="-1 -1 7 6"'),
        svg(WALLS, 'width="100%" height="100%" viewBox="-0.5, -0.5, 6, 5"'),
        svg(f'<g transform="translate(5 5) scale(20)">{WALLS}</g>', 'width="110" height="90"'),
        svg(f'<g transform="translate(5 5) scale(20)">{WALLS}</g>', ""),
        svg(f'<defs><g id="m">{WALLS}</g></defs><use xlink:href="#m"/>'),
        svg(f'<clipPath id="c"><circle r="9"/></clipPath><g clip-path="url(#c)">{WALLS}</g>'),
        svg(f'<g filter="blur(2)">{WALLS}</g><text y="2">Hello</text>'),
    ],
    ids=range(8),
)
def test_any_size_and_structure(text):
    assert parse(text) == MAZE


def test_a_file_that_an_svg_names_is_not_drawn(tmp_path):
    Image.new("L", (9, 9)).save(tmp_path / "black.png")
    (tmp_path / "black.svg").write_text(svg('<rect id="r" width="9" height="9"/>'))
    cover = f'<image href="{tmp_path}/black.png" width="3" height="3"/>'
    cover += f'<use href="{tmp_path}/black.svg#r"/>'
    cover += f'<filter id="f"><feImage href="{tmp_path}/black.png"/></filter>'
    cover += '<rect filter="url(#f)" fill="none" width="3" height="3"/>'
    assert parse(svg(WALLS + cover)) == MAZE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (svg(WALLS)[:-9], "SVG is damaged"),
        (svg(WALLS, 'width="99999" height="99999"'), "limit"),
        (svg("<g>" * 5000 + "</g>" * 5000), "limit of 16"),
        (svg("<g/>" * 200_001), "limit"),
        (svg(f'<g id="a">{"<g/>" * 999}</g>' + '<use href="#a"/>' * 999), "limit"),
        (svg('<g id="a"><use href="#a"/></g>'), "within another"),
        ('<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY a "b">]><svg>&a;</svg>', "XML"),
        (svg(""), "one shade"),
    ],
    ids=range(8),
)
def test_what_is_damaged_or_unbounded_is_refused(text, message):
    with pytest.raises(MazeFormatError, match=message):
        parse(text)

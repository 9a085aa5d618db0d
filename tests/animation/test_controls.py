"""The web page under a reader's fingers, and on a small screen."""

import io
from itertools import pairwise

import pytest
from PIL import Image
from playwright.sync_api import expect

import mazecore

from support import is_red, pixels_where, weave_with_a_way_under

MAZE = mazecore.generate(4, 5, seed=2)
ROUTE = mazecore.solve(MAZE)
KEYS = {(-1, 0): "ArrowUp", (0, 1): "ArrowRight", (1, 0): "ArrowDown", (0, -1): "ArrowLeft"}
ROUTE_KEYS = [KEYS[row - y, col - x] for (y, x), (row, col) in pairwise(ROUTE)]


def shot(page, selector="canvas"):
    return Image.open(io.BytesIO(page.locator(selector).screenshot())).convert("RGB")


def top(page):
    return page.locator("li").first.inner_text()


def test_in_corn_each_key_moves_the_dot_one_block(visit):
    page = visit(MAZE, theme="corn")
    page.click("#mode")

    def block():
        image = shot(page).resize((11, 9), Image.Resampling.NEAREST)
        ((x, y),) = pixels_where(image, is_red)
        return y, x

    back = KEYS[ROUTE[0][0] - ROUTE[1][0], ROUTE[0][1] - ROUTE[1][1]]
    for key in [ROUTE_KEYS[0], back, *(key for key in ROUTE_KEYS[:2] for _ in range(2))]:
        y, x = block()
        page.keyboard.press(key)
        row, col = block()
        assert KEYS.get((row - y, col - x)) == key
    assert (top(page), page.inner_text("#depth")) == (str(ROUTE[2]), "3")


def test_a_walk_survives_the_space_bar_and_a_look(visit):
    page = visit(MAZE)
    page.click("#mode")
    for key in (ROUTE_KEYS[0], " "):
        page.keyboard.press(key)
    assert (page.inner_text("#mode"), top(page)) == ("Watch", str(ROUTE[1]))
    for button in ("#mode", "#forward", "#mode"):
        page.click(button)
    assert top(page) == str(ROUTE[1])
    page.click("#restart")
    assert top(page) == str(ROUTE[0])


@pytest.mark.parametrize("control", ["#speed", "#scrub", "#back"])
def test_the_keys_work_after_any_control_was_used(visit, control):
    page = visit(MAZE)
    page.click(control)
    position = int(page.input_value("#scrub"))
    page.keyboard.press("ArrowRight")
    assert int(page.input_value("#scrub")) == position + 1
    page.locator("#speed").evaluate("(slider) => slider.value = 0")
    page.keyboard.press(" ")
    assert page.inner_text("#play") == "Pause"


def test_a_control_reached_by_tab_has_its_own_keys(visit):
    page = visit(MAZE)
    for key in ["Tab"] * 6 + ["Home", *["ArrowRight"] * 4]:
        page.keyboard.press(key)
    assert (page.inner_text("#pace"), page.input_value("#scrub")) == ("2 steps/s", "0")
    page.focus("#mode")
    page.keyboard.press(" ")
    assert page.inner_text("#mode") == "Watch"


def test_only_the_main_button_moves_the_dot(visit):
    page = visit(MAZE, margin=0)
    page.click("#mode")
    box, (row, col) = page.locator("canvas").bounding_box(), ROUTE[1]
    spot = {"x": box["width"] * (col + 0.5) / 5, "y": box["height"] * (row + 0.5) / 4}
    for button, cell in (("right", ROUTE[0]), ("middle", ROUTE[0]), ("left", ROUTE[1])):
        page.click("canvas", button=button, position=spot)
        assert top(page) == str(cell)


@pytest.mark.parametrize("size", [(30, 10), (8, 40)])
def test_everything_fits_a_phone_either_way_up(visit, size):
    page = visit(mazecore.generate(*size, seed=1), title="A title of many lines " * 3)
    for width, height in [(375, 553), (320, 480), (667, 331), (568, 280)] * 2:
        page.set_viewport_size({"width": width, "height": height})
        for part in page.locator("canvas, #caption, button:visible, input:visible").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        for control in page.locator("button:visible, input:visible").all():
            assert min(control.bounding_box()[side] for side in ("width", "height")) >= 44
        if height == 280:
            page.click("#mode")
    flash = "(canvas) => getComputedStyle(canvas).webkitTapHighlightColor"
    assert page.locator("canvas").evaluate(flash) == "rgba(0, 0, 0, 0)"


@pytest.mark.parametrize("size", [5, 100])
def test_the_dot_and_a_goal_that_is_a_gap_are_easy_to_find(visit, size):
    page = visit(mazecore.generate(size, size, seed=1), show="solve")
    page.set_viewport_size({"width": 375, "height": 553})
    page.click("#mode")
    for is_mark in (lambda p: p[0] > 200 and p[2] < 120, lambda p: p[2] > 200 and p[0] < 120):
        rows = [y for _, y in pixels_where(shot(page), is_mark)]
        assert max(rows) - min(rows) >= 18


@pytest.mark.parametrize("options", [{"background": "black"}, {"wall_color": "white"}], ids=str)
def test_the_controls_show_on_any_background(visit, options):
    darkest, lightest = shot(visit(MAZE, **options), "#mode").convert("L").getextrema()
    assert lightest - darkest > 200


def test_the_player_is_told_when_there_is_no_route(visit):
    page = visit(mazecore.parse("######\n#S.#G#\n######"))
    page.click("#mode")
    page.keyboard.press("ArrowRight")
    assert (page.inner_text("#caption"), top(page)) == ("There is no route", "(1, 2)")


@pytest.mark.parametrize("by", ["keys", "touch"])
def test_the_reader_goes_through_a_tunnel_and_never_stops_in_it(visit, by):
    maze, _ = weave_with_a_way_under()
    page = visit(maze, margin=0, theme="corn" if by == "keys" else "default")
    page.click("#mode")
    box = page.locator("canvas").bounding_box()
    for (y, x), (row, col) in pairwise(mazecore.solve(maze)):
        length = abs(row - y) + abs(col - x)
        if by == "keys":
            page.keyboard.press(KEYS[(row - y) // length, (col - x) // length])
        else:
            across, down = (col + 0.5) / 5 * box["width"], (row + 0.5) / 5 * box["height"]
            page.touchscreen.tap(box["x"] + across, box["y"] + down)
        assert page.evaluate("walk.dot") == [5 * row + col] * 2
    assert page.inner_text("#caption") == "You Made It!"

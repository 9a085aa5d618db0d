import io
from itertools import pairwise

import pytest
from PIL import Image
from playwright.sync_api import expect

import mazecore
from mazecore import Grid
from mazecore.animation.recording import record
from mazecore.animation.stage import Stage
from mazecore.maze import plan_of

from support import picture

MAZE = mazecore.generate(4, 5, seed=2)


def panel(page):
    depth = f"Stack depth {page.inner_text('#depth')}"
    return [page.inner_text("#caption"), depth, *page.locator("#entries li").all_inner_texts()]


@pytest.mark.parametrize(
    ("algorithm", "solver"),
    [("backtracker", "dfs"), ("division", "bfs"), ("wilson", "wall-follower")],
)
def test_the_page_and_python_agree_after_every_step(visit, algorithm, solver):
    maze = mazecore.generate(4, 5, seed=2, algorithm=algorithm, loops=1)
    stage, expected = Stage(plan_of(maze)), []
    for event in record(maze, "both", solver).events:
        stage.play(event)
        lists = stage.open_sides, stage.tints, reversed(stage.stack), stage.route, stage.dot or ()
        expected.append([stage.caption, stage.has_stack, stage.lit, *map(list, lists)])
    shown = visit(maze, solver=solver).evaluate("""() => data.events.map(() => {
        byId("forward").click();
        const { caption, hasStack, lit, openSides, tints, stack, route, dot } = stage;
        const lists = [openSides, tints, stack, route, dot ?? []].map((list) => [...list]);
        return [caption, hasStack, lit, ...lists];
    })""")
    assert shown == expected


def test_stepping_and_scrubbing(visit):
    page, first = visit(MAZE), next(mazecore.generate_steps(4, 5, seed=2)).cell
    page.click("#forward")
    assert panel(page) == ["Carving", "Stack depth 1", str(first)]
    before = page.locator("canvas").screenshot()
    page.locator("#scrub").fill(page.get_attribute("#scrub", "max"))
    assert panel(page) == ["Home again", "Stack depth 0"]
    assert page.locator("canvas").screenshot() != before
    page.locator("#scrub").fill("2")
    page.click("#back")
    assert page.locator("canvas").screenshot() == before


def test_playing_rests_at_the_goal_and_can_be_paused(visit):
    page = visit(MAZE)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.click("#play")
    page.clock.run_for(1000)
    page.click("#play")
    page.clock.run_for(5000)
    assert 10 <= int(page.input_value("#scrub")) <= 13
    page.locator("#speed").fill("14")
    page.click("#play")
    page.clock.run_for(2900)
    assert panel(page)[0] == "You Made It!"
    page.clock.run_for(300)
    assert panel(page)[0] == "Home again"
    expect(page.locator("#play")).to_have_text("Play")


def test_the_reader_solves_it_by_keyboard_and_walls_hold(visit):
    page, solution = visit(MAZE), mazecore.solve(MAZE)
    keys = {"north": "ArrowUp", "east": "ArrowRight", "south": "s", "west": "a"}
    page.click("#mode")
    for cell, onward in pairwise(solution):
        sides = MAZE.grid.sides(cell)
        for side in (side for side in sides if sides[side] not in MAZE.passages(cell)):
            page.keyboard.press(keys[side])
        assert panel(page)[2] == str(cell)
        page.keyboard.press(next(keys[side] for side in sides if sides[side] == onward))
    assert panel(page)[:2] == ["You Made It!", f"Stack depth {len(solution)}"]


@pytest.mark.parametrize("grid", [Grid.hex(3, 3), Grid.triangle(3, 4), Grid.circle(7)], ids=repr)
def test_some_key_leads_along_every_passage(visit, grid):
    most = sum(len(grid.neighbors(cell)) for cell in grid.cells) // 2 - len(grid.cells) + 1
    page = visit(mazecore.generate(grid, seed=1, loops=most), show="solve")
    page.click("#mode")
    reached = page.evaluate("""() => {
        return data.offsets.map((_, cell) => new Set(Object.values(DIRECTIONS).map((direction) => {
            walk.dot = [cell, cell];
            return walk.placeToward(...direction)?.[1] ?? cell;
        }).concat(cell)).size - 1);
    }""")
    assert reached == [len(grid.neighbors(cell)) for cell in grid.cells]


@pytest.mark.parametrize("grid", [Grid.square(3, 4), Grid.triangle(2, 5), Grid.circle(3)], ids=repr)
def test_the_reader_solves_it_by_touch(visit, grid):
    maze = mazecore.generate(grid, seed=1)
    page = visit(maze, margin=0, cell_size=50, wall_width=2)
    page.click("#mode")
    box = page.locator("canvas").bounding_box()
    scale = box["width"] / page.evaluate("data.size[0]")
    for cell in mazecore.solve(maze)[1:]:
        x, y = (scale * (1 + 50 * part) for part in grid.center(cell))
        page.touchscreen.tap(box["x"] + x, box["y"] + y)
        assert panel(page)[2] == str(cell)
    assert panel(page)[0] == "You Made It!"


def test_a_title_stays_text_and_no_route_is_said(visit):
    title = "</title></script><img src=x onerror=oops()> $data 迷路"
    page = visit(mazecore.parse("######\n#S.#G#\n######"), title=title)
    assert page.title() == page.inner_text("h1") == title
    page.locator("#scrub").fill(page.get_attribute("#scrub", "max"))
    assert panel(page)[0] == "There is no route"


def test_the_heat_map_is_that_of_the_still_picture(visit):
    options = {"heatmap": True, "cell_size": 30, "wall_width": 2, "margin": 9}
    still = picture(MAZE, **options)
    shot = visit(MAZE, show="solve", **options).locator("canvas").screenshot()
    shown = Image.open(io.BytesIO(shot)).convert("RGBA").resize(still.size)
    for cell in MAZE.grid.cells:
        spot = tuple(2 + int(30 * part) for part in MAZE.grid.center(cell))
        assert shown.getpixel(spot) == pytest.approx(still.getpixel(spot), abs=3)


def test_a_cut_is_lit_in_the_panel_and_held(visit):
    page = visit(MAZE, show="solve")
    at, count = next(
        (at, e[2]) for at, e in enumerate(record(MAZE, "solve", "dfs").events) if e[0] == "cut"
    )
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.locator("#scrub").fill(str(at - 1))
    page.click("#play")
    page.clock.run_for(1000)
    assert panel(page)[0] == f"Cutting off {count}"
    grounds = page.locator("li").evaluate_all("all => all.map((li) => li.style.background)")
    assert grounds.count("rgba(160, 80, 255, 0.65)") == min(count, 12)
    page.clock.run_for(500)
    assert "Cutting" not in panel(page)[0]


def test_the_panel_is_hidden_where_there_is_no_stack(visit):
    page = visit(MAZE, show="solve", solver="bfs")
    page.click("#forward")
    expect(page.locator("#depth")).to_be_hidden()
    page.locator("#scrub").fill(str(int(page.get_attribute("#scrub", "max")) - 3))
    expect(page.locator("#depth")).to_be_visible()
    assert panel(page)[:2] == ["Going home", "Stack depth 2"]

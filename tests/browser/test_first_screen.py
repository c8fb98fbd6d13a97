"""What a visitor sees and can do while Python is still on its way."""

from contextlib import contextmanager
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from game.progress.game import Game
from game.rules.cascade import MODE
from game.rules.modes import MODE_NAMES
from game.rules.notation import Cell
from game.tools.bots import BOTS, play_out
from game.ui.look.sky_scores import score_for_sky
from tests.browser.guest import on_date
from tests.games import scored

_BOXES = """(root) => Object.fromEntries([...document.querySelectorAll(`${root} [data-id]`)].map(
  (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [element.dataset.id, [x, y, width, height]];
  }))"""
# Home's sky changes by the minute, so a real clock could move it between two pictures.
DAWN = on_date("2026-12-30T06:10")
PLAYED = play_out(Game.start(MODE, seed=1), BOTS["random"], 3)


@contextmanager
def before_python(visitor, url):
    """The runtime is held back for the length of the block, and then the game starts."""
    held = []
    visitor.page.route("**/*.wasm", lambda route: held.append(route))
    with visitor.page.expect_request("**/*.wasm"):
        visitor.page.goto(url, wait_until="commit")
    visitor.wait_for_mark("first-screen")
    yield visitor.page.locator("#first-screen")
    assert visitor.marks("playable") == 0
    held.pop().continue_()
    visitor.wait_for_mark("playable")
    visitor.page.unroute_all()


def picture(visitor):
    return np.asarray(Image.open(BytesIO(visitor.page.screenshot())).convert("RGB"), int)


def assert_nothing_jumps(visitor, url):
    with before_python(visitor, url):
        early, boxes = picture(visitor), visitor.page.evaluate(_BOXES, "#first-screen")
        expect(visitor.page.get_by_role("progressbar", name="Loading")).to_be_visible()
    expect(visitor.page.locator("#first-screen")).to_have_count(0)
    real = visitor.page.evaluate(_BOXES, "#mirror")
    assert boxes
    for key, box in boxes.items():
        assert real[key] == pytest.approx(box, abs=0.5), key
    # Pieces and figures come in, on a screen that is otherwise the same.
    is_same = abs(picture(visitor) - early).max(axis=2) <= 2
    is_outside = np.ones_like(is_same)
    for board in visitor.page.get_by_role("grid").all():
        x, y, width, height = map(round, board.bounding_box().values())
        is_outside[y : y + height, x : x + width] = False
        assert is_same[y : y + height, x - 4].mean() > 0.9, "the board's rim"
    assert is_same[is_outside].mean() > 2 / 3


@pytest.mark.parametrize("query", ["", *(f"?mode={mode}" for mode in MODE_NAMES)])
def test_a_link_s_own_screen_is_there_first_and_nothing_jumps(phone, site, query):
    assert_nothing_jumps(phone(script=DAWN, reduced_motion="reduce"), site + query)


@pytest.mark.parametrize(
    ("query", "width", "height"), [("", 844, 390), ("", 320, 568), ("?mode=drop", 1280, 800)]
)
def test_it_fits_any_window(phone, site, query, width, height):
    visitor = phone(
        script=DAWN, reduced_motion="reduce", viewport={"width": width, "height": height}
    )
    assert_nothing_jumps(visitor, site + query)


def test_a_daily_has_that_day_s_shape(phone, site):
    visitor = phone(script=on_date("2026-12-31T12:00"), reduced_motion="reduce")
    assert_nothing_jumps(visitor, f"{site}?mode=daily")
    assert "a8, hole" in visitor.cell_names()


def test_a_resumed_cascade_has_its_own_sky_first(phone, site):
    game = scored(score_for_sky(2) - 10)
    visitor, url = phone(game, reduced_motion="reduce"), f"{site}?mode=cascade"
    visitor.open(url)
    with visitor.until_settled():
        visitor.play(MODE.hint(game.state))
    assert_nothing_jumps(visitor, url)


def test_the_last_tap_on_a_button_is_kept_and_acted_on(phone, site):
    visitor = phone()
    with before_python(visitor, site):
        visitor.tap(visitor.button("Cascade"))
        visitor.tap(visitor.button("Drop"))
        expect(visitor.page.locator("#kept")).to_be_visible()
    expect(visitor.page.get_by_role("gridcell")).to_have_count(40)


def test_after_a_reload_a_tap_on_a_board_picks_up_the_piece_that_comes_there(phone, site):
    visitor, url = phone(), f"{site}?mode=cascade&seed=1"
    visitor.open(url)
    spot = visitor.centre(visitor.cell(Cell(2, 3)))
    with before_python(visitor, url):
        visitor.touch("Start", spot)
        visitor.touch("End")
    expect(visitor.cell(Cell(2, 3))).to_have_attribute("aria-selected", "true")


@pytest.mark.parametrize("ending", ["Cancel", "Move"])
def test_a_touch_that_is_cancelled_or_slides_off_is_no_tap(phone, site, ending):
    visitor = phone()
    with before_python(visitor, site):
        visitor.touch("Start", visitor.centre(visitor.button("Drop")))
        expect(visitor.page.locator("#kept")).to_be_visible()
        visitor.touch(ending, *[(200, 800)][: ending == "Move"])
        expect(visitor.page.locator("#kept")).to_have_count(0)
    visitor.let_time_pass(1)
    expect(visitor.button("Drop")).to_be_visible()


def test_a_finger_that_is_down_as_the_game_starts_taps_once(phone, site):
    visitor = phone()
    with before_python(visitor, f"{site}?mode=cascade") as screen:
        board = screen.locator("div").first.bounding_box()
        visitor.touch("Start", (board["x"] + 10, board["y"] + 10))
    visitor.touch("End")
    visitor.let_time_pass(0.2)
    expect(visitor.cell(Cell(0, 0))).to_have_attribute("aria-selected", "true")


def test_it_cannot_restart_a_game_that_it_does_not_show(phone, site):
    visitor, url = phone(PLAYED), f"{site}?mode=cascade"
    visitor.open(url)
    restart = visitor.centre(visitor.button("Restart"))
    with before_python(visitor, url):
        visitor.touch("Start", restart)
        visitor.touch("End")
    visitor.let_time_pass(0.2)
    assert visitor.saved_game("cascade") == PLAYED


def test_back_while_it_loads_takes_the_link_s_screen_away(phone, site):
    visitor, url = phone(), f"{site}?mode=cascade"
    visitor.open(url)
    with before_python(visitor, url):
        visitor.page.evaluate("history.back()")
        expect(visitor.button("Pause")).to_have_count(0)
    expect(visitor.button("Drop")).to_be_visible()


def test_a_returning_player_gets_their_own_buttons_and_no_figures(phone, site):
    visitor = phone(PLAYED, reduced_motion="reduce")
    # A save that an earlier release left does not say where the buttons will be.
    with before_python(visitor, site) as screen:
        expect(screen.get_by_role("button")).to_have_count(0)
    with visitor.until_settled():
        visitor.choose("Continue")
    with visitor.until_settled():
        visitor.play(MODE.hint(PLAYED.state))
    visitor.set_hidden(True)

    assert_nothing_jumps(visitor, site)
    with before_python(visitor, site) as screen:
        expect(screen.get_by_role("button", name="Continue")).to_be_visible()

    newcomer, url = phone(reduced_motion="reduce"), f"{site}?mode=cascade"
    with before_python(visitor, url), before_python(newcomer, url):
        above_the_bar = slice(0, 820)
        assert (picture(visitor) == picture(newcomer))[above_the_bar].all()


def test_without_its_recording_the_game_starts_as_usual(phone, site):
    visitor = phone()
    visitor.page.route("**/screen.*.bin", lambda route: route.abort())
    visitor.open(site)
    assert visitor.marks("first-screen") == 1
    visitor.choose("Drop")
    expect(visitor.page.get_by_role("gridcell")).to_have_count(40)

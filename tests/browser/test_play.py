"""Cascade on the built site, by real touches."""

import io

from PIL import Image
from playwright.sync_api import expect

from game.rules.cascade import MODE
from game.rules.notation import Cell
from game.ui.look.palette import GEMS
from tests.browser.guest import Guest
from tests.games import LONG_CHAIN, LONG_CHAIN_SEED, cell_names, played
from tests.keyboards import KEYS

START = played(0, LONG_CHAIN_SEED)
AFTER = START.play(LONG_CHAIN)[0].state

WITHOUT_WHAT_AN_IPHONE_LACKS = """
for (const [owner, names] of [
  [Navigator.prototype, ["vibrate", "userActivation"]],
  [Element.prototype, ["requestFullscreen"]],
  [Document.prototype, ["fullscreenEnabled"]],
  [CanvasRenderingContext2D.prototype, ["filter", "reset", "letterSpacing"]],
  [Promise, ["withResolvers"]],
  [window, ["requestIdleCallback", "OffscreenCanvas"]],
]) for (const name of names) delete owner[name];
"""
IS_A_SHORTCUT = """([key, code]) =>
  !dispatchEvent(new KeyboardEvent("keydown", { key, code, repeat: true, cancelable: true }))"""
COUNTING_SOUNDS = """
window.started = [];
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...args) {
  started.push(this);
  start.apply(this, args);
};
"""


def colours_on_screen(visitor):
    """Each cell's colour, judged from the pixels under its element in the mirror."""
    picture = Image.open(io.BytesIO(visitor.page.screenshot())).convert("RGB")

    def hue(rgb):
        return Image.new("RGB", (1, 1), rgb).convert("HSV").getpixel((0, 0))[0]

    hues = {name: hue(tuple(colour.to_bytes(3))) for name, colour in GEMS.items()}
    for cell in visitor.page.get_by_role("gridcell").all():
        x, y = visitor.centre(cell)
        seen = hue(picture.crop((x - 12, y - 12, x + 12, y + 12)).resize((1, 1)).getpixel((0, 0)))
        yield min(hues, key=lambda name: abs((hues[name] - seen + 128) % 256 - 128))


def test_a_new_player_plays_and_reloads_in_mid_cascade(phone, site):
    visitor = phone(START)
    visitor.open(site)
    with visitor.until_settled():
        visitor.tap(visitor.button("Cascade"))
    assert visitor.cell_names() == cell_names(START.state)
    visitor.drag(LONG_CHAIN)
    expect(visitor.page.locator("[role=status]")).to_contain_text("x CASCADE!")
    assert 0 < visitor.figure("Score") < AFTER.score

    visitor.reload()
    assert visitor.cell_names() == cell_names(AFTER)
    assert [visitor.figure(name) for name in ("Score", "Best", "Moves")] == [5940, 5940, 1]

    move = MODE.hint(AFTER)
    later = MODE.apply(AFTER, move)[0]
    with visitor.until_settled():
        for cell in move:
            visitor.tap(visitor.cell(cell))
    assert visitor.figure("Score") == later.score
    visitor.let_time_pass(1.2)
    assert list(colours_on_screen(visitor)) == [name.split(", ")[1] for name in cell_names(later)]


def test_every_screen_runs_without_what_an_iphone_lacks(phone, site):
    visitor = phone(START, WITHOUT_WHAT_AN_IPHONE_LACKS)
    visitor.open(f"{site}?mode=cascade")
    with visitor.until_settled():
        visitor.drag(LONG_CHAIN)
    visitor.choose("Pause", "How to play", "Close", "Settings")
    expect(visitor.page.get_by_role("switch", name="Hints")).to_be_checked()
    expect(visitor.page.get_by_role("switch", name="Vibration")).to_have_count(0)
    expect(visitor.page.get_by_role("switch", name="Full screen")).to_have_count(0)
    visitor.choose("Close", "Home")
    expect(visitor.button("Continue")).to_be_visible()


def test_a_second_finger_a_cancelled_touch_or_a_resting_thumb_does_not_lock_the_board(phone, site):
    visitor = phone(START)
    visitor.open(f"{site}?mode=cascade")
    one, other = (visitor.centre(visitor.cell(cell)) for cell in (Cell(0, 0), Cell(8, 7)))
    visitor.touch("Start", one)
    visitor.touch("Start", one, other)
    visitor.touch("Cancel")
    thumb, (start, end) = (3, 500), (visitor.centre(visitor.cell(cell)) for cell in LONG_CHAIN)
    visitor.touch("Start", thumb)
    with visitor.until_settled():
        visitor.touch("Start", thumb, start)
        visitor.touch("Move", thumb, end)
    assert visitor.figure("Score") == AFTER.score


def test_the_keyboard_works_after_a_click_and_a_screen_reader_can_play(phone, site):
    visitor = phone(
        START, viewport={"width": 1920, "height": 1080}, is_mobile=False, has_touch=False
    )
    page = visitor.page
    visitor.open(f"{site}?mode=cascade")
    visitor.button("Restart").click()
    visitor.button("Undo restart").click()
    expect(page.get_by_role("grid", name="Board")).to_be_focused()
    with visitor.until_settled():
        for key in ("ArrowLeft", "ArrowUp", "ArrowUp", "Space", "ArrowRight"):
            page.keyboard.press(key)
    with visitor.until_settled():
        for cell in MODE.hint(AFTER):
            visitor.cell(cell).dispatch_event("click")
    assert visitor.figure("Moves") == 2

    visitor.choose("Pause", "Settings", by=lambda button: button.click())
    page.get_by_role("switch", name="Full screen").click()
    expect(page.get_by_role("switch", name="Full screen")).to_be_checked()
    assert page.evaluate("Boolean(document.fullscreenElement)")


def test_shortcuts_work_on_other_layouts(phone, site):
    visitor = phone(played(3, mode="drop"), reduced_motion="reduce")
    visitor.open(f"{site}?mode=drop")
    for layout, (typed, place, name) in KEYS.items():
        # As a key held down, which the game claims and does not act on.
        is_claimed = visitor.page.evaluate(IS_A_SHORTCUT, [typed, f"Key{place}"])
        assert is_claimed == (name in "pru"), layout
    russian = {"type": "keyDown", "key": KEYS["Russian"][0], "code": "KeyP"}
    visitor.devtools.send("Input.dispatchKeyEvent", russian)
    visitor.await_dialog("Paused")


def test_the_browsers_back_closes_one_layer_and_then_leaves(phone, site):
    visitor = phone()
    page = visitor.page
    visitor.open(site)
    visitor.choose("Cascade", "Pause")
    assert page.url == f"{site}?mode=cascade"
    page.go_back()
    expect(page.get_by_role("grid")).to_be_visible()
    page.go_back()
    expect(visitor.button("Play")).to_be_visible()
    assert page.url == site
    page.go_back()
    assert page.url == "about:blank"


def test_turning_the_phone_moves_the_panels_beside_the_board(phone, site):
    visitor = phone(START)
    visitor.open(f"{site}?mode=cascade")
    visitor.page.set_viewport_size({"width": 844, "height": 390})
    expect(visitor.button("Pause")).to_be_in_viewport(ratio=1)
    score, board = visitor.page.get_by_label("Score"), visitor.page.get_by_role("grid")
    assert visitor.centre(score)[0] < board.bounding_box()["x"]
    with visitor.until_settled():
        visitor.drag(LONG_CHAIN)
    assert visitor.figure("Score") == AFTER.score


def test_a_hidden_page_draws_nothing_and_falls_silent(phone, site):
    visitor = phone(START, COUNTING_SOUNDS)
    page = visitor.page
    visitor.watch_frames()
    visitor.open(f"{site}?mode=cascade")
    visitor.let_time_pass(1.5)
    visitor.drag(LONG_CHAIN)
    expect(page.locator("[role=status]")).to_contain_text("x CASCADE!")
    assert page.evaluate("started.at(-1).context.state") == "running"
    visitor.set_hidden(True)
    visitor.let_time_pass(0.3)
    assert visitor.take_frames()
    visitor.let_time_pass(0.5)
    assert visitor.take_frames() == []
    assert page.evaluate("started.at(-1).context.state") == "suspended"
    with visitor.until_settled():
        visitor.set_hidden(False)
    assert visitor.figure("Score") == AFTER.score


def test_a_second_tab_takes_the_game_over(phone, site):
    first = phone(START)
    first.open(f"{site}?mode=cascade")
    second = Guest(first.page.context.new_page())
    second.open(f"{site}?mode=cascade")
    second.drag(LONG_CHAIN)
    first.await_dialog("Open elsewhere")
    first.choose("Play here")
    assert first.cell_names() == cell_names(AFTER)

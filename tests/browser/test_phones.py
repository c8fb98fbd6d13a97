"""Troubles that only phones have, staged in Chromium. See docs/phones.md."""

import subprocess

from playwright.sync_api import expect

from game.rules.notation import Cell
from game.tools import node
from game.tools.project import WEB_TEMPLATE
from tests.games import LONG_CHAIN, LONG_CHAIN_SEED, played

START = played(0, LONG_CHAIN_SEED)
AUDIO = """
navigator.audioSession = { type: "auto" };
window.contexts = [];
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    performance.mark(`context under ${navigator.audioSession.type}`);
    contexts.push(this);
    this.onstatechange = () => performance.mark(this.state);
  }
};
"""
FREEZE = "void Object.defineProperty(contexts[0], 'currentTime', { value: 1 })"
# The screen's refreshes are made by hand, so no real time is measured.
PAINTS_IN_A_SECOND = """(hertz) => {
  let now = (window.clock ??= performance.now() + 1000), paints = 0;
  for (let tick = 0; tick < hertz; tick++) {
    dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse" }));
    window.hasPainted = false;
    now = window.clock += 1000 / hertz;
    for (const callback of waiting.splice(0)) callback(now);
    paints += window.hasPainted;
  }
  return paints;
}"""
BY_HAND = """
window.waiting = [];
window.requestAnimationFrame = (callback) => waiting.push(callback);
const { drawImage } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.drawImage = function (...args) {
  window.hasPainted = true;
  drawImage.apply(this, args);
};
"""
LOSE_THE_CANVAS = """async () => {
  const canvas = document.getElementById("canvas"), context = canvas.getContext("2d");
  const row = [0, canvas.height >> 1, canvas.width, 1];
  const colours = () => new Set(context.getImageData(...row).data).size;
  context.reset();
  const lost = colours();
  canvas.dispatchEvent(new Event("contextrestored"));
  while (colours() === lost) await new Promise(requestAnimationFrame);
  return [lost, colours()];
}"""
DECODED_SHEETS = """
window.decoded = [];
const decode = createImageBitmap;
window.createImageBitmap = async (file) => {
  const sheet = await decode(file);
  decoded.push({ sheet, pixels: sheet.width * sheet.height });
  return sheet;
};
window.isLargestFreed = () => !decoded.toSorted((a, b) => a.pixels - b.pixels).at(-1).sheet.width;
"""


def test_sound_mixes_with_a_podcast_and_comes_back_after_a_call(phone, site):
    visitor = phone(START, AUDIO, reduced_motion="reduce")
    visitor.open(f"{site}?mode=cascade")
    corner = visitor.cell(Cell(0, 0))
    visitor.wait_for_mark("context under ambient")
    visitor.tap(corner)
    visitor.wait_for_mark("running")
    visitor.page.evaluate("contexts[0].suspend()")
    visitor.wait_for_mark("suspended")
    resumed = visitor.marks("running") + 1
    visitor.tap(corner)
    visitor.wait_for_mark("running", resumed)

    visitor.page.evaluate(FREEZE)
    visitor.tap(corner)
    visitor.let_time_pass(1.1)
    visitor.tap(corner)
    visitor.wait_for_mark("context under ambient", 2)
    visitor.wait_for_mark("closed")


def test_a_fast_screen_gets_no_more_than_sixty_frames(phone, site):
    visitor = phone(START, BY_HAND, viewport={"width": 320, "height": 568})
    visitor.open(f"{site}?mode=cascade")
    paints = {hertz: visitor.page.evaluate(PAINTS_IN_A_SECOND, hertz) for hertz in (30, 90, 120)}
    assert paints[30] == 30
    assert {paints[90], paints[120]} <= {59, 60, 61}


def test_gestures_and_the_notch_leave_the_game_alone(phone, site):
    visitor = phone(START, reduced_motion="reduce")
    page = visitor.page
    visitor.open(f"{site}?mode=cascade")
    assert page.evaluate("['Suspending', 'promising'].filter((name) => name in WebAssembly)") == []
    heading = page.get_by_role("heading")
    visitor.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 120}})
    expect(page.locator("#safe-area")).to_have_css("padding-top", "120px")
    visitor.let_time_pass(0.1)
    assert heading.bounding_box()["y"] >= 120

    for style in ("touch-action", "user-select", "overscroll-behavior-y"):
        expect(page.locator("body")).to_have_css(style, "none")
    long_press = "new MouseEvent('contextmenu', { bubbles: true, cancelable: true })"
    assert not heading.evaluate(f"(element) => element.dispatchEvent({long_press})")

    # An edge swipe, in mid-cascade.
    visitor.drag(LONG_CHAIN)
    page.go_back()
    visitor.choose("Continue")
    expect(page.get_by_label("Score")).to_have_text("5940")


def test_a_huge_canvas_stays_under_the_cap_and_a_lost_one_is_repainted(phone, site):
    screen = {"viewport": {"width": 1366, "height": 1400}, "device_scale_factor": 3}
    visitor = phone(START, reduced_motion="reduce", **screen)
    visitor.open(f"{site}?screen=settings")
    assert visitor.page.evaluate("canvas.width * canvas.height") < 16_700_000 < 1366 * 1400 * 9
    lost, restored = visitor.page.evaluate(LOSE_THE_CANVAS)
    assert lost <= 2 < restored


def test_a_world_s_sheet_is_freed_once_painted_and_is_back_for_a_lost_canvas(phone, site):
    visitor = phone(script=DECODED_SHEETS, reduced_motion="reduce")
    visitor.open(f"{site}?mode=time")
    page = visitor.page
    page.wait_for_function("isLargestFreed()")
    sky = "canvas.getContext('2d').getImageData(0, 0, canvas.width, 20).data.join()"
    before = page.evaluate(sky)
    lost, restored = page.evaluate(LOSE_THE_CANVAS)
    assert lost <= 2 < restored
    assert page.evaluate(sky) == before
    page.wait_for_function("isLargestFreed()")


def test_the_script_that_explains_an_old_browser_has_only_old_syntax():
    def written_for(target):
        script = WEB_TEMPLATE / "page/loading-screen.js"
        command = [*node.esbuild(), script, f"--target={target}"]
        return subprocess.run(command, capture_output=True, check=True).stdout

    assert written_for("es5") == written_for("esnext")

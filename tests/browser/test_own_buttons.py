"""Chrome's own Back, Forward and zoom, which only an extension can press."""

import json

import pytest
from playwright.sync_api import sync_playwright

from game.progress.profile import Profile
from game.progress.record import write_record
from game.progress.saves import PROFILE_KEY
from game.progress.trail.lessons import with_taught
from game.tools.browsers import CHROMIUM_FLAGS, chromium_on_path
from tests.browser.conftest import NO_OPTIMISING
from tests.browser.guest import CLOCK, HISTORY, Guest

MANIFEST = {
    "manifest_version": 3,
    "name": "The browser's buttons",
    "version": "1",
    "background": {"service_worker": "worker.js"},
}
COUNT_STEPS = "window.steps = 0; addEventListener('popstate', () => steps++)"
PRESS = """async ([button, ...values]) => {
  const [tab] = await chrome.tabs.query({ active: true });
  await chrome.tabs[button](tab.id, ...values);
}"""
# It is false if the page has gone, or after 30 seconds.
UNTIL = """new Promise((resolve) => {
  const frame = () => (%s ? resolve(true) : requestAnimationFrame(frame));
  setTimeout(resolve, 30000, false);
  frame();
})"""


class Window(Guest):
    def __init__(self, page, extension):
        super().__init__(page)
        self.extension = extension

    def press(self, button, *values):
        self.extension.evaluate(PRESS, [button, *values])

    def await_truth(self, condition):
        """Playwright's own waits count as gestures, after which Chrome would skip no entry."""
        request = {"expression": UNTIL % condition, "awaitPromise": True}
        assert self.devtools.send("Runtime.evaluate", request)["result"].get("value"), condition

    def await_steps(self, count):
        """Through the history, since the page loaded. Some are the page's own."""
        self.await_truth(f"window.steps === {count}")

    def go_back(self, selector):
        self.press("goBack")
        self.await_truth(f"document.querySelector({json.dumps(selector)})")


@pytest.fixture
def window(tmp_path):
    (tmp_path / "manifest.json").write_text(json.dumps(MANIFEST))
    (tmp_path / "worker.js").touch()
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(
            "",
            # Playwright's headless shell takes no extensions.
            channel="chromium",
            executable_path=chromium_on_path(),
            args=[*CHROMIUM_FLAGS, NO_OPTIMISING, f"--load-extension={tmp_path}"],
            ignore_default_args=["--disable-extensions"],
            viewport={"width": 390, "height": 844},
            has_touch=True,
            reduced_motion="reduce",
        ) as context,
    ):
        extension = next(iter(context.service_workers), None)
        extension = extension or context.wait_for_event("serviceworker")
        # Not Playwright's blocking of workers, so that the extension keeps its own.
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        context.add_init_script(CLOCK + HISTORY + COUNT_STEPS)
        yield Window(context.pages[0], extension)


def named(name):
    return f'[aria-label="{name}"]'


def test_back_closes_one_layer_at_a_time_and_then_leaves(window, site):
    window.open(site)
    window.choose("Cascade", "Pause", "Settings")
    for name in ("Paused", "Board", "Daily"):
        window.go_back(named(name))
    assert window.page.url == site

    # Forward has nothing to open, so the page steps back again.
    window.press("goForward")
    window.await_steps(5)
    assert window.page.url == site

    window.choose("Cascade", "Pause")
    window.press("goBack")
    window.go_back(named("Daily"))
    window.press("goBack")
    window.page.wait_for_url("about:blank")


def test_back_leads_home_from_a_link_a_reload_and_a_booster_in_hand(window, site):
    save = json.dumps(write_record(with_taught(Profile(), ["smash"])))
    window.page.add_init_script(f"localStorage['{PROFILE_KEY}'] ??= {save}")
    window.open(f"{site}?level=1")
    window.choose("Pause")
    window.reload()
    # The reload closed Pause, so the page leaves that entry.
    window.await_steps(1)
    window.choose("Smash")
    window.go_back(f"{named('Smash')}[aria-pressed=false]")
    # That Back closed no layer, so the page steps forward again.
    window.await_steps(3)
    window.go_back(named("Level 1"))
    window.go_back(named("Daily"))


def test_zooming_in_enlarges_the_controls(window, site):
    height = "(button) => button.getBoundingClientRect().height * devicePixelRatio"
    window.page.set_viewport_size({"width": 1920, "height": 1080})
    window.open(f"{site}?mode=cascade")
    usual = window.button("Pause").evaluate(height)
    window.press("setZoom", 1.25)
    window.await_truth("innerWidth === 1536")
    window.let_time_pass(0.2)
    assert window.button("Pause").evaluate(height) == pytest.approx(1.25 * usual, abs=1)

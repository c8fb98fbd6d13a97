"""Whatever goes wrong on the way in, the player is told; whatever a host does oddly, it starts."""

import fnmatch

import pytest
from playwright.sync_api import expect

from game.tools.site.serve import SiteHandler
from game.tools.visitor import serving
from tests.games import LONG_CHAIN, LONG_CHAIN_SEED, played

PROGRESS = """window.progress = [];
new MutationObserver((changes) => progress.push(+changes[0].target.ariaValueNow))
  .observe(document, { subtree: true, attributeFilter: ["aria-valuenow"] })"""

NO_START = "The game could not start: "
LOST = f"{NO_START}a file could not be downloaded. Check your connection."
WITHHELD = f"{NO_START}the site did not send one of its files. Try again later."
DAMAGED = f"{NO_START}a file arrived damaged. If this network has a sign-in page, sign in first."


def alert(visitor):
    return expect(visitor.page.get_by_role("alert"))


def test_progress_rises_with_the_download(phone, site):
    visitor = phone(script=PROGRESS)
    visitor.open(site)
    progress = visitor.page.evaluate("progress")
    assert progress == sorted(progress)
    assert len(set(progress)) > 3
    assert progress[-1] >= 90
    expect(visitor.page.get_by_role("progressbar")).to_be_hidden()


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("delete window.DecompressionStream", "too old"),
        ("WebAssembly.instantiate = () => Promise.reject(RangeError())", "short of memory"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_why(phone, site, script, message):
    visitor = phone(script=script)
    visitor.page.goto(site)
    alert(visitor).to_contain_text(message)


def drop(route):
    route.abort()


def lose(route):
    route.fulfill(status=404)


def garble(route):
    route.fulfill(body="<html>Sign in to this network</html>")


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        ("page.*.js", drop, "The game could not be downloaded. Check your connection."),
        ("pyodide.asm.js", lose, LOST),
        ("*.wasm", drop, LOST),
        ("*.wasm", garble, DAMAGED),
        ("stdlib.*", garble, DAMAGED),
        ("*.apk", lose, WITHHELD),
        ("*.apk", garble, DAMAGED),
        ("core.*.webp", drop, LOST),
    ],
    ids=lambda value: value[:32] if isinstance(value, str) else None,
)
def test_a_failed_download_is_explained_and_retry_recovers(phone, site, file, fault, message):
    visitor, logged = phone(played(2)), []
    visitor.page.on("console", lambda line: logged.append(line.text.partition(":")[0]))
    visitor.page.route(f"**/{file}", fault)
    visitor.page.goto(f"{site}?mode=cascade")
    alert(visitor).to_have_text(message)
    # Without its script, the page has only the browser's own report.
    assert fnmatch.filter(logged, f"*{file}") or file == "page.*.js"
    visitor.page.unroute_all()
    with visitor.page.expect_navigation():
        visitor.button("Retry").tap()
    visitor.wait_for_mark("playable")
    assert visitor.figure("Moves") == 2


def test_the_game_plays_on_without_its_sounds(phone, site):
    visitor = phone()
    visitor.page.route("**/*.mp3", drop)
    visitor.open(f"{site}?mode=cascade")
    expect(visitor.page.locator("[role=status]")).to_contain_text("Playing without sound")


def test_a_bad_link_opens_home_and_stays_text(phone, site):
    visitor = phone()
    visitor.open(f"{site}?mode=<img src=x>%F0%9F%92%8E%ff")
    expect(visitor.page.locator("[role=status]")).to_contain_text("no mode '<img src=x>💎")
    expect(visitor.button("Settings")).to_be_visible()
    assert visitor.page.locator("img").count() == 0


class AwkwardHost(SiteHandler):
    def send_header(self, keyword, value):
        super().send_header(keyword, value.replace("application/wasm", "text/plain"))

    def end_headers(self):
        policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
        self.send_header("Content-Security-Policy", policy)
        super().end_headers()


def test_it_runs_under_a_strict_policy_and_a_wrong_wasm_type(phone, site_folder):
    with serving(site_folder, AwkwardHost) as url:
        visitor = phone(origin=url)
        visitor.open(f"{url}games/gems/?mode=cascade&seed={LONG_CHAIN_SEED}")
        with visitor.until_settled():
            visitor.drag(LONG_CHAIN)
        assert visitor.figure("Score") == 5940

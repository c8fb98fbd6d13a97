"""One visit, and the service worker serves the whole game."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from game.rules.modes import MODE_NAMES, TRAIL
from game.server.static import HASHED
from game.tools.assets import build_assets
from game.ui.shell.links import Link
from game.ui.shell.registry import SCREENS
from tests.browser.deployment import PATH, WITH_WORKER, cache_names, deployed
from tests.games import board_move, golden, golden_start

MARKING_SOUNDS = """
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...args) {
  if (this.loop) performance.mark("music");
  else performance.mark("sound");
  start.apply(this, args);
};
"""
CLICK_NOTIFICATION = """async () => {
  const notification = (globalThis.shown ??= (await registration.getNotifications())[0]);
  // Only a real click may raise a window, so these say what was asked of the browser.
  return new Promise((resolve) => {
    WindowClient.prototype.focus = async function () { resolve(["focus", this.url]); };
    clients.openWindow = async (url) => resolve(["open", url]);
    ExtendableEvent.prototype.waitUntil = () => {};
    dispatchEvent(new NotificationEvent("notificationclick", { notification }));
  });
}"""


@pytest.fixture
def host(site_folder, tmp_path):
    with deployed(site_folder / PATH, tmp_path) as deployment:
        yield deployment


@pytest.fixture
def visitor(phone, host):
    return phone(origin=host.origin, **WITH_WORKER)


def test_after_one_visit_every_mode_and_screen_plays_offline(phone, host):
    visitor = phone(golden_start(TRAIL), MARKING_SOUNDS, origin=host.origin, **WITH_WORKER)
    visitor.store_for_offline(host.url)
    fetched = Counter(path for path in host.asked if HASHED.search(path))
    assert set(fetched.values()) == {1}, "a file was downloaded twice"
    tracks = {track["file"] for track in build_assets().manifest["tracks"].values()}
    assert len(tracks & fetched.keys()) == 1

    host.cut_off(visitor)
    failed = []
    visitor.page.on("requestfailed", lambda request: failed.append(request))
    visitor.open(f"{host.url}index.html?from=a-friend")
    visitor.wait_for_mark("music")
    for mode in MODE_NAMES:
        start = golden_start(mode)
        visitor.open(host.url + Link(mode, seed=None if mode == TRAIL else start.seed).query)
        visitor.wait_for_mark("settled")
        move = board_move(start, golden(mode)["moves"][0])
        with visitor.until_settled():
            visitor.play(move)
        assert visitor.figure("Score") == start.play(move)[0].state.score
        visitor.wait_for_mark("sound")
        expect(visitor.page.locator("[role=status]")).not_to_contain_text("without sound")
    for screen in SCREENS:
        visitor.open(host.url + Link(screen=screen).query)
        assert visitor.page.url == host.url + Link(screen=screen).query
    # Leaving a page aborts what it was loading.
    lost = {one.url.removeprefix(host.url) for one in failed if "ABORTED" not in one.failure}
    assert lost <= tracks


def test_the_server_and_the_neighbours_are_left_alone(visitor, host, site_folder):
    inner = f"{PATH}beta/"
    host.publish(site_folder / PATH, inner)
    (host.folder / PATH / "api").mkdir()
    (host.folder / PATH / "api/ranks").write_text("[]")
    visitor.page.goto(f"{host.url}licences/gem-cascade.txt")
    visitor.page.evaluate("caches.open('a-neighbour').then(() => {})")
    visitor.store_for_offline(host.url)
    outer = cache_names(visitor)
    with visitor.page.expect_response("**/api/ranks") as answer:
        visitor.page.evaluate("fetch('api/ranks').then((answer) => answer.text())")
    assert not answer.value.from_service_worker

    visitor.store_for_offline(host.origin + inner)
    visitor.store_for_offline(host.url)
    assert "a-neighbour" in outer < cache_names(visitor)
    assert len(cache_names(visitor)) == 3


@pytest.mark.slow
def test_a_cache_that_was_wiped_fills_again_and_a_server_is_noticed(visitor, host):
    visitor.store_for_offline(host.url)
    visitor.page.evaluate(
        "async () => { for (const n of await caches.keys()) await caches.delete(n) }"
    )
    visitor.store_for_offline(host.url)
    index = host.folder / PATH / "index.html"
    index.write_bytes(index.read_bytes().replace(b"<title>", b"<title>Served: "))
    visitor.store_for_offline(host.url)
    host.cut_off(visitor)
    visitor.open(f"{host.url}?mode=drop")
    expect(visitor.page.get_by_role("grid")).to_be_visible()
    expect(visitor.page).to_have_title("Served: Gem Cascade")


def test_with_no_room_for_the_cache_the_modes_are_kept_in_memory(visitor, host):
    quota = {"origin": host.origin.rstrip("/"), "quotaSize": 100_000}
    visitor.devtools.send("Storage.overrideQuotaForOrigin", quota)
    drop = build_assets().manifest["sheets"]["drop"]["file"]

    def is_the_pages_own(request):
        return request.url.endswith(drop) and not request.service_worker

    with visitor.page.expect_request_finished(is_the_pages_own):
        visitor.open(host.url)
    visitor.page.wait_for_load_state("networkidle")
    assert not visitor.marks("offline-ready")
    host.cut_off(visitor)
    with visitor.until_settled():
        visitor.choose("Drop")


def test_a_click_on_a_reminder_brings_the_game_up(visitor, host):
    context = visitor.page.context
    context.grant_permissions(["notifications"])
    visitor.store_for_offline(host.url)
    visitor.page.evaluate("navigator.serviceWorker.ready.then((r) => r.showNotification('Ready'))")
    (worker,) = context.service_workers
    assert worker.evaluate(CLICK_NOTIFICATION) == ["focus", host.url]
    visitor.page.goto(f"{host.url}licences/gem-cascade.txt")
    assert worker.evaluate(CLICK_NOTIFICATION) == ["open", host.url]

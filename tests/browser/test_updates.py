"""A newer build is published while an older one is being played."""

import pytest
from playwright.sync_api import expect

from game.rules.cascade import MODE
from game.tools.assets import build_assets
from game.tools.site.build import build_site
from game.tools.site.sources import bundles
from tests.browser.deployment import (
    PATH,
    WITH_WORKER,
    build_in,
    build_of,
    cache_names,
    deployed,
    looks_for_update,
)
from tests.browser.guest import Guest
from tests.games import cell_names, played

CASCADE = "?mode=cascade"
# An earlier attempt may still be failing, so the player comes back to the tab again and again.
# Or it may have succeeded already, so the worker is compared and no event is awaited.
UNTIL_TAKEN_OVER = """new Promise((resolve, reject) => {
  setInterval(() => {
    if (navigator.serviceWorker.controller !== olderWorker) resolve();
    else document.dispatchEvent(new Event("visibilitychange"));
  }, 200);
  setTimeout(() => reject(new Error("no newer worker took over")), 30000);
})"""

# A request that meets the older worker as Chromium stops it leaves the newer one waiting. A late
# icon or sound does that now and then, and one request after another does it nearly every time.
BUSY_AT_THE_HANDOVER = """async (file) => {
  const registration = await navigator.serviceWorker.getRegistration();
  const requests = async () => {
    for (let after = 0; after < 10; after += Number(!registration.installing)) await fetch(file);
  };
  registration.addEventListener("updatefound", requests);
  if (registration.installing) requests();
}"""


@pytest.fixture(scope="module")
def older(tmp_path_factory):
    """A real build, in which Cascade and Drop have other code."""
    work, sources = tmp_path_factory.mktemp("older"), bundles()
    for mode in ("cascade", "drop"):
        module, edited = f"game.ui.modes.{mode}.mode", work / f"{mode}.py"
        edited.write_bytes(sources[mode][module].read_bytes() + b"IS_OLDER = True\n")
        for pack, files in sources.items():
            sources[pack] = {**files, module: edited} if module in files else files
    build_site(work / "web", sources, build_assets())
    return work / "web"


@pytest.fixture
def newer(site_folder):
    return site_folder / PATH


@pytest.fixture
def host(older, tmp_path):
    with deployed(older, tmp_path) as deployment:
        yield deployment


@pytest.fixture
def visitor(phone, host):
    return phone(played(2), origin=host.origin, **WITH_WORKER)


def only_in(web, other):
    return {file.name for file in web.iterdir()} - {file.name for file in other.iterdir()}


def go_home_to_the_update(visitor):
    visitor.choose("Pause")
    with visitor.page.expect_event("domcontentloaded"):
        visitor.tap(visitor.button("Home"))
    visitor.wait_for_mark("offline-ready")


def test_a_game_in_progress_goes_on_and_the_update_comes_at_home(visitor, host, older, newer):
    visitor.store_for_offline(host.url + CASCADE)
    host.publish(newer)
    host.asked.clear()
    visitor.devtools.send("Network.clearBrowserCache")
    assert looks_for_update(visitor)
    assert set(host.asked) == {"service-worker.js", "index.html", *only_in(newer, older)}

    host.cut_off(visitor)
    with visitor.until_settled():
        visitor.drag(MODE.hint(played(2).state))
    assert build_in(visitor) == build_of(older)
    go_home_to_the_update(visitor)
    assert (visitor.page.url, build_in(visitor)) == (host.url, build_of(newer))
    assert cache_names(visitor) == {f"gem-cascade /{PATH} {build_of(newer)}"}
    with visitor.until_settled():
        visitor.choose("Continue")
    assert visitor.cell_names() == cell_names(played(3).state)


def test_one_tab_updates_while_another_goes_on_loading_its_own_build(visitor, host, older, newer):
    visitor.store_for_offline(f"{host.url}?screen=settings")
    second = Guest(visitor.page.context.new_page())
    second.store_for_offline(host.url)
    host.publish(newer)
    with second.page.expect_event("domcontentloaded"):
        assert looks_for_update(visitor)
    second.wait_for_mark("offline-ready")
    assert (build_in(visitor), build_in(second)) == (build_of(older), build_of(newer))

    host.cut_off(visitor)
    lacking = sorted(only_in(older, newer))
    fetch_all = "(files) => Promise.all(files.map(async (file) => (await fetch(file)).status))"
    assert set(visitor.page.evaluate(fetch_all, lacking)) == {200}


@pytest.mark.parametrize("fault", ["a file is damaged", "the page is not there yet"])
def test_a_half_published_build_is_not_taken_until_it_is_whole(visitor, host, older, newer, fault):
    visitor.store_for_offline(host.url + CASCADE)
    live = host.publish(newer)
    if fault == "a file is damaged":
        (live / min(only_in(newer, older))).write_text("<html>Sign in to this network</html>")
    else:
        (live / "index.html").write_bytes((older / "index.html").read_bytes())
    assert not looks_for_update(visitor)
    visitor.open(host.url + CASCADE)
    assert (build_in(visitor), visitor.figure("Moves")) == (build_of(older), 2)

    visitor.wait_for_mark("offline-ready")
    visitor.page.evaluate("void (window.olderWorker = navigator.serviceWorker.controller)")
    visitor.page.evaluate(BUSY_AT_THE_HANDOVER, next(older.glob("page.*.css")).name)
    host.publish(newer)
    visitor.page.evaluate(UNTIL_TAKEN_OVER)
    visitor.reload()
    assert (build_in(visitor), visitor.figure("Moves")) == (build_of(newer), 2)


@pytest.mark.slow
def test_a_build_that_never_installs_is_played_from_the_network(visitor, host, older, newer):
    visitor.store_for_offline(host.url + CASCADE)
    (host.publish(newer) / "service-worker.js").unlink()
    seen = []
    for _ in range(4):
        visitor.open(host.url + CASCADE)
        seen.append(build_in(visitor))
    assert seen == [build_of(older)] * 3 + [build_of(newer)]


@pytest.mark.slow
def test_the_worker_steps_aside_for_whatever_replaces_the_game(visitor, host):
    visitor.store_for_offline(host.url)
    (host.folder / PATH / "index.html").write_text("<title>Moved</title>")
    visitor.reload()
    visitor.page.reload()
    expect(visitor.page).to_have_title("Moved")


def test_on_localhost_a_rebuild_shows_at_the_first_reload(phone, host, newer):
    host.origin = host.origin.replace("127.0.0.1", "localhost")
    visitor = phone(origin=host.origin, **WITH_WORKER)
    visitor.store_for_offline(host.url)
    host.publish(newer)
    visitor.reload()
    assert build_in(visitor) == build_of(newer)

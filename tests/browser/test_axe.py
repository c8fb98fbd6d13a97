"""axe-core on every screen.

Starting Python takes seconds, so most screens are played on the headless host, and their mirrors
are handed to the page's own mirror.js in the built page.
"""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from game.hosts.mirror_patch import mirror_patch
from game.tools import node
from game.tools.project import WEB_TEMPLATE
from game.ui.core.geometry import Rect
from game.ui.core.mirror import Mirror, Node
from tests.games import played
from tests.ui.access.screens import SCREENS, visiting

AXE = WEB_TEMPLATE / "node_modules/axe-core/axe.min.js"
AUDIT = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.map(({ id, impact, nodes }) => [id, impact, nodes[0].html.slice(0, 120)]);
}"""
MIRROR_ALONE = f"""import {{ Mirror }} from {json.dumps(str(WEB_TEMPLATE / "page/mirror.js"))};
window.isGameStarting = true;
window.gameMirror = new Mirror(() => {{}});"""


def findings(page):
    """Of any impact, minor ones included."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(AUDIT)


@pytest.fixture
def loading_page(phone, site, tmp_path):
    """The built page, with a script that makes the mirror and loads nothing."""
    entry = tmp_path / "mirror-alone.js"
    entry.write_text(MIRROR_ALONE)
    script, page = node.bundle(entry), phone().page
    page.route(
        "**/page.*.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )
    page.goto(site)
    return page


def show(page, mirror):
    patch = json.dumps(mirror_patch((), mirror.nodes))
    page.evaluate("loadingScreen.hide(), document.getElementById('mirror').replaceChildren()")
    page.evaluate("shown => gameMirror.show(...shown)", [patch, mirror.focus, mirror.zoom])


def mirror_of(name):
    with visiting(name) as player:
        return player.host.mirror


def test_no_screen_has_a_finding(loading_page):
    found = {}
    # Playwright holds this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        for name, mirror in zip(SCREENS, thread.map(mirror_of, SCREENS), strict=True):
            show(loading_page, mirror)
            found[name] = findings(loading_page)
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_a_nameless_button_is_found(loading_page):
    show(loading_page, Mirror((Node("w1", "button", "", Rect(0, 0, 48, 48)),), None, 1))
    assert ["aria-command-name", "serious"] in [fault[:2] for fault in findings(loading_page)]


def test_the_loading_and_failure_screens_have_no_finding(loading_page):
    expect(loading_page.get_by_role("progressbar")).to_be_visible()
    assert findings(loading_page) == []
    loading_page.evaluate("loadingScreen.fail('The download failed.', () => {})")
    expect(loading_page.get_by_role("button", name="Export save")).to_be_visible()
    assert findings(loading_page) == []


def test_the_running_game_has_no_finding_and_one_live_region(phone, site):
    game = played(3)
    visitor = phone(game)
    visitor.open(f"{site}?mode=cascade")
    with visitor.until_settled():
        visitor.drag(game.mode.hint(game.state))
    assert findings(visitor.page) == []
    speaking = ":is(output, [role=status], [role=log], [aria-live]):not([aria-live=off])"
    expect(visitor.page.locator("#mirror").locator(speaking)).to_contain_text(["Cleared"])
    assert visitor.page.locator("#mirror").locator(speaking).count() == 1


def test_shift_tab_leaves_the_map(phone, site):
    visitor = phone(played(1, mode="trail"))
    visitor.open(f"{site}?screen=map")
    expect(visitor.button("Resume")).to_be_focused()
    visitor.page.keyboard.press("Shift+Tab")
    expect(visitor.page.locator("#mirror :focus")).to_have_count(0)

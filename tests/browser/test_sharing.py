"""The Daily's result and replay links, through a real clipboard and address bar."""

import pytest
from playwright.sync_api import expect

from game.progress.game import Game
from game.progress.imports import read_import
from game.progress.replay import encode, read
from game.rules.candy.mode import FREE_PLAY
from game.tools.bots import BOTS, play_out
from tests.browser.guest import BRISK, on_date
from tests.games import board_move, hinted, played
from tests.replays import CODE, EVERY_TERRAIN, GAME, RELEASED

NO_CLIPBOARD = """
Object.defineProperty(navigator, "clipboard", { value: undefined });
// As Safari did before 18.4.
const run = document.execCommand.bind(document);
document.execCommand = (command) => String(getSelection()).includes("?replay=") && run(command);
addEventListener("copy", (event) => { window.shared = event.clipboardData.getData("text") });
"""
HOME_SCREEN_APP = """
navigator.standalone = true;
window.sent = [];
navigator.share = async ({ files: [file] }) => {
  if (window.refusal) throw new DOMException("", refusal);
  sent.push([file.name, file.type, await file.text()]);
};
"""
SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text };"


def test_a_finished_daily_is_shared_and_a_friend_watches_it_and_tries_it(phone, site):
    game = played(39, 1, "daily")
    sender = phone(game, permissions=["clipboard-read", "clipboard-write"])
    sender.open(f"{site}?mode=daily")
    sender.play(board_move(game, game.mode.hint(game.state)))
    sender.await_dialog("Daily done!")
    sender.choose("Share replay", "Share link")
    expect(sender.page.locator("#status")).to_contain_text("Copied")
    link = sender.page.evaluate("navigator.clipboard.readText()").split()[-1]

    friend = phone(script=BRISK)
    friend.open(link)
    friend.choose("Speed", "Speed")
    expect(friend.page.locator("#status")).to_have_text("End of the replay")
    assert friend.figure("Score") == hinted(game).state.score
    friend.choose("Try this board")
    expect(friend.page.get_by_text("to beat")).to_be_attached()
    friend.reload()
    assert (friend.figure("Score"), friend.figure("Moves")) == (0, 40)


@pytest.mark.parametrize("script", [SHARE_SHEET, NO_CLIPBOARD], ids=["sheet", "no clipboard"])
def test_sharing_takes_whatever_way_the_browser_has(phone, site, script):
    visitor = phone(GAME, script)
    visitor.open(f"{site}?mode=cascade")
    visitor.choose("Pause", "Share replay", "Share link")
    assert visitor.page.evaluate("shared").endswith(f"{site}?replay={CODE}")
    expect(visitor.button("Share link")).to_be_focused()


def test_the_address_given_to_the_build_is_the_one_shared(phone, site):
    address = "https://example.com/gems/"

    def as_if_built_so(route):
        slot = 'name="gem-cascade-address" content="'
        page = route.fetch()
        route.fulfill(response=page, body=page.text().replace(slot, slot + address))

    visitor = phone(GAME, SHARE_SHEET, reduced_motion="reduce")
    visitor.page.route(lambda url: url == f"{site}?mode=cascade", as_if_built_so)
    visitor.open(f"{site}?mode=cascade")
    visitor.choose("Pause", "Share replay", "Share link")
    assert visitor.page.evaluate("shared").endswith(f"\n{address}?replay={CODE}")


def test_a_home_screen_app_hands_its_files_to_the_share_sheet(phone, site):
    screen = {"viewport": {"width": 430, "height": 1070}, "reduced_motion": "reduce"}
    visitor = phone(GAME, HOME_SCREEN_APP, **screen)
    page, status = visitor.page, visitor.page.locator("#status")
    page.on("download", lambda download: pytest.fail(download.suggested_filename))
    visitor.open(f"{site}?screen=settings")
    visitor.tap(page.get_by_role("switch", name="Reminders"))
    expect(status).to_contain_text("Saved to the place that you chose.")
    for refusal, words in (
        ("AbortError", "The save was not exported."),
        ("NotAllowedError", "could not be exported: This device would not share the file."),
        ("", "Save exported to the place that you chose."),
    ):
        page.evaluate("name => { window.refusal = name }", refusal)
        visitor.tap(visitor.button("Export save"))
        expect(status).to_contain_text(words)
    entry, save = page.evaluate("sent")
    assert entry[:2] == ["gem-cascade-reminder.ics", "text/calendar"]
    assert save[:2] == ["gem-cascade-save.json", "application/json"]
    assert read_import(save[2].encode()).bests == {"cascade": GAME.state.score}


def test_a_long_link_opens_in_a_tab_that_is_already_on_home(phone, site):
    game = play_out(played(0), BOTS["random"], 1500)
    visitor = phone()
    visitor.open(site)
    visitor.page.goto(f"{site}#replay={encode(game)}")
    expect(visitor.page.locator('output[aria-label="Final"]')).to_have_text(str(game.state.score))
    visitor.page.go_back()
    expect(visitor.button("Daily")).to_be_attached()


def test_the_page_agrees_with_native_python_on_new_rules_and_on_a_released_level(phone, site):
    """A replay reaches the board only if the page, playing it through, makes the same score."""
    start = Game.start(FREE_PLAY, 3, {"board": EVERY_TERRAIN, "gravity": "slide"})
    game = play_out(start, BOTS["lookahead"], 40)
    assert game.state.moves == 40
    released = next(made for made in RELEASED if read(made["code"]).setup.get("level") == 74)
    visitor = phone()
    for code in (encode(game), released["code"]):
        visitor.page.goto(f"{site}?replay={code}")
        expect(visitor.button("Try this board")).to_be_attached(timeout=30_000)


@pytest.mark.parametrize(("zone", "words"), [("Etc/GMT-14", "26 Dec"), ("Etc/GMT+12", "25 Dec")])
def test_the_daily_follows_the_local_date(phone, site, zone, words):
    visitor = phone(script=on_date("2026-12-25T13:00Z"), timezone_id=zone)
    visitor.open(f"{site}?mode=daily")
    expect(visitor.page.get_by_text(f"Daily, {words} 2026")).to_be_attached()

"""A level's whole way, from its maker's first touch to a friend who has no network."""

import re

from playwright.sync_api import expect

from game.levels.campaign import MODE
from game.progress.replay import read
from game.rules.match3.swaps import Swap
from game.rules.notation import parse_cell
from tests.browser.deployment import PATH, WITH_WORKER, deployed
from tests.browser.guest import BRISK

SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text };"
# In one step, since the ending may replace the goal at any moment.
IS_SHORT_OF_GOAL = "document.querySelector('output[data-id=goal-score]')?.textContent > 0"


def hint_from(visitor):
    visitor.page.keyboard.press("h")
    log = visitor.page.get_by_role("log")
    expect(log).to_contain_text(re.compile("Hint: "))
    return Swap(*map(parse_cell, re.findall(r"\b[a-i][1-9]\b", log.inner_text())[-2:]))


def test_a_level_is_made_rated_won_and_played_offline_by_a_friend(phone, site_folder, tmp_path):
    with deployed(site_folder / PATH, tmp_path) as host:
        maker = phone(script=SHARE_SHEET + BRISK, origin=host.origin, reduced_motion="reduce")
        maker.open(f"{host.url}?screen=workshop")
        maker.choose("New level", "Blank board", "Size")
        maker.choose(*["Less: Columns", "Less: Rows"] * 2, "Done", "Portal")
        for cell in ("a6", "f1"):
            maker.tap(maker.cell(parse_cell(cell)))
        # A few matches win it, whatever the deal.
        maker.choose("Goals", "Red", "Score", *["Less: Goal: score"] * 9, "Done")
        maker.choose("How hard?", "Easy")
        expect(maker.page.get_by_role("dialog")).to_contain_text("with stars at")
        assert maker.figure("Games") >= 50
        assert maker.figure("Bot's win rate") == 100

        with maker.until_settled():
            maker.choose("Done", "Play")
        while maker.page.evaluate(IS_SHORT_OF_GOAL):
            with maker.until_settled():
                maker.drag(hint_from(maker))
        maker.await_dialog("You won it!")
        maker.choose("Share", "Share link")
        link = maker.page.evaluate("shared").split()[-1]
        maker.page.close()
        win = read(link.partition("custom=")[2])

        friend = phone(script=BRISK, origin=host.origin, **WITH_WORKER)
        friend.store_for_offline(host.url)
        host.cut_off(friend)
        friend.open(link)
        friend.choose("Got it")
        assert friend.figure("To beat") == win.score
        assert any(re.match("a6, .*portal to f1", name) for name in friend.cell_names())
        for move in win.moves:
            with friend.until_settled():
                friend.drag(MODE.parse_move(move))
        friend.await_dialog("Level complete!")
        friend.choose("Solution")
        expect(friend.page.locator("#status")).to_have_text("End of the replay")
        assert friend.figure("Score") == win.score
        friend.page.go_back()
        friend.await_dialog("Level complete!")

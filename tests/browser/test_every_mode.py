"""Each mode on the built site, by real touches."""

import json
import re

import pytest
from playwright.sync_api import expect

from game.progress.game import Game
from game.rules.modes import MODE_MODULES, MODE_NAMES, TABLES, mode_named
from game.tools.bots import BOTS, play_out
from game.ui.app.loader import packs_of
from game.ui.shell.links import Link
from game.ui.shell.registry import MODES
from tests.browser.guest import BRISK
from tests.games import board_move, candy_names, cell_names, golden, golden_start
from tests.player import manifest

MERGE_MODES = ("drop", "gem11")
TIMING_THE_MUSIC = """
let playing;
window.firstLoop = new Promise((resolve) => {
  playing = resolve;
  setTimeout(() => resolve(0), 30000);
});
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...args) {
  if (this.loop) playing(this.loopEnd - this.loopStart);
  start.apply(this, args);
};
"""
UNTIL_FETCHED = """(files) => new Promise((resolve, reject) => {
  const urls = () => performance.getEntriesByType("resource").map((entry) => entry.name);
  const missing = () => files.filter((file) => !urls().some((url) => url.match(file)));
  setTimeout(() => reject(new Error(`never fetched: ${missing()}`)), 30000);
  const observer = new PerformanceObserver(() => missing().length || resolve());
  observer.observe({ type: "resource", buffered: true });
})"""


def play_all(visitor, game, moves):
    for text in moves:
        move = board_move(game, text)
        with visitor.until_settled():
            visitor.play(move)
        game, _ = game.play(move)
    return game


def tiers_in_the_page(visitor):
    words = [name.split(", ") for name in visitor.cell_names()]
    return {cell: int(rest[-1].split()[-1]) for cell, *rest in words if rest != ["empty"]}


def tiers_of(game):
    return {str(cell): tier for cell, tier in game.state.now.board.gems.items()}


@pytest.mark.parametrize("name", MODE_MODULES)
def test_the_golden_game_gives_the_same_result_in_the_page(phone, site, name):
    expected, start = golden(name), golden_start(name)
    # Practice has no boosters, so the Trail's game is the player's own.
    visitor = phone(start if name == "trail" else None, BRISK)
    links = {"trail": Link(name), "candy": Link(seed=start.seed, board=start.setup.get("board"))}
    visitor.open(site + links.get(name, Link(name, seed=start.seed)).query)
    visitor.wait_for_mark("settled")
    game = play_all(visitor, start, expected["moves"])
    assert visitor.figure("Score") == game.state.score == expected["state"]["score"]
    if name == "cascade":
        assert visitor.cell_names() == cell_names(game.state)
    elif name in MERGE_MODES:
        assert tiers_in_the_page(visitor) == tiers_of(game)
    else:
        assert visitor.cell_names() == candy_names(
            getattr(game.state, "position", game.state).board
        )
    if name == "trail":
        assert game.mode.snapshot(visitor.saved_game(name).state) == expected["state"]


@pytest.mark.parametrize(
    "table", [table for table in TABLES if table.mode in MERGE_MODES], ids=lambda table: table.key
)
def test_a_game_is_played_to_its_end_started_again_and_resumed(phone, site, table):
    starts = [Game.start(mode_named(table.mode), seed, table.setup) for seed in range(40)]
    games = [play_out(start, BOTS["random"], 1000) for start in starts]
    shortest = min((game for game in games if game.state.score), key=lambda game: game.state.moves)
    # The golden games show that long play agrees with the rules, so this one joins near the end.
    start = play_out(starts[shortest.seed], BOTS["random"], shortest.state.moves - 8)
    moves = shortest.log.split(",")[start.state.moves : -1]
    visitor = phone(start, BRISK)
    visitor.open(site + Link(table.mode, table.shape).query)

    halfway = play_all(visitor, start, moves[:4])
    visitor.reload()
    assert tiers_in_the_page(visitor) == tiers_of(halfway)
    play_all(visitor, halfway, moves[4:])
    visitor.await_dialog("Game over")
    assert visitor.figure("Score") == shortest.state.score

    visitor.choose("Play Again")
    assert (visitor.figure("Score"), visitor.figure("Best")) == (0, shortest.state.score)
    with visitor.until_settled():
        visitor.tap(visitor.page.locator('[role=gridcell][aria-label$="empty"]').last)
    fresh = tiers_in_the_page(visitor)
    visitor.reload()
    assert tiers_in_the_page(visitor) == fresh != {}


def test_home_comes_first_and_then_every_mode_opens_with_no_network(phone, site):
    visitor = phone(script=TIMING_THE_MUSIC)
    page = visitor.page
    visitor.open(site)
    packs = {pack for mode in MODE_NAMES for pack in packs_of(mode)}
    code = json.loads(page.locator("#site").text_content())["manifest"]["code"]
    files = [file for mode in MODE_NAMES for file in code[mode]]
    files += [rf"/{pack}\.\w+\.webp$" for pack in packs & manifest()["sheets"].keys()]
    page.evaluate(UNTIL_FETCHED, files)
    assert page.evaluate("firstLoop") == pytest.approx(53.76)
    playable = page.evaluate("performance.getEntriesByName('playable')[0].startTime")
    fetched = page.evaluate("performance.getEntriesByType('resource').map((e) => e.toJSON())")
    for file in files:
        (entry,) = [entry for entry in fetched if re.search(file, entry["name"])]
        assert entry["startTime"] > playable

    page.context.set_offline(True)
    for mode in MODE_NAMES:
        with visitor.until_settled():
            visitor.choose(MODES[mode].title)
        visitor.choose("Pause", "How to play", "Close", "Home")


def test_a_mode_that_fails_to_download_says_so_and_can_be_tried_again(phone, site):
    visitor = phone()
    visitor.page.route("**/code.*.bin", lambda route: route.abort())
    visitor.open(f"{site}?mode=drop")
    expect(visitor.page.locator("[role=status]")).to_contain_text("could not be downloaded")
    visitor.page.unroute_all()
    visitor.choose("Drop")
    expect(visitor.page.get_by_role("gridcell")).to_have_count(40)

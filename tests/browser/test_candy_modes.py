"""The Trail, Time Attack and a pasted board on the built site, by real touches."""

import io
from math import ceil

from PIL import Image
from playwright.sync_api import expect

from game.levels.campaign import MODE as TRAIL
from game.progress.game import Game
from game.progress.trail.stock import stock_of
from game.rules.candy.credits import COLOUR_NAMES
from game.rules.candy.mode import MODE as CANDY
from game.rules.candy.moves import FreeSwap, Hammer, Shuffle
from game.rules.match3.recording import Wave
from game.rules.trail.play import RESCUE_MOVES
from game.tools.bots import BOTS, play_out
from tests.browser.guest import BRISK, HELD
from tests.games import candy_names, on_level, overlapping_swaps, timed

# The page draws its seeds from here, so this makes a new player's games the same in every run.
ALWAYS = "crypto.getRandomValues = (array) => array.fill({seed})"
HUES = {"red": 350, "orange": 28, "green": 125, "blue": 210, "purple": 280, "yellow": 50}


def stocks(visitor):
    return [stock_of(visitor.saved(), item) for item in ("smash", "swap", "mix", "rescue")]


def attempt(visitor):
    return visitor.saved_game("trail").state


def test_a_new_player_wins_level_1_through_a_reload_and_unlocks_level_2(phone, site):
    games = (play_out(on_level(1, seed), BOTS["lookahead"], 4) for seed in range(1, 500))
    won = next(game for game in games if game.state.outcome == "won")
    visitor = phone(script=BRISK + ALWAYS.format(seed=won.seed))
    visitor.open(site)
    with visitor.until_settled():
        visitor.tap(visitor.button("Candy Trail"))
    visitor.let_time_pass(0.2)
    *moves, last = map(TRAIL.parse_move, won.log.split(",")[:-1])
    for move in moves:
        with visitor.until_settled():
            visitor.play(move)
    # No frame is drawn from here on, so the reload comes before any of the win has been shown.
    visitor.page.evaluate("void (window.requestAnimationFrame = () => 0)")
    visitor.play(last)
    visitor.reload()
    visitor.await_dialog("Level 1 complete!")
    assert (visitor.figure("Stars"), visitor.figure("Score")) == (won.state.stars, won.state.score)
    assert visitor.saved().stars == {"1": won.state.stars}
    visitor.choose("Map")
    expect(visitor.button("Level 1")).to_have_accessible_description(
        f"{won.state.stars} of 3 stars"
    )
    expect(visitor.button("Level 2")).to_be_enabled()
    expect(visitor.button("Level 3")).to_be_disabled()


def test_a_level_is_lost_rescued_through_a_reload_boosted_and_resumed(phone, site):
    visitor = phone(on_level(9, moves_left=1), BRISK)
    visitor.open(f"{site}?mode=trail")
    visitor.play(TRAIL.legal_moves(attempt(visitor))[0])
    visitor.await_dialog("Out of moves")
    visitor.tap(visitor.button("Rescue"))
    visitor.reload()
    assert (visitor.figure("Moves"), stocks(visitor)) == (RESCUE_MOVES, [3, 3, 3, 1])

    for booster in (lambda swap: Hammer(swap.source), FreeSwap, lambda _: Shuffle()):
        before = attempt(visitor)
        move = booster(TRAIL.legal_moves(before)[0])
        with visitor.until_settled():
            visitor.play(move)
        assert visitor.cell_names() == candy_names(TRAIL.apply(before, move)[0].board)
    board, score = visitor.cell_names(), visitor.figure("Score")
    visitor.reload()
    assert (visitor.cell_names(), visitor.figure("Score")) == (board, score)
    assert (visitor.figure("Moves"), stocks(visitor)) == (RESCUE_MOVES, [2, 2, 2, 1])
    expect(visitor.button("Smash")).to_have_accessible_description("2 left")


def test_time_attack_stands_still_while_hidden_and_through_a_reload(phone, site):
    start = timed(clock=600_000)
    visitor = phone(start)
    visitor.open(f"{site}?mode=time")
    visitor.tap(visitor.page.get_by_role("grid"))
    expect(visitor.page.get_by_label("Time", exact=True)).not_to_have_text("600")
    visitor.set_hidden(True)
    hidden = visitor.saved_game("time").state
    visitor.let_time_pass(1.2)
    visitor.set_hidden(False)
    visitor.await_dialog("Paused")
    assert visitor.saved_game("time").state == hidden
    assert hidden.clock < start.state.clock

    visitor.reload()
    visitor.let_time_pass(1.2)
    assert visitor.saved_game("time").state == hidden
    assert visitor.figure("Time") == ceil(hidden.clock / 1000)
    assert visitor.cell_names() == candy_names(start.state.board)


def test_a_second_swipe_while_the_first_is_falling_counts_too(phone, site):
    start = on_level(9, moves_left=20)
    first, second = overlapping_swaps(start)
    visitor = phone(start, HELD)
    visitor.open(f"{site}?mode=trail")
    visitor.page.evaluate("hold()")
    with visitor.until_settled():
        visitor.play(first)
        visitor.page.evaluate("letPass(0.35)")
        assert visitor.figure("Score") > start.state.score
        expect(visitor.page.get_by_role("grid")).to_have_attribute("aria-busy", "true")
        visitor.play(second)
        visitor.page.evaluate("letPass(0.05)")
        expect(visitor.page.get_by_role("grid")).to_have_attribute("aria-busy", "true")
        assert visitor.figure("Moves") == 18
        visitor.page.evaluate("void letPass(Infinity)")
    after = start.play(first)[0].play(second)[0].state
    assert attempt(visitor) == after
    assert visitor.cell_names() == candy_names(after.board)
    assert (visitor.figure("Moves"), visitor.figure("Score")) == (18, after.score)


def colours_on_screen(visitor, cells):
    picture = Image.open(io.BytesIO(visitor.page.screenshot())).convert("RGB")
    for cell in cells:
        x, y = visitor.centre(visitor.cell(cell))
        middle = picture.crop((x - 10, y - 10, x + 10, y + 10)).resize((1, 1))
        hue = middle.convert("HSV").getpixel((0, 0))[0] * 360 / 256
        yield min(HUES, key=lambda name: abs((HUES[name] - hue + 180) % 360 - 180))


def test_a_board_pasted_raw_into_the_address_plays_as_the_rules_say(phone, site):
    board = "B C D+JJ E B C / C A- B# D E+L D / D E C+J B C E / f2 B D E D B / s C B C E c"
    game, recording = Game.start(CANDY, 0, {"board": board}).play(CANDY.parse_move("b2-c2"))
    assert any(isinstance(step, Wave) and step.fusion for step in recording)
    visitor = phone()
    visitor.open(f"{site}?board={board}")
    assert {"c1, blue, double jelly", "c2, orange wrapped"} <= set(visitor.cell_names())
    with visitor.until_settled():
        visitor.play(CANDY.parse_move("b2-c2"))
    assert visitor.cell_names() == candy_names(game.state.board)
    assert visitor.figure("Score") == game.state.score
    visitor.let_time_pass(1.2)
    plain = {cell: one for cell, one in game.state.board.pieces.items() if one.kind == "plain"}
    colours = [COLOUR_NAMES[piece.colour] for piece in plain.values()]
    assert list(colours_on_screen(visitor, plain)) == colours
    assert visitor.page.evaluate("localStorage.length") == 0

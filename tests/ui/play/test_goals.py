"""What there is to aim for outside the Trail: medals, the next gem and the next sky."""

import pytest

from game.progress.daily_medals import MedalScores
from game.progress.replay import encode
from game.progress.rewards.dates import date_of, day_of
from game.rules.gem11.mode import SHAPES
from game.rules.merge.recording import Merged
from game.tools.bots import BOTS, play_out
from game.ui.core.draw_list import Op, commands
from game.ui.look.sky_scores import DIFFERENT_SKIES, score_for_sky, sky_number_at
from game.ui.modes.cascade.skies import SKIES
from game.ui.modes.gem11.mode import first_instruction
from tests.games import board_move, drop_game, gem11_game, hinted, played, scored, store
from tests.player import sprite_names

CASCADE_DAY = day_of("2026-12-24")
DROP_DAY = CASCADE_DAY + 1
# A seed of Drop that deals a high gem before an Emerald is made.
DEALS_HIGH = 0


def take_hint(player, game):
    player.play(board_move(game, str(game.mode.hint(game.state))))
    player.settle()
    player.wait(0.3)
    return hinted(game)


def just_before(game, is_reached):
    return play_out(game, BOTS["lookahead"], 200, until=lambda game: is_reached(hinted(game)))


@pytest.mark.parametrize("day", range(CASCADE_DAY, CASCADE_DAY + 4))
def test_the_daily_shows_the_next_medal_and_celebrates_passing_it(storage, open_game, day):
    bronze, silver, _gold = MedalScores(day).finish()
    game = store(storage, just_before(played(0, day, "daily"), lambda g: g.state.score >= bronze))
    player = open_game("mode=daily", today=date_of(day), rate=30)
    assert player.node("Medal").value == "Bots are setting the medals…"
    player.wait(3.5)
    assert player.node("Medal").value == f"Bronze at {bronze:,}"
    take_hint(player, game)
    seen = player.drawn_text()
    # It waits its turn, if the same move made a first gem.
    player.wait(1.5)
    assert "Bronze medal won!" in seen + player.drawn_text()
    assert f"Bronze medal won! Silver at {silver:,}." in player.announcement


def test_a_medal_passed_before_the_bots_have_finished_is_still_celebrated(storage, open_game):
    bronze = MedalScores(DROP_DAY).finish()[0]
    game = just_before(played(0, DROP_DAY, "daily"), lambda g: g.state.score >= bronze)
    store(storage, game)
    player = open_game("mode=daily", today=date_of(DROP_DAY))
    take_hint(player, game)
    assert "best" not in player.asked("play")
    player.wait(3)
    assert player.asked("play").count("best") == 1


def test_the_end_panel_has_the_medal_and_all_three_scores(storage, open_game):
    store(storage, played(100, DROP_DAY, "daily"))
    player = open_game("mode=daily", today=date_of(DROP_DAY), rate=10)
    player.await_dialog()
    scores = "Bronze at {:,}, Silver at {:,}, Gold at {:,}.".format(*MedalScores(DROP_DAY).finish())
    assert f"Gold medal won! {scores} Bots' games on this board set the scores." in player.words
    assert player.asked("play").count("best") == 0


@pytest.mark.parametrize("way", ["replay", "challenge"])
def test_a_shared_daily_has_that_day_s_medals(open_game, way):
    player = open_game(f"{way}={encode(played(1, DROP_DAY, 'daily'))}", rate=30)
    player.wait(5)
    assert player.node("Medal").value == f"Bronze at {MedalScores(DROP_DAY).finish()[0]:,}"


def test_a_first_gem_is_celebrated_once_and_undo_and_a_reload_agree(storage, open_game):
    def makes_emerald(game):
        steps = game.play(game.mode.hint(game.state))[1]
        return any(isinstance(step, Merged) and step.tier >= 3 for step in steps)

    game = play_out(played(0, DEALS_HIGH, "drop"), BOTS["lookahead"], 20, until=makes_emerald)
    assert store(storage, game).state.now.board.top_tier > 4, "a higher gem was dealt"
    player = open_game("mode=drop")
    assert player.node("Gem to make").value == "Emerald, tier 3"
    take_hint(player, game)
    assert "First Emerald!" in player.drawn_text()
    assert player.announcement.endswith("First Emerald! Next to make: Topaz, tier 4.")
    player.press("u")
    assert "First Emerald!" not in player.drawn_text()
    assert player.node("Gem to make").value == "Emerald, tier 3"

    take_hint(player, game)
    again = open_game("mode=drop")
    again.wait(0.5)
    assert again.node("Gem to make").value == "Topaz, tier 4"
    assert "First Emerald!" not in again.drawn_text()


def test_after_the_top_gem_there_is_none_to_make_and_play_goes_on(storage, open_game):
    store(storage, drop_game("7 _ _ _ 7", current=7, next=7))
    player = open_game("mode=drop")
    player.tap("a1")
    player.settle()
    assert player.announcement.endswith("First Prism! Every gem is made.")
    player.tap("e1")
    player.settle()
    assert "First Prism!" in player.drawn_text()
    assert (player.gems(), player.asked("play").count("best")) == ({"a8": 8, "e8": 8}, 1)
    assert player.node("Gem to make").value == "None left"


@pytest.mark.parametrize("shape", SHAPES)
def test_gem_11_asks_for_a_twin_only_when_one_can_be_merged_with(shape):
    asked = set()
    for seed in range(500):
        game = played(0, seed, "gem11", shape)
        can_merge = any(
            game.play(cell)[0].state.score for cell in game.mode.legal_moves(game.state)
        )
        assert ("twin" in first_instruction(game.state.now)) == can_merge, seed
        asked.add(can_merge)
    assert asked == {True, False}


def test_gem_11_does_not_ask_for_a_twin_that_is_walled_in(storage, open_game):
    store(storage, gem11_game("1 2 / 3", "square", next=1, moves=0))
    assert open_game("mode=gem11&shape=square").status == "Place the Next gem in any empty slot"


def backdrops(player):
    """The sky of each still in the frame, with its opacity."""
    found = []
    for op, still in commands(player.frame.draw_list):
        if op == Op.STILL:
            _soft, light = next(commands(still[4:]))
            sprite = next(values[0] for op, values in commands(light[1:]) if op == Op.SPRITE)
            found.append((sprite_names()[int(sprite)], still[2]))
    return found


def test_passing_a_milestone_fades_to_the_next_sky_and_a_reload_keeps_it(storage, open_game):
    game = store(storage, scored(14_990))
    player = open_game("mode=cascade", rate=30)
    assert backdrops(player) == [("sky/aurora", 1)]
    take_hint(player, game)
    old, (new, opacity) = backdrops(player)
    assert (old, new, 0 < opacity < 1) == (("sky/aurora", 1), "sky/dusk", True)
    assert "New sky: Ember Dusk" in player.drawn_text()
    assert player.node("Next sky").value == "New sky at 30,000"
    player.wait(2)
    again = open_game("mode=cascade")
    assert backdrops(player) == backdrops(again) == [("sky/dusk", 1)]
    assert (player.asked("play").count("new-sky"), again.asked("play").count("new-sky")) == (1, 0)
    player.press("r")
    assert player.node("Next sky").value == "New sky at 5,000"


def test_the_skies_go_on_for_ever():
    assert len(SKIES) == DIFFERENT_SKIES
    for number in (*range(1, 20), 10**9):
        score = score_for_sky(number)
        assert (sky_number_at(score - 1), sky_number_at(score)) == (number - 1, number)


def test_only_this_sky_and_the_next_are_held(storage, open_game):
    game = store(storage, scored(14_990))
    player = open_game("mode=cascade", rate=30)
    take_hint(player, game)
    player.wait(2)
    held = [sky.key for sky in SKIES if f"sky/{sky.key}" in player.host.sprite_ids]
    assert held == ["dusk", "rings"]

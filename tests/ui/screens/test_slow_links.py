"""Links to levels that are built to be slow. Work is counted in waves, and never timed."""

import pytest

from game.levels.campaign import MODE
from game.progress.game import Game
from game.progress.replay import encode
from game.rules.candy import advice
from game.ui.play.coach import HINT_DELAY
from tests.progress.test_slow_levels import TANGLE, chained, code_of_one_move, full_of, waves

__all__ = ["waves"]

EVERY_CELL = " ".join(f"{column}{row}" for column in "abcdefghi" for row in range(1, 10))


def test_a_replay_on_tangled_portals_is_refused_before_its_moves_are_played(open_game, waves):
    code = code_of_one_move(chained(TANGLE))
    waves.clear()
    player = open_game(f"replay={code}")
    assert "its portals make cascades too long to show" in player.words
    assert len(waves) < 200


def test_so_is_one_that_claims_to_be_a_campaign_level(open_game):
    code = encode(Game.start(MODE, 1, {"level": 3, "text": chained(TANGLE)}))
    assert "cascades too long" in open_game(f"replay={code}").words


@pytest.mark.parametrize("lesson", ["", f"lesson: Look\nring: {EVERY_CELL}\n"])
def test_lessons_and_hints_weigh_few_of_144_swaps_of_colour_bombs(open_game, monkeypatch, lesson):
    code = code_of_one_move(full_of("*+J", goals="score 1", more=lesson))
    weighed, begin_wave = [], advice.begin_wave
    monkeypatch.setattr(
        advice, "begin_wave", lambda *given: weighed.append(1) or begin_wave(*given)
    )
    open_game(f"custom={code}").wait(HINT_DELAY + 2)
    assert 0 < len(weighed) < 10

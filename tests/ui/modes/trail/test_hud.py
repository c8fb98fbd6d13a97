"""What a level's HUD shows, and that it keeps clear of the board."""

import pytest

from game.levels.campaign import level_numbered
from game.levels.chapters import LEVEL_NUMBERS
from tests.games import on_level, store


@pytest.fixture
def open_level(storage, open_game):
    def open_one(number, size=(390, 844), **changes):
        store(storage, on_level(number, score=60, **changes))
        player = open_game(f"level={number}", width=size[0], height=size[1], rate=10)
        player.wait(1)
        return player

    return open_one


def sprites_in(player, name):
    rect = player.node(name).rect
    return {
        sprite
        for sprite, x, y, _width in player.drawn_sprites()
        if rect.x < x < rect.right and rect.y < y < rect.bottom
    }


@pytest.mark.parametrize(
    ("number", "goal", "sprite"),
    [(8, "jelly", "jelly/1"), (76, "jelly", "jelly/2"), (107, "frosting", "frosting/3")],
)
def test_a_goal_is_pictured_as_it_lies_on_the_board(open_level, number, goal, sprite):
    player = open_level(number)
    assert sprites_in(player, f"Goal: {goal}") == {sprite}
    assert sprite in sprites_in(player, "Board")


@pytest.mark.parametrize(("left", "is_urgent"), [(6, False), (5, True)])
def test_a_game_resumed_on_its_last_five_moves_shows_the_alarm(open_level, left, is_urgent):
    assert ("hud/alarm" in sprites_in(open_level(8, moves_left=left), "Moves")) == is_urgent


@pytest.mark.parametrize("is_hard", [False, True])
def test_only_a_hard_level_says_so(open_level, is_hard):
    number = next(one for one in LEVEL_NUMBERS if level_numbered(one).is_hard == is_hard)
    assert ("HARD" in open_level(number).words) == is_hard


@pytest.mark.parametrize("size", [(320, 568), (390, 664), (390, 844)], ids=str)
def test_the_status_line_is_clear_of_the_exits(open_level, size):
    player = open_level(120, size)
    [status], cell = player.nodes("status"), player.nodes("gridcell")[0].rect.height
    assert status.rect.y > player.node("Board").rect.bottom + 0.39 * cell


def test_a_belt_s_rails_run_over_its_jelly(open_level):
    drawn = [sprite for sprite, *_place in open_level(76).drawn_sprites()]
    assert "belt/rails" in drawn[len(drawn) - drawn[::-1].index("jelly/2") :]

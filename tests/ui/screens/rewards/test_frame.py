import pytest

from game.ui.modes.trail.reward_tabs import REWARD_SCREENS
from tests.collector import winner_of
from tests.games import keep

LABELS = ["Rewards", "Missions", "Town", "Album", "Events"]
# A rule that each screen leaves to its picture.
RULES = {
    "rewards": "Miss a day and the week starts again",
    "missions": "new missions at midnight",
    "town": "never spent",
    "album": "A duplicate pays a booster",
    "events": "They move only when you win",
}


@pytest.mark.parametrize("screen", ["map", *REWARD_SCREENS])
def test_every_tab_shows_its_label(storage, open_game, screen):
    keep(storage, winner_of(30))
    drawn = open_game(f"screen={screen}", rate=10, width=320, height=568).drawn_text()
    assert set(LABELS) <= set(drawn)


@pytest.mark.parametrize("won", [0, 30], ids=["locked", "unlocked"])
@pytest.mark.parametrize("screen", REWARD_SCREENS)
def test_the_rules_are_one_tap_away(storage, open_game, screen, won):
    keep(storage, winner_of(won))
    player = open_game(f"screen={screen}", rate=10)
    assert RULES[screen] not in " ".join(player.drawn_text())
    player.choose("How it works")
    assert RULES[screen] in " ".join(player.drawn_text())
    assert RULES[screen] in player.words


def test_a_locked_screen_shows_how_near_it_is(storage, open_game):
    keep(storage, winner_of(4))
    assert {"Win level 16", "4 / 16"} <= set(open_game("screen=album", rate=10).drawn_text())

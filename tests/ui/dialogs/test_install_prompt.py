"""The offer to install or back up, and the moments at which an update may come."""

import pytest

from game.progress.profile import Profile, Stamped
from game.ui.dialogs.install_prompt import TITLE
from tests.games import keep
from tests.ui.test_layout import SIZES, check_layout, open_at

THREE_LEVELS = Profile(stars={"1": 1, "2": 1, "3": 1})
MANY_MOVES = Profile(games={"cascade": Stamped(100, None)})


def words(player):
    return " ".join(node.value for node in player.nodes("text"))


@pytest.mark.parametrize("profile", [THREE_LEVELS, MANY_MOVES])
def test_it_is_offered_once_on_home_and_never_in_a_game(storage, open_game, profile):
    keep(storage, profile)
    playing = open_game("mode=drop")
    assert TITLE not in playing.names("button")
    assert not playing.asked("protect_storage")
    home = open_game()
    assert {TITLE, "Cascade"} <= set(home.names("button"))
    assert home.asked("protect_storage")
    assert TITLE not in open_game().names("button")


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_offer_and_its_dialog_fit(storage, open_game, size):
    player, screen = open_at(storage, open_game, size, "", [], is_big=True, reached=5)
    check_layout(player, screen)
    player.host.install_state = "by hand"
    player.choose(TITLE)
    check_layout(player, screen)


def test_a_new_player_is_asked_nothing(storage, open_game):
    keep(storage, Profile(stars={"1": 3}))
    player = open_game()
    assert TITLE not in player.names("button")
    assert not player.asked("protect_storage")


@pytest.mark.parametrize("state", ["offered", "by hand", "unavailable"])
def test_the_offer_fits_the_browser(storage, open_game, state):
    keep(storage, THREE_LEVELS)
    player = open_game()
    player.host.install_state = state
    player.choose(TITLE, "Export save")
    assert player.host.files
    assert ("Install" in player.names("button")) == (state == "offered")
    for phrase in ("1. Export", "Add to Home Screen", "starts empty, so export your save first"):
        assert (phrase in words(player)) == (state == "by hand")


def test_an_update_waits_for_home_with_nothing_open(open_game):
    player = open_game()
    allowed = [player.host.may_update]
    for button in ("Settings", "Close", "Cascade", "Pause", "Home"):
        player.choose(button)
        player.wait(1)
        allowed.append(player.host.may_update)
    assert allowed == [True, False, True, False, False, True]


def test_an_update_never_throws_away_progress_that_is_only_in_memory(storage, open_game):
    storage.is_blocked = True
    player = open_game()
    player.wait(15)
    assert (player.status, player.host.may_update) == ("", False)

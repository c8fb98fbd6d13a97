import pytest

from game.rules.modes import MODE_NAMES
from game.ui.core.host_events import Signal
from game.ui.shell.registry import SCREENS
from tests.games import drop_game, played, store

JEWELS = ["Candy Trail", "Cascade", "Drop", "Gem 11", "Time Attack", "Daily", "Ranks", "Settings"]


def sprites(player):
    return {name.split("/")[0] for name, *_ in player.drawn_sprites()}


def test_home_shows_only_what_exists_with_each_best(storage, open_game):
    assert open_game().names("button") == JEWELS
    store(storage, drop_game("1", score=1230))
    player = open_game()
    notes = {name: player.state(name, "description") for name in JEWELS}
    assert notes == dict.fromkeys(JEWELS) | {"Drop": "Best 1,230"}


@pytest.mark.parametrize(("steps", "mode"), list(enumerate(MODE_NAMES)))
@pytest.mark.parametrize("key", ["Tab", "ArrowRight"])
def test_the_keyboard_opens_each_mode(open_game, key, steps, mode):
    player = open_game()
    player.press(*[key] * steps)
    assert player.focus == JEWELS[steps]
    player.press("Enter")
    player.wait(1)
    assert player.host.location[0].startswith(f"?mode={mode}")
    assert player.focus == "Board"


def test_the_gear_opens_settings(open_game):
    player = open_game()
    player.choose("Settings")
    assert player.names("dialog") == ["Settings"]


@pytest.mark.parametrize("is_reduced", [False, True])
def test_jewels_float_unless_motion_is_reduced_and_their_targets_stay_put(open_game, is_reduced):
    player = open_game(prefers_reduced_motion=is_reduced)
    player.wait(3)
    drawn, targets = player.drawn_sprites(), player.nodes("button")
    player.wait(1)
    player.send(Signal("shown"))
    assert (player.drawn_sprites() == drawn) == is_reduced
    assert player.nodes("button") == targets


def test_the_sky_follows_the_hour(open_game):
    player, sky = open_game(hour=12), {"sun", "cloud", "moon", "star"}
    player.wait(2)
    assert sprites(player) & sky == {"sun", "cloud"}
    player.host.local_hour = 23.5
    player.send(Signal("shown"))
    assert sprites(player) & sky == {"moon", "star"}


def test_every_hour_has_a_sun_or_a_moon(open_game):
    player = open_game()
    player.wait(2)
    for hour in [*(quarter / 4 for quarter in range(96)), 23.999]:
        player.host.local_hour = hour
        player.send(Signal("shown"))
        assert len(sprites(player) & {"sun", "moon"}) == 1


def test_continue_resumes_the_last_unfinished_game(storage, open_game):
    square = played(9, mode="gem11", shape="square")
    store(storage, played(3), square, drop_game("1", has_overflowed=True))
    player = open_game()
    player.choose("Continue")
    assert player.host.location[0] == "?mode=gem11&shape=square"
    assert player.figure("Score") == square.state.score > 0


def test_continue_follows_a_game_that_was_resumed_and_played(storage, open_game):
    store(storage, played(3, mode="drop"), played(3))
    player = open_game("mode=drop")
    player.choose("a1", "Pause", "Home", "Continue")
    assert player.host.location[0] == "?mode=drop"


def test_home_is_playable_before_any_mode_is_fetched(storage, open_game):
    store(storage, *(played(2, mode=mode) for mode in MODE_NAMES))
    player = open_game()
    player.wait(1)
    calls = player.host.calls
    assert calls[: calls.index(("mark", "playable"))] == [
        ("load_art", "core"),
        ("load_art", "home"),
    ]
    assert player.asked("load_code") == []
    shared = {"home", "candy", "prizes", "candy-extras", "terrain", "skies", "replay"}
    shared |= {"showcase", "meadow", "hud", "mascot"}
    assert set(player.asked("prefetch")) == {*MODE_NAMES, *SCREENS, *shared}


def test_leaving_a_mode_lets_go_of_its_art(open_game):
    player = open_game("mode=drop")
    assert "drop/1" in player.host.sprite_ids
    player.choose("Pause", "Home")
    assert not any(name.startswith("drop/") for name in player.host.sprite_ids)


def test_a_mode_that_cannot_be_fetched_gives_a_notice_and_can_be_tried_again(open_game):
    player = open_game(unreachable=["drop"])
    player.tap("Drop")
    player.wait(1.5)
    assert "could not be opened: drop could not be downloaded" in player.status
    assert player.names("button") == JEWELS
    player.host.unreachable.clear()
    player.tap("Drop")
    player.wait(1.5)
    assert player.names("grid") == ["Board"]


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_a_link_to_a_mode_that_cannot_be_fetched_opens_home(storage, open_game, mode):
    store(storage, played(2, mode=mode))
    before = dict(storage.items)
    player = open_game(f"mode={mode}", unreachable=[mode])
    assert "could not be opened" in player.status
    assert player.names("button") == ["Continue", *JEWELS]
    assert storage.items == before


def test_a_game_plays_without_its_extras_or_the_music(open_game):
    player = open_game("mode=drop", unreachable=["drop-extras", "ambient"])
    player.wait(1)
    assert "Playing without sound" in player.words
    player.tap("a1")
    player.wait(8)
    assert list(player.gems()) == ["a8"]

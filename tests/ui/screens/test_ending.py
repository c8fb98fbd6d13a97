from math import inf

import pytest

from game.levels.chapters import CHAPTER_NAMES
from game.progress.record import write_record
from game.progress.trail.standing import with_win
from game.ui.core.host_events import FileChosen, Pointer
from game.ui.look.worlds.catalogue import CHAPTER_WORLDS
from game.ui.screens.ending.journey import SLIDE, STAY
from tests.collector import winner_of
from tests.games import about_to_win, keep, played, profile_with, store

JOURNEY = len(CHAPTER_WORLDS) * STAY
BUTTONS = ["Map", "Share the news", "Watch again", "Home"]


@pytest.fixture
def open_ending(storage, open_game):
    """With two stars on each level, and a third on one in Soda Bay."""
    keep(storage, with_win(winner_of(120, stars=2), 25, 3, 1))
    return lambda **device: open_game("screen=ending", **{"rate": 20} | device)


def heading(player):
    return player.nodes("heading")[0].value


def test_winning_the_last_level_leads_to_the_ending(storage, open_game):
    game = store(storage, about_to_win(120))
    player = open_game("level=120", rate=10)
    player.play(game.mode.hint(game.state))
    player.await_dialog()
    assert player.focus == "Celebrate!"
    player.choose("Celebrate!")
    assert heading(player) == "Starlight Lane: 20 of 60 stars"


def test_the_journey_tells_each_worlds_stars_and_gathers_a_friend_in_each(open_ending, storage):
    player, stored = open_ending(), dict(storage.items)
    player.wait(1)
    for number, name in enumerate(CHAPTER_NAMES):
        assert player.announcement == f"{name}: {41 if name == 'Soda Bay' else 40} of 60 stars."
        assert name in player.drawn_text()
        assert sum("friend" in sprite for sprite, *_ in player.drawn_sprites()) == number + 1
        player.wait(STAY)
    assert player.announcement.startswith("Candy Trail Champion!")
    assert player.announcement.endswith("You have 241 of 360 stars. 119 stars are left to win.")
    assert storage.items == stored


def test_two_worlds_are_held_at_most_and_none_at_the_palace(open_ending):
    player, held = open_ending(), []
    load = player.host.load_art

    def worlds():
        return sum(world.sprite("far") in player.host.sprite_ids for world in CHAPTER_WORLDS)

    async def counting(pack):
        await load(pack)
        held.append(worlds())

    player.host.load_art = counting
    player.wait(JOURNEY + 1)
    assert (max(held), worlds()) == (2, 0)


def test_the_journey_goes_on_without_its_worlds(open_ending):
    player = open_ending(unreachable=[world.sheet for world in CHAPTER_WORLDS])
    player.wait(JOURNEY + 1)
    assert player.names("button") == BUTTONS


@pytest.mark.parametrize("key", ["Enter", "x", None])
def test_a_key_or_a_tap_skips_to_the_finale_and_a_second_one_does_not_leave_it(open_ending, key):
    player = open_ending()
    player.wait(1)
    for _press in range(2):
        if key:
            player.press(key)
        else:
            player.send(Pointer("down", 60, 800))
            player.send(Pointer("up", 60, 800))
        player.wait(0.15)
    player.wait(JOURNEY)
    assert (player.names("button"), player.focus) == (BUTTONS, "Map")
    assert player.asked("play").count("fanfare") == 1


def test_the_journey_does_not_hang_after_a_dialog(open_ending, storage):
    store(storage, played(3), reached=121)
    player = open_ending()
    player.send(FileChosen(write_record(profile_with(played(2, seed=8))).encode()))
    assert player.await_dialog() == "Which game?"
    player.press("Escape")
    player.wait(1)
    assert player.names("button") == BUTTONS


def test_the_finale_can_be_shared_watched_again_and_left(open_ending):
    player = open_ending()
    player.choose("Skip")
    player.wait(SLIDE + 1)
    player.choose("Share the news")
    assert "241 of 360 stars" in player.asked("share")[0]
    player.choose("Watch again")
    assert heading(player).startswith("Starlight Lane")
    player.press("Escape")
    player.wait(0.5)
    assert "Candy Palace" in player.names("button")
    heard = player.asked("play")
    player.wait(JOURNEY + 2)
    assert player.asked("play") == heard


def test_fireworks_burst_in_turn_at_fewer_than_three_a_second_and_then_fall_silent(open_ending):
    player, bursts = open_ending(), []
    player.choose("Skip")
    for _second in range(30):
        player.host.calls[:] = [call for call in player.host.calls if call[0] != "play"]
        player.wait(1)
        bursts.append(sum(sound in ("firework", "crackle") for sound in player.asked("play")))
    assert 0 < max(bursts) < 3
    assert bursts[-1] == 0
    assert any("streak" in sprite for sprite, *_ in player.drawn_sprites())


def test_reduced_motion_goes_straight_to_a_still_finale(storage, open_game):
    keep(storage, winner_of(120, stars=3))
    player = open_game("screen=ending", prefers_reduced_motion=True)
    player.wait(0.5)
    assert player.frame.wait == inf
    assert player.announcement.endswith("You have 360 of 360 stars. Every star is yours!")
    assert {"ending/crown", "ending/streak/gold"} <= {name for name, *_ in player.drawn_sprites()}
    assert "Watch again" not in player.names("button")


def test_before_the_last_win_it_only_says_what_opens_it(storage, open_game):
    keep(storage, winner_of(119))
    player = open_game("screen=ending")
    player.await_dialog()
    assert "The palace opens when level 120 is won." in player.words
    assert not any(name.startswith("ending") for name, *_ in player.drawn_sprites())
    player.choose("Map")
    assert "Level 120" in player.names("button")

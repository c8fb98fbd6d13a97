from itertools import pairwise
from math import dist

import pytest

from game.levels.campaign import level_numbered
from game.levels.chapters import CHAPTER_NAMES, LEVEL_COUNT, LEVEL_NUMBERS, chapter_of
from game.ui.core.host_events import Device, Pointer, Signal, Wheel
from game.ui.look.ambience import sky_at
from tests.games import about_to_lose, about_to_win, hinted, on_level, saved_game, store


@pytest.fixture
def open_map(storage, open_game):
    def open_at(reached, *games, **device):
        store(storage, *games, reached=reached)
        return open_game("screen=map", rate=20, **device)

    return open_at


def mirrored(player):
    stops = [stop.name.split() for stop in player.node("Map").children]
    return [int(number) for kind, number in stops if kind == "Level"]


def is_in_view(player, number):
    return number in mirrored(player) and 70 < player.centre(f"Level {number}")[1] < 770


@pytest.mark.parametrize("reached", [1, 2, 20, 21, 77, 120])
def test_it_opens_at_the_next_level_and_mirrors_only_those_near_it(open_map, reached):
    player = open_map(reached)
    assert is_in_view(player, reached)
    assert len(mirrored(player)) <= 16
    assert player.nodes("heading")[0].value.startswith(CHAPTER_NAMES[chapter_of(reached) - 1])
    for number in mirrored(player):
        standing = "locked" if number > reached else f"{int(number < reached)} of 3 stars"
        hard = ", hard" * level_numbered(number).is_hard
        assert player.state(f"Level {number}", "description") == standing + hard
    player.choose("Play")
    assert player.host.location[0] == f"?mode=trail&level={reached}"


def test_scrolling_passes_every_level_and_stops_at_each_end(open_map):
    player, seen = open_map(1), set()
    for _ in range(30):
        seen |= {number for number in mirrored(player) if is_in_view(player, number)}
        player.send(Wheel(195, 400, -400))
        player.wait(0.5)
    assert sorted(seen) == list(LEVEL_NUMBERS)
    assert "Candy Palace" in player.names("button")


def test_a_drag_that_starts_on_a_level_scrolls_and_opens_nothing(open_map):
    player = open_map(50)
    x, y = player.centre("Level 50")
    for phase, down in (("down", 0), ("move", 20), ("move", 120), ("up", 120)):
        player.send(Pointer(phase, x, y + down))
    assert player.names("dialog") == []
    assert player.centre("Level 50")[1] >= y + 100


def test_a_locked_level_says_what_unlocks_it(open_map):
    player = open_map(5)
    player.choose("Level 7")
    assert (player.status, player.names("dialog")) == (
        "Level 7 is locked until level 6 is won.",
        [],
    )


def test_the_keyboard_walks_the_unlocked_levels_and_opens_one(open_map):
    player = open_map(30)
    player.press("ArrowUp", "ArrowUp", "ArrowUp")
    assert player.focus == "Level 30"
    for number in range(29, 14, -1):
        player.press("ArrowDown")
        player.wait(0.4)
        assert (player.focus, is_in_view(player, number)) == (f"Level {number}", True)
    player.press("Enter")
    assert player.await_dialog() == "Level 15"
    player.press("Enter")
    player.wait(0.5)
    assert (player.host.location[0], player.focus) == ("?mode=trail&level=15", "Board")


def test_home_and_end_reach_the_ends_and_tab_comes_back(open_map):
    player = open_map(60)
    for key, number in (("Home", 1), ("Tab", 60)):
        player.press("End")
        player.wait(2)
        assert 200 < player.centre("Candy Palace")[1] < 600
        player.press(key)
        player.wait(2)
        assert is_in_view(player, number)
    assert player.focus == "Level 60"


def test_turning_the_phone_keeps_the_place(open_map):
    player = open_map(60)
    for size in ((844, 390), (390, 844)) * 6:
        player.send(Device(*size))
    assert is_in_view(player, 60)


def test_an_attempt_under_way_is_resumed_and_other_cards_warn_of_it(open_map):
    player = open_map(11, about_to_lose(9))
    player.choose("Level 10")
    assert "A move here ends your attempt at level 9." in player.words
    player.choose("Close", "Resume")
    assert (player.host.location[0], player.figure("Moves")) == ("?mode=trail&level=9", 1)


@pytest.mark.parametrize(
    "game", [about_to_win(9), on_level(9, moves_left=1, is_rescued=True)], ids=["won", "lost"]
)
def test_a_level_that_has_ended_starts_anew_from_the_map(storage, open_map, game):
    player = open_map(10, hinted(game))
    player.choose("Level 9", "Play")
    player.wait(2)
    assert (player.names("dialog"), saved_game(storage, "trail").log) == ([], "")


def test_a_win_in_another_tab_unlocks_here(storage, open_map):
    player = open_map(5)
    store(storage, reached=6)
    player.send(Signal("storage"))
    assert (player.state("Level 6", "disabled"), player.state("Play", "description")) == (
        "false",
        "Level 6",
    )


def test_the_ambience_drifts_by_no_more_than_a_fiftieth_a_level():
    skies = [sky_at(number) for number in LEVEL_NUMBERS]
    channels = [sky.top.to_bytes(3) + sky.bottom.to_bytes(3) for sky in skies]
    steps = [abs(a - b) for pair in pairwise(channels) for a, b in zip(*pair, strict=True)]
    assert 0 < max(steps) / 255 <= 0.02
    assert len(set(skies[9::20])) == len(CHAPTER_NAMES)


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390), (1440, 900)])
@pytest.mark.parametrize("reached", [1, 36, 65, 120])
def test_no_button_lies_over_the_next_level_or_its_traveller(open_map, reached, size):
    player = open_map(reached, width=size[0], height=size[1])
    room = player.node(f"Level {reached}").rect.inset(-50, -30)
    others = [node for node in player.nodes("button") if node not in player.node("Map").children]
    assert [node.name for node in others if overlap(node.rect, room)] == []


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def test_the_traveller_covers_no_number_star_or_tag(storage, open_map):
    player = open_map(1, prefers_reduced_motion=True)
    for level in LEVEL_NUMBERS:
        store(storage, reached=level)
        player.send(Signal("storage"))
        player.press("ArrowUp")
        player.wait(0.7)
        drawn = player.drawn_sprites()
        body = [(x, y) for name, x, y, _ in drawn if name in ("mascot/head", "mascot/body")]
        read = [one for one in drawn if one[0].startswith("star/") or one[0] == "node/tag"]
        marks = [(x, y) for _, x, y, _ in read] + [
            n.rect.centre for n in player.node("Map").children
        ]
        assert len(body) == 2
        assert all(20 <= x <= 370 for x, _ in body), level
        assert min(dist(part, mark) for part in body for mark in marks) > 30, level


def test_only_the_lands_nearby_are_held_and_a_missing_one_is_sketched(open_map):
    player = open_map(10, unreachable=["land-6"])
    assert set(player.asked("load_art")) >= {"land-1"}
    assert not {"verge-1", "land-3", "land-4", "land-5"} & set(player.asked("load_art"))
    player.press("End")
    player.wait(1)
    player.press("PageDown")
    player.wait(1)
    assert "preview/6" in [name for name, *_ in player.drawn_sprites()]
    assert not [name for name in player.host.sprite_ids if name.startswith("land/1/")]


def test_the_palace_leads_to_the_ending_once_the_last_level_is_won(storage, open_map):
    player = open_map(LEVEL_COUNT)
    player.press("End")
    player.wait(1)
    player.choose("Candy Palace")
    assert player.status == "The palace opens when level 120 is won."
    store(storage, reached=LEVEL_COUNT + 1)
    player.send(Signal("storage"))
    player.press("Home", "Tab", "Tab")
    player.wait(1)
    assert (player.focus, 0 < player.centre("Candy Palace")[1] < 844) == ("Candy Palace", True)
    player.press("Enter")
    player.wait(0.5)
    assert player.host.location[0] == "?screen=ending"


def test_the_mascot_leaves_the_road_while_it_is_on_a_level_s_card(open_game):
    player = open_game("screen=map", rate=20)
    player.choose("Level 1")
    assert [name for name, *_ in player.drawn_sprites()].count("mascot/head") == 1

"""Which finger plays, and which way it swipes."""

import pytest

from game.rules.cascade import MODE as CASCADE
from game.ui.core.host_events import Pointer, Signal
from tests.games import LONG_CHAIN, LONG_CHAIN_SEED, played, saved_game, store

THUMB, FINGER = 1, 2
EDGE = (3, 500)
START = played(0, LONG_CHAIN_SEED)
AFTER = CASCADE.apply(START.state, LONG_CHAIN)[0]


@pytest.fixture
def player(storage, open_game):
    store(storage, START)
    return open_game("mode=cascade")


def touch(player, pointer, *steps):
    """Each step is a phase and a place, which is a name or a point."""
    for phase, place in steps:
        at = place if isinstance(place, tuple) else player.centre(place)
        player.send(Pointer(phase, *at, pointer))


@pytest.mark.parametrize("rest", [EDGE, "h9", "Restart"], ids=["edge", "board", "button"])
@pytest.mark.parametrize(
    "steps",
    [
        [("down", "c3"), ("move", "d3"), ("up", "d3")],
        [("down", "c3"), ("up", "c3"), ("down", "d3"), ("up", "d3")],
    ],
    ids=["swipe", "taps"],
)
def test_a_resting_thumb_neither_blocks_the_finger_that_plays_nor_taps(
    storage, player, rest, steps
):
    touch(player, THUMB, ("down", rest), ("move", rest))
    touch(player, FINGER, *steps)
    touch(player, THUMB, ("up", rest))
    assert saved_game(storage, "cascade").state == AFTER


@pytest.mark.parametrize(
    "steps",
    [
        [("down", EDGE), ("move", (3, 540)), ("up", (3, 540))],
        [("down", "h9"), ("move", "h9")],
        [("down", "h9"), ("cancel", "h9")],
    ],
    ids=["brushes the edge", "lands on the board", "is cancelled"],
)
def test_a_swipe_goes_on_whatever_a_thumb_does_meanwhile(storage, player, steps):
    touch(player, FINGER, ("down", "c3"))
    touch(player, THUMB, *steps)
    touch(player, FINGER, ("move", "d3"))
    player.step()
    assert saved_game(storage, "cascade").state == AFTER


def test_two_taps_that_overlap_both_count(storage, player):
    touch(player, THUMB, ("down", "c3"))
    touch(player, FINGER, ("down", "d3"))
    touch(player, THUMB, ("up", "c3"))
    touch(player, FINGER, ("up", "d3"))
    player.step()
    assert saved_game(storage, "cascade").state == AFTER


def test_hiding_the_page_lets_go_of_every_finger(player):
    touch(player, THUMB, ("down", "Pause"))
    touch(player, FINGER, ("down", "c3"))
    player.send(Signal("hidden"))
    touch(player, FINGER, ("up", "d3"))
    touch(player, THUMB, ("up", "Pause"))
    assert player.figure("Moves") == 0


def test_a_resting_thumb_does_not_aim_in_drop(open_game):
    player = open_game("mode=drop")
    touch(player, THUMB, ("down", "a8"))
    touch(player, FINGER, ("down", "d1"), ("move", "e1"))
    touch(player, THUMB, ("move", "b8"), ("up", "b8"))
    assert player.state("Board", "activedescendant").endswith("e8")
    touch(player, FINGER, ("up", "e1"))
    player.settle()
    assert list(player.gems()) == ["e8"]


def test_the_map_scrolls_while_a_thumb_rests_on_a_button(storage, open_game):
    store(storage, reached=30)
    player = open_game("screen=map")
    player.wait(1)
    before = player.centre("Level 30")[1]
    touch(player, THUMB, ("down", "Home"))
    touch(player, FINGER, ("down", (3, 300)), ("move", (3, 320)), ("move", (3, 420)))
    player.wait(0.3)
    touch(player, FINGER, ("up", (3, 420)))
    assert player.centre("Level 30")[1] == pytest.approx(before + 100)


@pytest.mark.parametrize(
    ("moves", "lift"),
    [
        ([(9, 11), (25, 9), (41, 2)], None),
        ([(2, 12), (14, 17), (38, 18)], None),
        ([(15, 1)], None),
        ([(9, 11), (24, 21)], (27, 22)),
    ],
    ids=["askew", "hooked", "a third of a cell", "slanted until it lifts"],
)
def test_a_swipe_goes_where_it_is_plainly_heading(storage, player, moves, lift):
    x, y = player.centre("c3")
    player.send(Pointer("down", x, y))
    for across, down in moves:
        player.send(Pointer("move", x + across, y + down))
    if lift:
        assert player.state("Board", "busy") == "false"
        player.send(Pointer("up", x + lift[0], y + lift[1]))
    player.step()
    assert saved_game(storage, "cascade").state == AFTER

from itertools import combinations

import pytest

from game.rules.modes import MODE_NAMES
from game.ui.events import Device
from game.ui.geometry import Point, Rect
from tests.games import played, store

SIZES = [(320, 568), (360, 640), (390, 664), (390, 844), (768, 1024), (700, 700), (1080, 1920)]
SIZES += [(height, width) for width, height in SIZES if width != height]
SCREENS = [("", ()), ("screen=settings", ()), ("mode=cascade", ("Pause",))]
SCREENS += [
    (f"mode={mode}", taps) for mode in MODE_NAMES for taps in ((), ("Pause", "How to play"))
]


def is_inside(inner, outer):
    outer = outer.inset(-0.01)
    return outer.contains(Point(inner.x, inner.y)) and outer.contains(
        Point(inner.right, inner.bottom)
    )


def overlaps(one, other):
    one = one.inset(0.5)
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )


def check_layout(player, screen):
    rows = [row for group in player.nodes("group") for row in group.children]
    whole = ("dialog", "group", "row", "gridcell")
    leaves = [node for node in player.nodes() if node.role not in whole and node.rect.width]
    fixed = [node for node in leaves if node not in rows] + player.nodes("group")
    if player.nodes("dialog"):
        fixed = [node for node in fixed if node.role != "status"]
    for node in fixed:
        assert is_inside(node.rect, screen), node
    for layer in (fixed, rows):
        for one, other in combinations(layer, 2):
            assert not overlaps(one.rect, other.rect), (one, other)
    for node in player.nodes("button") + player.nodes("switch"):
        assert min(node.rect.width, node.rect.height) >= 48, node


@pytest.mark.parametrize(("query", "taps"), SCREENS)
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_nothing_is_clipped_overlapping_or_too_small(storage, open_game, size, query, taps):
    store(storage, played(20))
    player = open_game(query, width=size[0], height=size[1], rate=20, can_vibrate=True)
    player.choose(*taps)
    zoom = player.host.mirror.zoom
    check_layout(player, Rect(0, 0, size[0] / zoom, size[1] / zoom))


@pytest.mark.parametrize("size", [size for size in SIZES if size != (568, 320)], ids=str)
def test_cells_are_never_too_small_for_a_finger(open_game, size):
    player = open_game("mode=cascade", width=size[0], height=size[1])
    assert player.node("a1").rect.width >= 34
    assert player.centre("Board")[0] == pytest.approx(size[0] / 2, abs=1)


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_turning_the_phone_keeps_clear_of_the_notch(open_game, mode):
    player = open_game(f"mode={mode}", inset_top=47, inset_bottom=34)
    check_layout(player, Rect(0, 47, 390, 844 - 81))
    player.send(Device(844, 390, inset_left=47, inset_right=47, inset_bottom=21))
    check_layout(player, Rect(47, 0, 844 - 94, 369))


@pytest.mark.parametrize("query", ["", "screen=settings", *(f"mode={mode}" for mode in MODE_NAMES)])
def test_a_window_of_no_size_is_survived(open_game, query):
    player = open_game(query)
    before = player.host.mirror
    for size in ((0, 0), (1, 900), (2000, 40), (390, 844)):
        player.send(Device(*size))
    assert [node.name for node in player.host.mirror.nodes] == [node.name for node in before.nodes]

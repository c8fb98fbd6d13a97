import random

import pytest

from game.progress.ranks.record import read_ranks
from game.progress.ranks.store import RANKS_KEY
from game.progress.record import read_record
from game.progress.saves import PROFILE_KEY
from game.rules.modes import MODE_NAMES
from game.tools.sample_ranks import sample_entries
from game.ui.events import Activate, Device, Edited, Focus, Key, Pointer, Signal, Typed, Wheel
from tests.games import AWKWARD_NAMES, store_ranks

KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", " ", "Tab", "r", "p", "u"]
KEYS += ["Home", "End", "PageDown", "Backspace"]


def prod(player, dice):
    node = dice.choice(player.nodes())
    x, y = (axis * player.host.mirror.zoom for axis in node.rect.centre)
    phase = dice.choice(["down", "move", "up", "cancel"])
    name = dice.choice(AWKWARD_NAMES)
    events = dice.choice(
        [
            *[[Pointer("down", x, y), Pointer("up", x, y)]] * 4,
            [
                Pointer("down", x, y),
                Pointer("move", x + dice.choice([-30, 30]), y),
                Pointer("up", x, y),
            ],
            [Pointer(phase, dice.uniform(-50, 900), dice.uniform(-50, 900))],
            *[[Key(dice.choice(KEYS))]] * 3,
            [Activate(node.id)],
            [Focus(node.id), dice.choice([Edited(node.id, name), Typed(name), Focus("")])],
            [Wheel(x, y, dice.uniform(-300, 300))],
            [Signal(dice.choice(["back", "hidden", "shown", "storage", "storage"]))],
            [Device(*dice.choice([(320, 568), (844, 390), (390, 844), (1920, 1080)]))],
        ]
    )
    for event in events:
        player.send(event)
    player.wait(dice.choice([0, 0, 0.1, 0.5]))


@pytest.mark.parametrize("mode", MODE_NAMES)
@pytest.mark.parametrize("prods", [1500, pytest.param(20_000, marks=pytest.mark.slow)])
def test_random_input_raises_nothing_and_always_leaves_a_button(storage, open_game, prods, mode):
    dice = random.Random(prods)
    for _ in range(prods // 150):
        player = open_game(f"mode={mode}", rate=20)
        for _ in range(150):
            prod(player, dice)
            assert player.nodes("button")
    assert any(read_record(storage.items[PROFILE_KEY]).bests.values())


@pytest.mark.parametrize("count", [0, 3, 500])
def test_random_input_in_ranks_loses_no_entry(storage, open_game, count):
    dice, entries = random.Random(count), sample_entries(count, names=AWKWARD_NAMES)
    store_ranks(storage, entries)
    for _ in range(12):
        player = open_game("screen=ranks", rate=20)
        for _ in range(40):
            prod(player, dice)
            assert player.nodes("button")
    kept = {entry.game for entry in read_ranks(storage.items[RANKS_KEY])}
    assert kept >= {entry.game for entry in entries}

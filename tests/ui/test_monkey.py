import random

import pytest

from game.progress.record import read_record
from game.progress.saves import PROFILE_KEY
from game.rules.modes import MODE_NAMES
from game.ui.events import Activate, Device, Key, Pointer, Signal, Wheel

KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", " ", "Tab", "r", "p", "u"]


def prod(player, dice):
    node = dice.choice(player.nodes())
    x, y = (axis * player.host.mirror.zoom for axis in node.rect.centre)
    phase = dice.choice(["down", "move", "up", "cancel"])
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

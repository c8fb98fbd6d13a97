import random

import pytest

from game.progress.ranks.record import read_ranks
from game.progress.ranks.store import RANKS_KEY
from game.progress.replay import encode
from game.rules.modes import MODE_NAMES
from game.tools.sample_ranks import sample_entries
from game.ui.core.host_events import (
    Activate,
    Device,
    Edited,
    Focus,
    Key,
    Pointer,
    Signal,
    Typed,
    Wheel,
)
from game.ui.modes.trail.reward_tabs import REWARD_SCREENS
from game.ui.shell.links import Link
from tests.games import (
    AWKWARD_NAMES,
    about_to_lose,
    about_to_win,
    hinted,
    keep,
    on_level,
    played,
    saved,
    store,
    store_ranks,
    timed,
)
from tests.player import Player
from tests.ui.screens.workshop import made

KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", " ", "Tab", "r", "p", "u"]
KEYS += ["Home", "End", "PageDown", "Backspace"]

MOST_LAYERS = 6
CROWDED = "A- B# * C> c A / o f2 s i e B / A!4 B+L . C+JJ D * / A B A D D C / C> C> B A| B# E"
PLACES = {
    "map": ("screen=map", lambda: on_level(98, score=60)),
    **{name: (f"screen={name}", lambda: on_level(98, score=60)) for name in REWARD_SCREENS},
    "trail won": ("level=120", lambda: hinted(about_to_win(120))),
    "another level": ("level=76", lambda: on_level(21, score=60)),
    "nearly won": ("level=8", lambda: about_to_win(8)),
    "won": ("level=8", lambda: hinted(about_to_win(8))),
    "lost": ("level=9", lambda: hinted(about_to_lose(9))),
    "last seconds": ("mode=time", lambda: timed(clock=2500)),
    "replay": (f"replay={encode(played(9, mode='time'))}", timed),
    "challenge": (f"challenge={encode(played(9, mode='trail'))}", timed),
    "daily's last move": ("mode=daily", lambda: played(19, 3, "daily")),
    "pasted": (Link(board=CROWDED).query[1:], timed),
}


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
@pytest.mark.parametrize("prods", [900, pytest.param(20_000, marks=pytest.mark.slow)])
def test_random_input_raises_nothing_and_always_leaves_a_button(storage, open_game, prods, mode):
    dice = random.Random(prods)
    for _ in range(prods // 150):
        player = open_game(f"mode={mode}", rate=20)
        for _ in range(150):
            prod(player, dice)
            assert player.nodes("button")
    played_in = saved(storage)
    assert any(played_in.bests.values()) or played_in.spent or played_in.game(mode)["log"]


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("prods", [400, pytest.param(10_000, marks=pytest.mark.slow)])
def test_random_input_on_the_trail_loses_no_star(storage, open_game, prods, place):
    dice, (query, make) = random.Random(place), PLACES[place]
    for _ in range(prods // 50):
        storage.items.clear()
        store(storage, make(), reached=100)
        tabs = [open_game(query, rate=20) for _ in range(dice.choice([1, 2]))]
        for _ in range(50):
            prod(player := dice.choice(tabs), dice)
            assert player.nodes("button")
        assert all(saved(storage).stars[str(level)] for level in range(1, 100))


def test_random_input_at_the_ending_always_leaves_a_button(storage, open_game):
    dice = random.Random(120)
    store(storage, reached=121)
    for _ in range(12):
        player = open_game("screen=ending", rate=20)
        player.wait(dice.uniform(0, 14))
        for _ in range(12):
            prod(player, dice)
            assert player.nodes("button")


@pytest.mark.parametrize("query", made.PLACES, ids=lambda query: query[:28])
@pytest.mark.parametrize("prods", [200, pytest.param(10_000, marks=pytest.mark.slow)])
def test_random_input_in_the_workshop_raises_nothing_and_has_a_way_home(
    storage, open_game, prods, query
):
    dice = random.Random(query)
    for _ in range(prods // 50):
        storage.items.clear()
        keep(storage, made.SHELF)
        tabs = [open_game(query, rate=10) for _ in range(dice.choice([1, 2]))]
        for _ in range(50):
            prod(player := dice.choice(tabs), dice)
            assert player.nodes("button")
        assert goes_home_by_back(player), player.host.location


def goes_home_by_back(player):
    for _ in range(MOST_LAYERS):
        player.send(Signal("back"))
        player.wait(0.6)
        if player.host.location == ("", False):
            return True
    return False


@pytest.mark.parametrize("prods", [1000, pytest.param(20_000, marks=pytest.mark.slow)])
def test_one_long_visit_with_reloads_always_has_a_way_home(storage, prods):
    dice, places = random.Random(prods), set()
    store(storage, on_level(60), reached=100)
    player = Player(storage, rate=20)
    for _ in range(prods):
        prod(player, dice)
        assert player.nodes("button")
        places.add(player.host.location[0].partition("&")[0][:20])
        if dice.random() < 0.02:
            player.close()
            player = Player(storage, player.host.location[0][1:], rate=20)
        elif dice.random() < 0.02:
            assert goes_home_by_back(player), player.host.location
    player.close()
    assert len(places) > len(MODE_NAMES)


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

"""The painted places behind the candy boards."""

import asyncio

import pytest

from game.levels.campaign import MODE
from game.progress.profile import Profile
from game.ui.core.geometry import Point
from game.ui.core.host_events import Signal
from game.ui.look.worlds import clockwork
from game.ui.look.worlds.catalogue import CHAPTER_WORLDS
from tests.games import keep, on_level, saved_game, store
from tests.player import manifest

WORLDS = (*CHAPTER_WORLDS, clockwork.WORLD)


@pytest.fixture(autouse=True)
def _every_level_is_open(storage):
    keep(storage, Profile(stars={str(level): 1 for level in range(1, 121)}))


def held(player):
    """The worlds whose art is in memory."""
    return [world.key for world in WORLDS if world.sprite("far") in player.host.sprite_ids]


def motes(player, key):
    return [Point(x, y) for name, x, y, _ in player.drawn_sprites() if name.startswith(f"{key}/")]


@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.key)
def test_a_worlds_sheet_holds_just_what_it_draws(world):
    props = (*world.middle, *world.near)
    motions = [mote.motion for mote in world.motes] + [m for prop in props for m, _ in prop.motes]
    names = {"far", "middle", "near", *(thing.name for thing in (*props, *motions))}
    assert set(manifest()["sheets"][world.sheet]["sprites"]) == set(map(world.sprite, names))


@pytest.mark.parametrize(
    ("query", "key"),
    [
        ("level=19", "starlight"),
        ("level=21", "bay"),
        ("level=81", "peaks"),
        ("mode=time", "clockwork"),
    ],
)
def test_a_board_loads_only_its_own_world_and_frees_it(open_game, query, key):
    player = open_game(query)
    player.settle()
    assert {sheet for sheet in player.asked("load_art") if "world" in sheet} == {f"world-{key}"}
    assert held(player) == [key]
    player.choose("Pause", "Home")
    player.wait(1)
    assert held(player) == []


def test_a_level_is_playable_without_its_world(open_game, storage):
    player = open_game("level=22", unreachable=["world-bay"])
    player.settle()
    moves = player.figure("Moves")
    player.play(MODE.hint(saved_game(storage, "trail").state))
    player.settle()
    assert held(player) == []
    assert player.figure("Moves") == moves - 1


def test_a_move_in_another_tab_while_the_world_loads_is_shown(open_game, storage):
    game = store(storage, on_level(22, score=60, moves_left=12))
    player, arrival = open_game("screen=map", rate=10), asyncio.Event()
    load = player.host.load_art

    async def slowly(sheet):
        if sheet == "world-bay":
            await arrival.wait()
        await load(sheet)

    player.host.load_art = slowly
    player.choose("Resume")
    other = open_game("level=22", rate=10)
    other.play(MODE.hint(game.state))
    other.settle()
    player.send(Signal("storage"))
    arrival.set()
    player.wait(1)
    assert player.figure("Moves") == 11


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
def test_bubbles_rise_but_never_over_the_board_or_a_button(open_game, size):
    player = open_game("level=22", width=size[0], height=size[1], rate=10)
    player.settle()
    solids = [node.rect for node in (*player.nodes("grid"), *player.nodes("button"))]
    seen = set()
    for _ in range(80):
        player.step()
        seen |= set(motes(player, "bay"))
    assert len(seen) > 80
    assert not [place for place in seen if any(solid.contains(place) for solid in solids)]


def test_a_world_stands_still_under_reduced_motion(open_game):
    player = open_game("level=82", prefers_reduced_motion=True)
    player.settle()
    bees = motes(player, "peaks")
    player.wait(2)
    player.press("Tab")
    assert bees
    assert motes(player, "peaks") == bees

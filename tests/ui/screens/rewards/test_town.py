import random
from math import inf

import pytest

from game.progress.rewards.town import STAGE_STARS, see_district, town
from game.ui.core.geometry import Rect
from game.ui.core.host_events import Pointer, Signal
from game.ui.screens.rewards.town.construction import BUILDING_DELAY, BUILDING_TIME
from tests.collector import SIZES, texts, winner_of
from tests.games import keep, saved
from tests.ui.test_layout import check_layout
from tests.ui.test_monkey import prod

WHOLE_SHOW = BUILDING_DELAY + 5 * BUILDING_TIME + 1
TWO_BUILT = winner_of(STAGE_STARS[2] - 1)
SCREEN, RATE = "town", 10


def lit(player, chapter=1):
    """Each finished building has a lamp, which those that are only promised lack."""
    drawn = [name for name, *_ in player.drawn_sprites()]
    return [n for n in range(1, drawn.count("town/lamp") + 1) if f"town/{chapter}/{n}" in drawn]


def swipe(player, across):
    x, y = player.centre("Buildings")
    for phase, share in (("down", 0), ("move", 0.3), ("move", 1), ("up", 1)):
        player.send(Pointer(phase, x + across * share, y))
    player.wait(0.5)


def test_new_buildings_light_up_in_turn(visit):
    player, seen = visit(TWO_BUILT), []
    for _ in range(40):
        seen.append(tuple(lit(player)))
        player.step()
    assert list(dict.fromkeys(seen)) == [(), (1,), (1, 2)]
    assert player.asked("play").count("build") == 2
    assert "Earn 1 more star on levels 1 to 20 to build the Moon Inn." in player.status
    assert player.node("Stars").value == f"{STAGE_STARS[2] - 1} of {STAGE_STARS[2]}"
    assert {str(stars) for stars in STAGE_STARS[2:]} <= set(player.drawn_text())


def test_a_reload_in_mid_show_finds_the_town_built(visit):
    visit(TWO_BUILT).wait(0.6)
    again = visit()
    assert lit(again) == [1, 2]
    again.wait(1)
    assert "build" not in again.asked("play")


def test_the_show_runs_on_through_midnight_and_takes_in_another_tabs_stars(storage, visit):
    player = visit(TWO_BUILT)
    player.wait(0.6)
    keep(storage, winner_of(20))
    player.host.local_date = "2026-03-15"
    player.send(Signal("shown"))
    assert lit(player) == []
    player.wait(WHOLE_SHOW)
    assert (lit(player), player.asked("play").count("build")) == ([1, 2, 3], 3)


def test_a_tab_that_draws_no_frames_leaves_the_show_unseen(storage, visit):
    hidden = visit(see_district(TWO_BUILT, 1))
    keep(storage, winner_of(20))
    hidden.host.client.handle(Signal("storage"), hidden.now)
    assert town(saved(storage)).waiting > 0


def test_it_opens_where_there_is_news_or_else_at_the_players_chapter(visit):
    profile = winner_of(42)
    player = visit(profile)
    assert "Starlight Lane" in texts(player)
    assert player.state("Next town", "description") == "3 waiting"
    assert "Plum Orchard" in texts(visit(see_district(see_district(profile, 1), 2)))


def test_buttons_swipes_and_keys_turn_the_pages(visit):
    player = visit(TWO_BUILT)
    player.choose("Next town")
    assert player.status == "Soda Bay. Win level 20 to start building this town."
    swipe(player, -120)
    swipe(player, 20)
    assert "Plum Orchard" in texts(player)
    player.press("ArrowLeft", "PageUp")
    player.wait(0.5)
    assert lit(player) == [1, 2]
    swipe(player, 120)
    assert "Bonbon Garden" in texts(player)


def test_a_finished_town_rests_under_reduced_motion(visit):
    player = visit(winner_of(19, stars=3), prefers_reduced_motion=True)
    player.wait(WHOLE_SHOW)
    assert "Complete!" in player.status
    assert (lit(player), player.frame.wait) == ([1, 2, 3, 4, 5], inf)


def test_a_link_to_the_locked_town_builds_nothing(storage, visit):
    player = visit(winner_of(3, stars=3))
    player.press("PageDown")
    player.wait(1)
    assert "to unlock this" in player.words
    assert town(saved(storage)).waiting == 1


@pytest.mark.parametrize("is_big", [False, True])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_it_fits(visit, size, is_big):
    player = visit(winner_of(107).with_setting("big_text", is_big), width=size[0], height=size[1])
    zoom = player.host.mirror.zoom
    player.press("PageUp")
    check_layout(player, Rect(0, 0, size[0] / zoom, size[1] / zoom))


def test_random_input_raises_nothing_and_always_leaves_a_button(visit):
    dice = random.Random(1)
    for _ in range(8):
        player = visit(winner_of(50, stars=2))
        for _ in range(15):
            prod(player, dice)
            assert player.nodes("button")

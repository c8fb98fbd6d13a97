"""Words that the game places for itself keep clear of each other, and large enough to read."""

from itertools import combinations

import pytest

from game.progress.rewards.dates import FRIDAY
from game.progress.rewards.race import FINISH
from game.ui.core.host_events import Device
from game.ui.modes.trail.goals_card import OPENING_CARD_TIME
from tests.attempts import WINNING
from tests.contests import on, racing
from tests.games import keep, on_level, store
from tests.ui.access.screens import visiting

SMALL_PHONE, ON_ITS_SIDE = (320, 568), (568, 320)


@pytest.fixture
def open_level(reader, storage, open_game):
    def open_one(game, size):
        store(storage, game)
        player = open_game(f"level={game.state.number}", width=size[0], height=size[1], rate=10)
        player.wait(OPENING_CARD_TIME)
        return player

    return open_one


def test_floating_scores_never_cover_each_other_in_sugar_rush(reader, open_level):
    player, most = open_level(WINNING, SMALL_PHONE), 0
    player.play(WINNING.mode.hint(WINNING.state))
    while not player.nodes("dialog"):
        lines = reader.read(player.frame.draw_list, SMALL_PHONE)
        scores = [line.box for line in lines if line.text.startswith("+")]
        assert not any(one.colliderect(other) for one, other in combinations(scores, 2))
        most = max(most, len(scores))
        player.step()
    assert most > 1


@pytest.mark.parametrize("size", [SMALL_PHONE, ON_ITS_SIDE], ids=str)
@pytest.mark.parametrize("number", [115, 120])
def test_a_goal_s_count_is_clear_of_every_goal_s_icon(reader, open_level, number, size):
    player = open_level(on_level(number, score=60), size)
    goals = [node.rect for node in player.nodes("output") if node.name.startswith("Goal")]

    def is_in_a_goal(x, y):
        return any(goal.contains(goal.centre._replace(x=x, y=y)) for goal in goals)

    icons = [(x, y, side) for _name, x, y, side in player.drawn_sprites() if is_in_a_goal(x, y)]
    boxes = [line.box for line in reader.read(player.frame.draw_list, size)]
    counts = [box for box in boxes if is_in_a_goal(*box.center)]
    assert len(icons) == len(counts) == len(goals)
    for x, y, side in icons:
        assert not any(box.colliderect(x - side / 2, y - side / 2, side, side) for box in counts)


def test_close_star_scores_leave_the_meter_s_stars_apart(open_level):
    game = on_level(9, score=60)
    game = on_level(9, score=60, level=game.state.level._replace(stars=(9000, 9100)))
    drawn = open_level(game, ON_ITS_SIDE).drawn_sprites()
    stars = [(x, side) for name, x, _y, side in drawn if name == "hud/star-to-win"]
    assert len(stars) == 3
    assert all(abs(x - other) >= side for (x, side), (other, _) in combinations(stars, 2))


@pytest.mark.parametrize(
    ("size", "title"), [(SMALL_PHONE, "115. Sweetheart Topiary"), (ON_ITS_SIDE, "Level 115")]
)
def test_a_long_name_gives_way_where_it_would_be_tiny(reader, open_level, size, title):
    player = open_level(on_level(115, score=60), size)
    [shown] = [line for line in reader.read(player.frame.draw_list, size) if "115" in line.text]
    assert (shown.text, shown.size >= 11) == (title, True)
    assert "Sweetheart Topiary" in player.words


@pytest.mark.parametrize("size", [SMALL_PHONE, ON_ITS_SIDE], ids=str)
def test_home_s_summaries_can_be_read_on_the_smallest_screens(reader, size):
    with visiting("first visit") as player:
        player.send(Device(*size))
        lines = reader.read(player.frame.draw_list, size)
        assert min(line.size for line in lines if "merge" in line.text) >= 12


@pytest.mark.parametrize("wins", range(1, FINISH))
def test_a_bot_s_tag_is_clear_of_the_finish(reader, storage, open_game, wins):
    keep(storage, racing(wins, on(FRIDAY)))
    device = {"width": 320, "height": 568, "prefers_reduced_motion": True}
    player = open_game("screen=events", today=on(FRIDAY), **device)
    player.wait(0.5)
    lines = reader.read(player.frame.draw_list, SMALL_PHONE)
    tags = [line.box for line in lines if line.text == "BOT"]
    finish = max(line.box.centerx for line in lines if line.text == str(FINISH))
    assert len(tags) == 5
    assert all(tag.left > 20 and tag.right < finish for tag in tags)


@pytest.mark.parametrize("is_big", [False, True])
@pytest.mark.parametrize("name", ["level lost", "streak at stake", "level bombed"])
def test_a_loss_s_buttons_are_all_in_view_on_a_flat_screen(reader, name, is_big):
    with visiting(name, is_big, width=568, height=320) as player:
        [panel] = player.nodes("dialog")
        assert player.node("Map").rect.bottom < panel.rect.bottom - 10

"""Whatever is on screen follows the date, with no help from the player."""

import pytest

from game.progress import replay
from game.progress.rewards.dates import FRIDAY, MONDAY, SUNDAY, THURSDAY, day_of
from game.progress.rewards.diary import on_date
from game.progress.rewards.race import FINISH
from game.progress.trail.stock import stock
from game.ui.core.host_events import Signal
from game.ui.core.item_names import bundle_in_words
from game.ui.dialogs.install_prompt import OFFERED_KEY
from tests.attempts import LOST
from tests.contests import at_level, on, past_tiers, racing
from tests.games import about_to_win, keep, played, saved, store

LAST_DAY, NEXT_DAY = on(SUNDAY), on(MONDAY, week=1)
# A finished race, whose prize holds a Rescue.
UNCLAIMED = racing(FINISH, LAST_DAY)


def pass_midnight(player, date=NEXT_DAY):
    """As the page does for a screen that is drawing no frames."""
    player.host.local_date = date
    player.send(Signal("new day"))


def with_game(profile, game):
    return profile.with_game("trail", game.to_json())


def test_a_prize_left_on_sunday_is_among_your_things_on_monday(storage, open_game):
    keep(storage, UNCLAIMED)
    assert open_game("screen=rewards", today=NEXT_DAY).figure("Rescue") == 3


@pytest.mark.parametrize("query", ["", "level=9"])
def test_a_banked_prize_is_told_once(storage, open_game, query):
    keep(storage, UNCLAIMED)
    told = f"Your unclaimed prizes were kept for you: {bundle_in_words(UNCLAIMED.earned.total)}."
    for is_told in (True, False):
        player = open_game(query, today=NEXT_DAY, rate=10)
        player.wait(0.5)
        assert (player.status == told) == is_told


def test_a_look_under_a_wrong_clock_banks_prizes_but_moves_no_calendar(storage, open_game):
    keep(storage, UNCLAIMED)
    open_game(today=on(MONDAY, week=3))
    assert (stock(saved(storage)).rescue, saved(storage).periods) == (3, UNCLAIMED.periods)


def test_an_old_prize_that_comes_from_another_tab_is_banked(storage, open_game):
    keep(storage, at_level())
    player = open_game("screen=rewards", today=NEXT_DAY)
    keep(storage, UNCLAIMED)
    player.send(Signal("storage"))
    assert player.figure("Rescue") == 3


@pytest.mark.parametrize(
    "query", ["", *(f"screen={name}" for name in ("map", "rewards", "missions", "events"))]
)
def test_a_screen_left_open_reads_as_if_just_opened(storage, open_game, query):
    def reading(player):
        return sorted((node.name, node.value, node.states) for node in player.nodes()[2:])

    keep(storage, UNCLAIMED)
    storage.items[OFFERED_KEY] = "1"
    player = open_game(query, today=LAST_DAY, rate=10, height=1400)
    player.wait(1.5)
    yesterday, player.host.local_date = reading(player), NEXT_DAY
    player.host.request_frame()
    player.wait(1.5)
    assert yesterday != reading(player) == reading(open_game(query, today=NEXT_DAY, height=1400))


def test_a_level_card_takes_in_a_gift_banked_at_midnight(storage, open_game):
    profile = keep(storage, past_tiers(3, on(THURSDAY)))
    assert any(stock(on_date(profile, on(FRIDAY)))[5:9])
    player = open_game("screen=map", today=on(THURSDAY), rate=10)
    player.choose("Level 25")
    assert not player.nodes("switch")
    pass_midnight(player, on(FRIDAY))
    assert (bool(player.nodes("switch")), player.focus) == (True, "Play")


def test_a_loss_offers_a_rescue_banked_at_midnight(storage, open_game):
    keep(storage, with_game(UNCLAIMED, LOST)._replace(spent={"elsewhere/rescue": 2}))
    player = open_game("level=9", today=LAST_DAY, rate=10)
    player.await_dialog()
    assert "Rescue" not in player.names("button")
    pass_midnight(player)
    assert player.state("Rescue", "description") == "5 more moves • 1 left"


def test_a_win_stops_offering_a_prize_that_has_been_banked(storage, open_game):
    game = about_to_win(12)
    keep(storage, with_game(racing(FINISH - 1, LAST_DAY), game))
    player = open_game("level=12", today=LAST_DAY, rate=20)
    player.play(game.mode.hint(game.state))
    player.await_dialog()
    assert player.state("Events", "description") == "Collect your prize"
    pass_midnight(player)
    assert ("Events" in player.names("button"), player.focus) == (False, "Next")


def test_a_finished_daily_leads_to_the_new_days(storage, open_game):
    store(storage, played(100, day_of(LAST_DAY), "daily"))
    player = open_game("mode=daily", today=LAST_DAY, rate=10)
    player.await_dialog()
    assert "Tomorrow" in player.words
    pass_midnight(player)
    assert "Today's is waiting." in player.words
    player.choose("Play today's")
    assert "16 Mar 2026 • this try counts" in player.words


def test_a_replay_of_yesterdays_daily_is_not_the_try_that_counts(open_game):
    code = replay.encode(played(2, day_of(LAST_DAY), "daily"))
    player = open_game(f"replay={code}", today=LAST_DAY, rate=10)
    assert "Play this Daily" in player.names("button")
    pass_midnight(player)
    assert "Try this board" in player.names("button")

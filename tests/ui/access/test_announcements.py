import pytest

from game.progress.replay import encode
from game.ui.modes.time_attack.cards import URGENT_SECONDS
from game.ui.play.coach import HINT_DELAY
from tests.games import (
    LONG_CHAIN,
    LONG_CHAIN_SEED,
    drop_game,
    hinted,
    on_level,
    played,
    store,
    timed,
)
from tests.ui.access.screens import PATIENCE, SCREENS, visiting


def listen(player):
    """A list that gains each announcement from now on."""
    heard, show = [], player.host.show_mirror

    def show_and_note(mirror):
        before = player.nodes("log")
        show(mirror)
        if player.nodes("log") != before:
            heard.append(player.announcement)

    player.host.show_mirror = show_and_note
    return heard


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_has_a_heading_has_spoken_and_then_keeps_quiet(name):
    with visiting(name, width=568, height=320, prefers_reduced_motion=True) as player:
        assert player.nodes("heading")[0].value
        assert player.announcement
        (status,) = player.nodes("status")
        assert dict(status.states)["live"] == "off"
        player.wait(PATIENCE)
        heard = listen(player)
        player.wait(15)
        assert heard == []


def test_a_change_of_scene_is_named(open_game):
    player = open_game(rate=10)
    heard = listen(player)
    player.choose("Drop")
    player.wait(1)
    assert heard == [
        "DROP. Tap a column to drop the gem. In hand: Emerald, tier 3. "
        "Next to make: Sapphire, tier 2."
    ]


def test_seven_waves_are_one_announcement_made_at_rest(open_game):
    player = open_game(f"mode=cascade&seed={LONG_CHAIN_SEED}", rate=20)
    heard = listen(player)
    player.drag(*LONG_CHAIN)
    while player.state("Board", "busy") == "true":
        assert heard == []
        player.step()
    player.wait(10)
    (report,) = heard
    assert report.endswith(
        "in 7 waves. 5,940 points, score 5,940. The sky is Northern Lights. New sky at 15,000."
    )


def test_each_refused_swap_is_told_once(storage, open_game):
    store(storage, played(3))
    player = open_game("mode=cascade", rate=20)
    heard = listen(player)
    for _ in range(2):
        player.drag("a1", "b1")
        player.settle()
    assert heard == ["No match — try another swap."] * 2


def test_a_trail_move_tells_the_moves_left_and_any_goal_that_changed(storage, open_game):
    game = store(storage, on_level(1, moves_left=2))
    player = open_game("level=1", rate=10)
    heard = listen(player)
    player.play(game.mode.hint(game.state))
    player.settle()
    ((goal, left),) = hinted(game).state.wanted.items()
    (report,) = heard
    assert report.endswith(f"{left:,} {'points' if goal == 'score' else goal}. 1 move left.")


def test_a_merge_tells_what_it_made_and_what_is_in_hand(storage, open_game):
    store(storage, drop_game("1", current=1, next=4))
    player = open_game("mode=drop", rate=10)
    heard = listen(player)
    player.tap("a1")
    player.wait(3)
    assert heard == [
        "Made Sapphire, tier 2, at a8. 20 points, score 20. In hand: Topaz, tier 4. "
        "First Sapphire! Next to make: Emerald, tier 3."
    ]


def test_the_clock_warns_once_and_does_not_tick(storage, open_game):
    store(storage, timed(clock=15_000))
    player = open_game("mode=time", rate=10)
    heard = listen(player)
    player.press("x")
    player.wait(14)
    assert heard == [f"{URGENT_SECONDS} seconds left."]
    player.await_dialog()
    assert heard[1].startswith("Time's up! Score: ")


def test_a_hint_is_spoken_only_when_asked_for_and_no_sooner_than_it_shows(storage, open_game):
    game = store(storage, played(3))
    hint = "Hint: swap {} with {}".format(*game.mode.hint(game.state))
    unasked, asking = (open_game("mode=cascade", rate=10) for _ in range(2))
    silence, heard = listen(unasked), listen(asking)
    asking.press("h")
    for player in (unasked, asking):
        player.wait(HINT_DELAY + 1)
    asking.press("h")
    assert (silence, heard) == ([], ["A hint is coming.", f"{hint}.", f"{hint}."])
    assert hint in unasked.words


def test_no_hint_is_given_while_they_are_off(storage, open_game):
    store(storage, played(3), hints=False)
    player = open_game("mode=cascade", rate=10)
    player.press("h")
    assert player.announcement == "Hints are off in Settings."


def test_s_reads_out_the_figures(storage, open_game):
    score = store(storage, played(3)).state.score
    player = open_game("mode=cascade")
    player.press("s")
    assert player.announcement.startswith(f"Score: {score}. Best: {score}. Moves: 3.")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("notice", "That link did not work"),
        ("day claimed", "Claimed "),
        ("album locked", "to unlock this"),
        ("booster in hand", "Tap anything to smash it"),
        ("sticker pack", "common, new"),
    ],
)
def test_news_is_announced(name, words):
    with visiting(name) as player:
        assert words in player.announcement


@pytest.mark.parametrize("name", ["town", "album"])
def test_a_turned_page_is_named(name):
    with visiting(name, prefers_reduced_motion=True) as player:
        before = player.status
        player.press("PageDown")
        assert player.status != before
        assert player.announcement.startswith(player.status.strip())


def test_a_replay_is_read_only_and_speaks_only_when_stepped(open_game):
    player = open_game(f"replay={encode(played(9))}", rate=10)
    assert player.state("Board", "readonly") == "true"
    assert player.state("Board", "activedescendant") is None
    heard = listen(player)
    player.wait(5)
    player.settle()
    assert player.figure("Score")
    assert heard == []
    player.tap("Step")
    player.settle()
    assert [report[:7] for report in heard] == ["Cleared"]

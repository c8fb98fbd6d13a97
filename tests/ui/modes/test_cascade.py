import pytest

from game.rules.cascade import MODE
from game.ui.core.host_events import Activate, Pointer, Signal
from tests.games import (
    DEAD_END,
    DEAD_END_MOVE,
    LONG_CHAIN,
    LONG_CHAIN_SEED,
    cell_names,
    played,
    store,
)

START = played(0, LONG_CHAIN_SEED)
AFTER = START.play(LONG_CHAIN)[0].state
NO_MATCH = ("a1", "b1")


@pytest.fixture
def player(storage, open_game):
    store(storage, START)
    return open_game("mode=cascade", can_vibrate=True)


def by_drag(player):
    player.drag("c3", "d3")


def by_taps(player):
    player.tap("c3")
    player.tap("d3")


def by_flick(player):
    x, y = player.centre("c3")
    player.send(Pointer("down", x, y))
    player.send(Pointer("up", x + 11, y + 4))


def by_keys(player):
    player.press("ArrowLeft", "ArrowUp", "ArrowUp", " ", "ArrowRight")


def by_screen_reader(player):
    for cell in ("c3", "d3"):
        player.send(Activate(player.node(cell).id))


@pytest.mark.parametrize("swap", [by_drag, by_taps, by_flick, by_keys, by_screen_reader])
def test_every_way_of_swapping_plays_the_move(player, swap):
    swap(player)
    player.settle()
    assert player.names("gridcell") == cell_names(AFTER)
    assert [player.figure(name) for name in ("Score", "Best", "Moves")] == [5940, 5940, 1]


def test_a_cascade_is_told_wave_by_wave(player):
    assert player.status == "Swap two gems to begin"
    by_drag(player)
    waves = [f"{number}x CASCADE!" for number in range(2, 8)]
    assert player.settle() == ["Swap two gems to begin", "Match cleared", *waves]
    assert "BEST CHAIN 7x" in player.words
    ladder = [sound for sound in player.asked("play") if sound.startswith("clear")]
    assert ladder == [f"clear-{number}" for number in range(1, 8)]
    assert len(player.asked("vibrate")) == 7
    assert player.asked("mark").count("settled") == 2


def test_best_follows_the_score_and_moves_waits_for_the_end(player):
    by_drag(player)
    player.wait(0.3)
    assert [player.figure(name) for name in ("Score", "Best", "Moves")] == [180, 180, 0]
    assert "+180" in player.drawn_text()
    assert any(name.startswith("shard/") for name, *_ in player.drawn_sprites())


def test_the_gems_drawn_at_rest_are_the_rules_board(player):
    by_drag(player)
    player.settle()
    player.wait(3)
    gems = [sprite for sprite in player.drawn_sprites() if sprite[0].startswith("gem/")]
    in_reading_order = sorted(gems, key=lambda gem: (round(gem[2]), gem[1]))
    assert [gem[0] for gem in in_reading_order] == [
        f"gem/{name.split(', ')[1]}" for name in cell_names(AFTER)
    ]


def test_a_swap_with_no_match_goes_back_and_costs_nothing(player):
    player.wait(0.6)
    resting = {round(x) for name, x, *_ in player.drawn_sprites() if name.startswith("gem/")}
    player.drag(*NO_MATCH)
    player.wait(0.2)
    assert round(player.drawn_sprites()[-3][1]) not in resting, "the board should shake"
    assert player.settle() == ["That swap needs a match.", "No match — try another swap"]
    assert player.names("gridcell") == cell_names(START.state)
    assert player.figure("Moves") == 0
    player.wait(2)
    assert player.status == "Swap two gems to begin"


def test_a_refusal_that_a_pause_cuts_short_says_no_more(player):
    player.drag(*NO_MATCH)
    player.wait(0.1)
    player.press("p")
    player.press("p")
    assert player.status == "That swap needs a match."


def test_a_dead_board_says_that_it_shuffles(storage, open_game):
    store(storage, DEAD_END)
    player = open_game("mode=cascade")
    player.drag(*DEAD_END_MOVE)
    assert player.settle()[-1] == "No moves — shuffling"
    assert player.names("gridcell") == cell_names(DEAD_END.play(DEAD_END_MOVE)[0].state)


def test_a_distant_tap_moves_the_selection_and_a_second_drops_it(player):
    def selected():
        return [cell for cell in ("a1", "e5") if player.state(cell, "selected") == "true"]

    for cell, expected in (("a1", ["a1"]), ("e5", ["e5"]), ("e5", [])):
        player.tap(cell)
        assert selected() == expected


def test_a_touched_gem_presses_down_in_the_next_frame_and_a_cancel_puts_it_back(player):
    def width():
        at = pytest.approx(player.centre("h9"), abs=0.01)
        return next(w for name, x, y, w in player.drawn_sprites() if [x, y] == at and "gem" in name)

    player.wait(0.8)
    resting = width()
    player.send(Pointer("down", *player.centre("h9")))
    assert width() < resting * 0.95
    player.send(Pointer("cancel"))
    player.wait(0.1)
    assert width() == resting
    assert player.state("h9", "selected") == "false"


def test_hover_outlines_a_gem(storage, open_game):
    store(storage, played(1))
    player = open_game("mode=cascade")
    player.wait(0.8)
    player.send(Pointer("move", *player.centre("b2")))
    outlines = [[x, y] for name, x, y, _ in player.drawn_sprites() if name == "select"]
    assert outlines == [pytest.approx(player.centre("b2"))]


def test_the_board_ignores_input_while_it_resolves(player):
    by_drag(player)
    player.drag(*MODE.hint(AFTER))
    player.press(" ", "ArrowLeft")
    player.settle()
    assert player.figure("Moves") == 1


def test_a_cascade_takes_the_same_time_at_any_frame_rate(storage, open_game):
    def seconds_at(rate):
        store(storage, START)
        player = open_game("mode=cascade", rate=rate)
        by_taps(player)
        began = player.now
        player.settle()
        return player.now - began

    assert [seconds_at(30), seconds_at(120)] == pytest.approx([seconds_at(60)] * 2, abs=1 / 30)


def test_a_hidden_page_picks_up_where_it_was(player):
    by_drag(player)
    player.send(Signal("hidden"))
    player.now += 600
    player.send(Signal("shown"))
    assert player.state("Board", "busy") == "true"
    assert player.figure("Score") <= 180


def test_a_reload_in_mid_cascade_finds_the_move_made(player, open_game):
    by_drag(player)
    reloaded = open_game("mode=cascade")
    assert reloaded.names("gridcell") == cell_names(AFTER)
    assert reloaded.figure("Best") == 5940


def test_pausing_in_mid_cascade_skips_to_its_end(player):
    by_drag(player)
    player.choose("Pause", "Resume")
    assert player.names("gridcell") == cell_names(AFTER)
    assert (player.figure("Score"), player.figure("Moves")) == (5940, 1)


def hinted(player):
    return [node.name for node in player.nodes("gridcell") if "description" in dict(node.states)]


def test_a_new_player_gets_a_hand_until_the_first_move(player):
    player.wait(1)
    assert "hand" in [name for name, *_ in player.drawn_sprites()]
    by_drag(player)
    player.settle()
    player.wait(6)
    assert "hand" not in [name for name, *_ in player.drawn_sprites()]


def test_a_hint_comes_after_five_idle_seconds_unless_switched_off(storage, open_game):
    game = store(storage, played(1))
    player = open_game("mode=cascade")
    player.wait(4.8)
    assert hinted(player) == []
    player.wait(0.4)
    source, target = MODE.hint(game.state)
    assert player.state(source, "description") == f"Hint: swap with {target}"
    player.choose("Pause", "Settings", "Hints", "Close", "Resume")
    player.wait(6)
    assert hinted(player) == []


@pytest.mark.parametrize("restart", [lambda p: p.press("r"), lambda p: p.choose("Restart")])
def test_a_restart_is_at_once_and_can_be_undone(player, restart):
    by_drag(player)
    restart(player)
    assert (player.status, player.figure("Score"), player.figure("Best")) == ("New board", 0, 5940)
    assert "BEST CHAIN" not in player.words
    restart(player)
    player.choose("Undo restart")
    assert player.names("gridcell") == cell_names(AFTER)
    assert "Undo restart" not in player.names("button")


def test_undo_restart_is_offered_for_five_seconds(player):
    player.press("r")
    player.wait(4.8)
    assert "Undo restart" in player.names("button")
    player.wait(0.4)
    assert "Undo restart" not in player.names("button")


def test_undo_restart_waits_while_the_game_is_paused(player):
    by_drag(player)
    player.press("r", "p")
    player.wait(6)
    player.choose("Resume")
    player.wait(4)
    player.choose("Undo restart")
    assert player.names("gridcell") == cell_names(AFTER)


def test_undo_restart_runs_out_after_a_pause_too(player):
    player.press("r", "p", "Escape")
    player.wait(5.2)
    assert "Undo restart" not in player.names("button")


def test_undo_restart_goes_when_another_tabs_game_is_taken_up(storage, player):
    player.press("r", "p")
    store(storage, *[played(moves) for moves in range(5)])
    player.wait(0.5)
    player.choose("Resume")
    assert (player.figure("Moves"), "Undo restart" in player.names("button")) == (4, False)


def test_a_seeded_link_is_practice(storage, open_game):
    game = store(storage, played(1))
    before = dict(storage.items)
    player = open_game(f"mode=cascade&seed={LONG_CHAIN_SEED}")
    by_drag(player)
    player.settle()
    assert (player.figure("Score"), player.figure("Best")) == (5940, game.state.score)
    assert "Practice" in player.words
    assert storage.items == before


def test_reduced_motion_keeps_the_points_and_drops_the_rest(storage, open_game):
    store(storage, START)
    player = open_game("mode=cascade", prefers_reduced_motion=True)
    by_drag(player)
    player.wait(0.4)
    assert "+180" in player.drawn_text()
    assert not any(name.startswith(("shard", "ring")) for name, *_ in player.drawn_sprites())

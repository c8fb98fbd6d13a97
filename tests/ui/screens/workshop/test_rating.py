import json

import pytest

from game.tools.cli import main
from tests.ui.screens.workshop.made import DOOMED, QUICK, draft_in, level_text

# Small, so that the bot's games are short.
FAIR = level_text("/".join(["? ? ? ?"] * 4), goals="red 18", colours=4)


def wait_until(player, has_happened):
    for _ in range(3000):
        if has_happened():
            return
        player.step()
    raise AssertionError(player.words)


def test_the_rating_is_that_of_levels_check(edit, tmp_path, capsys):
    player, games = edit(FAIR), set()
    player.choose("How hard?")
    wait_until(player, lambda: "Games" in player.names("output"))
    wait_until(player, lambda: games.add(player.figure("Games")) or 200 in games)
    (file := tmp_path / "fair.txt").write_text(FAIR)
    main(["levels", "check", str(file), "--json"])
    [checked] = json.loads(capsys.readouterr().out)
    assert 0 < checked["win_rate"] < 1
    assert f"The bot won {round(200 * checked['win_rate'])} of 200 games" in player.words
    assert player.figure("Bot's win rate") == round(100 * checked["win_rate"])
    assert len(games) > 10


@pytest.mark.parametrize(
    ("level", "grade", "words"),
    [
        (FAIR, "Easy", "Set to {moves} moves, with stars at"),
        (QUICK, "Hard", "Set to 15 moves, the fewest, but it is still easier"),
        (DOOMED, "Hard", "The bot never won, even in 30 moves"),
    ],
    ids=["reached", "too easy", "never won"],
)
def test_a_grade_sets_the_moves_and_says_what_came_of_it(storage, edit, level, grade, words):
    player = edit(level)
    player.choose("How hard?", grade)
    wait_until(player, lambda: "working out" not in player.words)
    assert words.format(moves=draft_in(storage).fields["moves"]) in player.words


def test_a_grade_that_no_limit_gives_says_so_before_it_is_chosen(edit):
    player = edit(QUICK)
    player.choose("How hard?")
    wait_until(player, lambda: "Games" in player.names("output") and player.figure("Games") >= 50)
    notes = [player.state(grade, "description") for grade in ("Easy", "Medium", "Hard")]
    assert notes == ["30 moves", "Out of reach", "Out of reach"]


def test_a_grade_is_still_set_if_the_dialog_is_closed_first_and_is_one_undo(storage, edit):
    player = edit(FAIR)
    player.host.step_time = 0.001
    player.choose("How hard?", "Easy")
    player.press("Escape")
    assert draft_in(storage).text == FAIR
    wait_until(player, lambda: "Set to" in player.status)
    assert draft_in(storage).fields["stars"] != "2000 4000"
    player.choose("Undo")
    assert draft_in(storage).text == FAIR

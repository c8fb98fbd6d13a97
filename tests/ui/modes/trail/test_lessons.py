"""Lessons, the boosters' guided uses and How to play, on levels of the tests' own."""

from urllib.parse import quote

import pytest

from game.levels.campaign import MODE
from game.levels.pace import INTRODUCED_AT
from game.progress.game import Game
from game.progress.profile import Profile, merge
from game.progress.record import read_file
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.ledger import Ledger, RewardId
from game.progress.trail.boosters import OPENS_AT, locked_until, with_free_one
from game.progress.trail.lessons import TAUGHT_AT, known_to, missed_by
from game.progress.trail.standing import with_win
from game.progress.trail.stock import stock_of, with_one_spent
from game.rules.candy.moves import Hammer
from game.rules.match3.swaps import legal_swaps, parse_swap
from game.rules.notation import parse_cell
from game.rules.trail.booster_advice import best_free_swap
from game.ui.core.geometry import Rect
from game.ui.core.host_events import Signal
from game.ui.play.candy.rulebook import ON_SOME_BOARDS
from tests.attempts import stocks
from tests.games import FIXTURES, keep, saved, saved_game
from tests.ui.test_layout import is_inside

DAM = "A B C D E / C D A B C / A A C A E / f2 f2 f1 f2 f2 / _ _ _ _ _"
# No swap makes a special, but a free one brings the two specials together.
APART = "A- C B# D E / D E C A B / B A D E C / C C E C D / A B D B A"
WORKS = "A B C D+I1 . / C D A B . / A A C A E+O1 / B+BE E+BE D+BE C+BE B+BE / D+J C B E f1"


def attempt_on(number, board, fields="gravity: slide"):
    text = (
        f"name: Test\ngoals: score 90000\nmoves: 20\nstars: 91000 92000\n{fields}\nboard:\n{board}"
    )
    return Game.start(MODE, 1, {"level": number, "text": text, "relaxed": False})


def past(levels, **fields):
    return Profile(stars={str(level): 1 for level in range(1, levels + 1)}, **fields)


@pytest.fixture
def arrive(storage, open_game):
    """At a level, as a player who has won those before it and nothing else."""

    def open_on(game, device=None, **fields):
        keep(storage, past(game.state.number - 1, **fields).with_game("trail", game.to_json()))
        return open_game("mode=trail", rate=20, **device or {})

    return open_on


def hinted_swap(player):
    player.wait(1)
    [words] = [node.value for node in player.nodes("text") if node.value.startswith("Hint")]
    return parse_swap("-".join(words.split()[2::2]))


def test_a_booster_is_locked_until_its_level(storage, arrive):
    player = arrive(attempt_on(10, DAM))
    notes = [player.state(name, "description") for name in ("Smash", "Swap", "Mix")]
    assert notes == ["3 left", "Opens at level 13", "Opens at level 17"]
    player.tap("Mix")
    assert (player.status, player.state("Mix", "disabled")) == ("Mix opens at level 17", "true")
    assert saved_game(storage, "trail").log == ""


def test_nobody_who_had_a_booster_is_locked_out():
    released = read_file((FIXTURES / "save-1.json").read_bytes())
    for profile in (released, merge(Profile(), released), Profile().with_mark("lesson/1")):
        assert [locked_until(profile, item) for item in OPENS_AT] == [None] * 3
    won = Profile(paid=Ledger.of(RewardId("chest"), Bundle(swap=1)))
    assert [locked_until(with_one_spent(won, "mix", "a"), item) for item in OPENS_AT] == [
        9,
        None,
        None,
    ]


def test_the_guided_smash_is_free_once_and_survives_a_reload(storage, arrive, open_game):
    arrive(attempt_on(9, DAM)).choose("Smash")
    player, other = open_game("mode=trail", rate=20), open_game("mode=trail", rate=20)
    assert (player.state("Smash", "description"), player.focus) == ("Free", "Smash")
    player.choose("Smash")
    assert player.announcement.endswith("Hint: smash c4.")
    player.tap("c4")
    player.settle()
    assert (player.state("Smash", "description"), stocks(storage)) == ("3 left", [3, 3, 3, 2])
    other.send(Signal("storage"))
    other.await_dialog()
    other.choose("Play here")
    for either in (other, open_game("level=9", rate=20)):
        assert "Later" not in either.names("button")
    other.play(Hammer(parse_cell("a1")))
    assert stocks(storage) == [2, 3, 3, 2]


@pytest.mark.parametrize("way", ["Later", "Escape", "move"])
def test_a_declined_guide_leaves_the_free_booster_and_never_returns(
    storage, arrive, open_game, way
):
    player = arrive(game := attempt_on(17, DAM))
    if way == "move":
        player.play(legal_swaps(game.state.board)[0])
    else:
        (player.press if way == "Escape" else player.choose)(way)
    for either in (player, open_game("level=17")):
        assert "Later" not in either.names("button")
        assert either.state("Mix", "description") == "4 left"


def test_two_devices_get_one_free_booster_between_them():
    used = [with_one_spent(with_free_one(past(8), "smash"), "smash", device) for device in "ab"]
    assert [stock_of(one, "smash") for one in (*used, merge(*used))] == [3, 3, 2]


def test_the_guided_swap_sets_up_a_move_that_the_hand_then_shows(storage, arrive):
    player = arrive(game := attempt_on(13, APART))
    player.choose("Swap")
    swap = hinted_swap(player)
    assert swap == best_free_swap(game.state) not in legal_swaps(game.state.board)
    player.drag(*swap)
    player.settle()
    board = saved_game(storage, "trail").state.board
    assert all(board.pieces[cell].is_special for cell in hinted_swap(player))
    assert (player.figure("Moves"), stocks(storage)) == (20, [3, 3, 3, 2])


def test_an_old_mark_counts_for_what_it_taught_then(arrive):
    fields = "gravity: slide\nlesson: Look here.\nring: c3 d3"
    frosting = arrive(attempt_on(4, DAM, fields), marks=frozenset(["lesson/4"]))
    assert frosting.status == "Look here."
    assert set(hinted_swap(frosting)) == {parse_cell("c3"), parse_cell("d3")}
    fish = arrive(attempt_on(5, APART, fields), marks=frozenset(["lesson/4"]))
    assert "Got it" not in fish.names("button")


def test_an_attempt_from_the_release_teaches_its_own_thing(storage, arrive):
    player = arrive(attempt_on(61, APART, "lesson: Locks.\nring: a1"), release_level=61)
    assert player.status == "Locks."
    player.choose("Got it")
    assert {"lock", "conveyor"} & known_to(saved(storage)) == {"lock"}


def test_a_released_save_has_missed_only_what_is_new_to_it():
    profile = read_file((FIXTURES / "release-1/save.json").read_bytes())
    assert missed_by(profile) == {
        *("frosting", "sliding", "ingredient", "chocolate", "portal"),
        *("swirl", "egg", "dispenser", "conveyor"),
    }
    assert missed_by(past(119)) == set()
    assert missed_by(with_win(past(70), TAUGHT_AT["countdown"], 1, score=0)) == {"countdown"}


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (390, 844)], ids=str)
def test_missed_lessons_come_one_at_a_time_and_once(arrive, open_game, size):
    device = {"width": size[0], "height": size[1]}
    screen = Rect(0, 0, *size)
    big_text = Profile().with_setting("big_text", True).settings
    player = arrive(attempt_on(70, WORKS), device, release_level=70, settings=big_text)
    for thing in ("conveyor", "portal", "frosting"):
        assert player.status == ON_SOME_BOARDS[thing].words
        assert is_inside(player.node("Got it").rect, screen)
        player.tap("Got it")
        player.wait(1)
    for either in (player, open_game("mode=trail")):
        assert "Got it" not in either.names("button")


def test_everything_that_is_introduced_has_a_rule():
    assert ON_SOME_BOARDS.keys() == {*INTRODUCED_AT, "sliding"}


def titles_in_how_to_play(player):
    player.choose("Pause", "How to play")
    titles = {}
    for _ in range(30):
        titles |= dict.fromkeys([node.value for node in player.nodes("text")][::2])
        player.press("PageDown")
        player.wait(0.2)
    return list(titles)


def test_how_to_play_holds_what_the_level_has_and_brings(arrive):
    player = arrive(attempt_on(10, DAM, "gravity: slide\neggs: 10% up to 3"))
    assert titles_in_how_to_play(player) == [
        *("Empty cells", "Mystery egg", "Frosting", "Matching", "Goals"),
        *("Striped", "Wrapped", "Fish", "Colour bomb", "Combinations", "Smash"),
    ]


def test_how_to_play_holds_every_rule_for_a_board_with_everything(open_game):
    board = """A!9 B C+V D+I1 . E F A / B+BE C+BE D+BE . . A+O1 e s / k2 k2 A i . o c B+L
        k2 k2 B C . D-+L A+J B+JJ / f1 f1 o o o . . .
        _ _ _ . . . . . / . . . . . . . . / A+V . . _+J . . . ."""
    player = open_game(f"gravity=slide&board={quote(board)}", width=320, height=568, rate=10)
    of_levels = ("six colours", "making specials")
    wanted = [one.title for thing, one in ON_SOME_BOARDS.items() if thing not in of_levels]
    assert titles_in_how_to_play(player)[: len(wanted)] == wanted

from collections import Counter

import pytest

from game.levels.campaign import MODE
from game.levels.chapters import LEVEL_NUMBERS
from game.progress import replay
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.streak import streak
from game.progress.trail.standing import without_ended_attempt
from game.progress.trail.stock import stock
from game.rules.errors import MalformedError
from game.rules.trail.head_start import HeadStart
from game.rules.trail.play import Rescue
from tests.progress.rewards.phone import Phone, at_level, given

GIFTS = Bundle(moves=1, striped=1, wrapped=1, colour_bomb=1)
EVERYTHING = HeadStart(3, ("moves", "striped", "wrapped", "colour_bomb"))


def on_a_streak(wins=2, **stocked):
    return Phone(given(at_level(21, 3), Bundle(**stocked)).with_streak("trail", wins)).open()


def wins(phone):
    return streak(phone.profile).wins


def specials(attempt):
    return Counter(piece.kind for piece in attempt.board.pieces.values() if piece.is_special)


def test_wins_running_add_a_striped_then_a_wrapped_then_a_colour_bomb():
    phone, dealt = Phone(at_level(21)), []
    for _ in range(12):
        dealt.append(sorted(specials(phone.start(21).attempt).elements()))
        phone.win()
    three = ["colour bomb", "striped", "wrapped"]
    assert dealt == [[]] * 3 + [["striped"]] * 3 + [["striped", "wrapped"]] * 4 + [three] * 2


def test_every_level_takes_the_largest_head_start_and_is_otherwise_dealt_the_same():
    for level in LEVEL_NUMBERS:
        plain = MODE.start(level, MODE.setup_for(level))
        helped = MODE.start(level, MODE.setup_for(level, head_start=EVERYTHING))
        assert (specials(helped) - specials(plain)).total() == 6
        assert sum(helped.board.pieces[at] != it for at, it in plain.board.pieces.items()) == 6
        assert (helped.moves_left, helped.dice) == (plain.moves_left + 3, plain.dice)


@pytest.mark.parametrize("extra", [{"streak": 4}, {"gifts": "moves moves"}, {"gifts": ["fish"]}])
def test_an_oversized_head_start_is_refused(extra):
    with pytest.raises(MalformedError, match="should be"):
        MODE.start(1, {"level": 1, **extra})


def test_a_game_with_a_head_start_replays():
    session = on_a_streak(**GIFTS._asdict()).choose(*EVERYTHING.gifts).session
    for _ in range(3):
        session.play(MODE.legal_moves(session.game.state)[0])
    assert replay.verify(replay.encode(session.game)).verified


def test_a_loss_waits_for_the_rescue_and_a_rescued_win_counts():
    phone = on_a_streak()
    phone.lose()
    assert streak(phone.reload().profile).is_at_stake
    phone.session.play(Rescue())
    phone.win()
    assert wins(phone) == 3


def lose_twice(phone):
    phone.lose()
    phone.session.play(Rescue())
    phone.lose()


ENDINGS = {
    "a loss after the Rescue": lose_twice,
    "a retry": lambda phone: (phone.lose(), phone.session.restart()),
    "leaving by the map": lambda phone: (phone.lose(), phone.change(without_ended_attempt)),
    "a restart": lambda phone: (phone.play_on(), phone.session.restart()),
    "a move in another level": lambda phone: (phone.play_on(), phone.open(11).play_on()),
}


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(("shields", "left"), [(0, (0, 0)), (2, (3, 1))])
def test_what_ends_a_streak_costs_one_shield_instead(ending, shields, left):
    phone = on_a_streak(3, shield=shields)
    ENDINGS[ending](phone)
    phone.start()
    assert (wins(phone), stock(phone.profile).shield) == left
    assert phone.session.game.setup.get("streak", 0) == bool(shields)


def test_closing_the_page_or_looking_at_another_level_is_not_abandoning():
    phone = on_a_streak()
    phone.play_on()
    phone.reload().open(11).session.restart()
    assert (wins(phone), phone.reload().attempt.moves) == (2, 1)


def test_a_game_that_cannot_be_resumed_does_not_cost_the_streak():
    phone = on_a_streak()
    phone.play_on()
    phone.change(lambda profile: profile.with_game("trail", profile.game("trail") | {"seed": -1}))
    assert wins(phone.reload()) == 2


def test_no_gift_is_taken_unasked_and_a_choice_is_for_one_board():
    phone = on_a_streak(0, moves=2, striped=2)
    phone.choose("striped")
    assert phone.open(20).session.head_start.gifts == ()
    phone.open(21).play_on()
    phone.session.restart()
    phone.play_on()
    assert (stock(phone.profile).moves, stock(phone.profile).striped) == (2, 1)


def test_toggling_gifts_rerolls_nothing():
    phone = on_a_streak(**GIFTS._asdict())
    plain, helped = phone.session.game, phone.choose(*EVERYTHING.gifts).session.game
    assert phone.choose(*EVERYTHING.gifts, is_taken=False).session.game == plain != helped
    assert phone.choose(*reversed(EVERYTHING.gifts)).session.game == helped


def test_a_choice_outlasts_a_reload_while_another_level_is_under_way():
    phone = on_a_streak(0, moves=1)
    phone.play_on()
    phone.open(20).choose("moves")
    assert phone.reload().open(20).session.head_start.gifts == ("moves",)


def test_gifts_reach_a_board_already_dealt_and_go_only_with_its_first_move():
    phone = on_a_streak(10)
    phone.change(lambda profile: given(profile, GIFTS.plus(GIFTS)))
    assert phone.choose(*EVERYTHING.gifts).reload().session.head_start == EVERYTHING
    phone.session.restart()
    assert phone.reload().session.head_start == EVERYTHING
    assert stock(phone.profile).moves == 2
    phone.play_on()
    phone.reload().play_on()
    assert stock(phone.profile)[5:9] == (1, 1, 1, 1)


def test_an_old_level_extends_the_streak_only_with_a_new_star():
    phone = on_a_streak()
    phone.start(1).win()
    assert wins(phone) == 2
    phone.change(lambda profile: profile._replace(stars={**profile.stars, "2": 0}))
    phone.start(2).win()
    assert wins(phone) == 3


def test_relaxed_play_leaves_the_streak_and_the_gifts_alone_but_counts_for_missions():
    phone = on_a_streak(moves=1).choose("moves")
    phone.is_relaxed = True
    phone.session.restart()
    assert not specials(phone.attempt)
    phone.play_on()
    phone.session.restart()
    phone.win()
    assert (wins(phone), stock(phone.profile).moves) == (2, 1)
    assert phone.profile.periods["day"].tally("wins") == 1


def test_practice_takes_and_gives_nothing():
    phone = on_a_streak(moves=1)
    before = phone.profile
    assert not specials(phone.open(21, practice_seed=7).attempt)
    phone.win()
    assert phone.profile == before

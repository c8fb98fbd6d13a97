"""Choosing gifts on a level's card, by every way into a level."""

import pytest

from game.progress.rewards.bundle import Bundle
from game.progress.trail.stock import stock
from tests.games import about_to_win, keep, on_level, profile_with, saved, saved_game
from tests.progress.rewards.phone import given
from tests.ui.screens.rewards.claimant import check_every_size

GIFTS = Bundle(moves=2, striped=1, wrapped=1, colour_bomb=1)


def holding_gifts(storage, *games, **rest):
    keep(storage, given(profile_with(*games, reached=12, **rest), GIFTS))


def play_the_hint(player, storage):
    game = saved_game(storage, "trail")
    player.play(game.mode.hint(game.state))


@pytest.mark.parametrize(
    ("game", "query", "button"),
    [
        (lambda: on_level(12), "level=12", None),
        (lambda: on_level(12), "", "Play"),
        (lambda: on_level(12), "screen=map", "Play"),
        (lambda: on_level(11, outcome="won"), "level=11", "Next"),
        (lambda: on_level(12, outcome="out of moves", is_rescued=True), "level=12", "Retry"),
    ],
)
def test_every_way_in_offers_the_gifts_and_takes_only_the_one_chosen(
    storage, open_game, game, query, button
):
    holding_gifts(storage, game())
    player = open_game(query, rate=10)
    if button in ("Next", "Retry"):
        player.await_dialog()
    player.choose(*filter(None, [button]))
    assert (player.await_dialog(), player.focus) == ("Level 12", "Play")
    dealt = saved_game(storage, "trail")
    player.choose("Extra moves", "Play")
    assert player.figure("Moves") == dealt.state.moves_left + 3
    assert (saved_game(storage, "trail").seed, stock(saved(storage)).moves) == (dealt.seed, 2)
    play_the_hint(player, storage)
    player.settle()
    assert stock(saved(storage))[5:9] == (1, 1, 1, 1)


def test_the_maps_card_asks_once_and_a_reload_keeps_the_choice(storage, open_game):
    holding_gifts(storage)
    player = open_game("screen=map", rate=10)
    player.choose("Level 12", "Wrapped start", "Play")
    player.wait(1)
    assert (player.names("dialog"), saved_game(storage, "trail").setup["gifts"]) == ([], "wrapped")
    reloaded = open_game("level=12", rate=10)
    reloaded.await_dialog()
    checked = [reloaded.state(name, "checked") for name in reloaded.names("switch")]
    assert checked == ["false", "false", "true", "false"]
    check_every_size(reloaded)


@pytest.mark.parametrize("case", ["practice", "relaxed", "under way"])
def test_no_card_opens_where_a_gift_cannot_be_taken(storage, open_game, case):
    games = [about_to_win(12)] if case == "under way" else []
    holding_gifts(storage, *games, relaxed=case == "relaxed")
    player = open_game("level=12" + "&seed=1" * (case == "practice"), rate=10)
    player.wait(1)
    assert player.names("dialog") == []

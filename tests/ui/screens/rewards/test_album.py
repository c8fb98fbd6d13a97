import random
from itertools import count
from math import inf

import pytest

from game.progress.rewards.album import PACKS, STARS_A_PACK, album
from game.progress.rewards.packs import next_pack
from game.ui.core.geometry import Rect
from game.ui.core.host_events import Device, Pointer, Signal
from game.ui.core.item_names import bundle_in_words
from game.ui.screens.rewards.album.stickers import card_in_words, name_of, sprite_of
from tests.collector import SIZES, TODAY, texts, winner_of, with_pages
from tests.games import saved
from tests.ui.test_layout import check_layout
from tests.ui.test_monkey import prod

TWO_PACKS = winner_of(2 * STARS_A_PACK + 3)
EVERY_PAGE = range(1, 7)
SCREEN, RATE = "album", 10


def opened(storage):
    return saved(storage).paid.length_of(PACKS)


def stickers_drawn(player):
    return tuple(name for name, *_ in player.drawn_sprites() if name.startswith("sticker/"))


def test_a_pack_is_saved_and_then_shows_its_stickers_one_by_one(storage, visit):
    player, cards = visit(TWO_PACKS), next_pack(TWO_PACKS, TODAY).cards
    player.tap("Open pack")
    assert opened(storage) == 1
    seen = [stickers_drawn(player)]
    while "Skip" in player.names("button"):
        player.step()
        seen.append(stickers_drawn(player))
    sprites = tuple(sprite_of(card.sticker) for card in cards)
    assert list(dict.fromkeys(seen)) == [sprites[:shown] for shown in range(4)]
    assert texts(player) == [card_in_words(card) for card in cards]
    player.wait(0.5)
    player.choose("Done")
    last = [card.sticker for card in cards if card.is_new][-1]
    assert f"{name_of(last)}, {last.rarity}, collected" in texts(player)
    assert "NEW" in player.drawn_text()


@pytest.mark.parametrize(("rarest", "is_hailed"), [("common", False), ("legendary", True)])
def test_only_rare_stickers_are_hailed(visit, rarest, is_hailed):
    profiles = (winner_of(30, seed=seed) for seed in count())
    player = visit(next(one for one in profiles if rarest_in(one) == rarest))
    player.tap("Open pack")
    player.wait(7)
    assert ("rare-sticker" in player.asked("play")) == is_hailed


def rarest_in(profile):
    stickers = (card.sticker for card in next_pack(profile, TODAY).cards)
    return max(stickers, key=lambda sticker: sticker.slot).rarity


def test_duplicates_say_what_they_paid(visit):
    profile = with_pages(TWO_PACKS, *EVERY_PAGE)
    player = visit(profile)
    player.choose("Open pack", "Skip")
    assert player.drawn_text().count("Duplicate") == 3
    for card in next_pack(profile, TODAY).cards:
        assert f"Duplicate +{bundle_in_words(card.reward)}" in " ".join(player.drawn_text())


def test_a_tap_anywhere_skips_and_the_next_pack_is_one_tap_on(storage, visit):
    player = visit(TWO_PACKS)
    player.choose("Open pack")
    player.send(Pointer("down", 5, 5))
    player.send(Pointer("up", 5, 5))
    player.wait(0.5)
    player.choose("Next pack", "Skip")
    assert (player.names("button"), opened(storage)) == (["Done"], 2)
    player.choose("Done")
    assert player.node("Stars to the next pack").value == f"3 of {STARS_A_PACK}"


def test_leaving_or_reloading_in_mid_tear_neither_loses_nor_doubles(storage, visit):
    player = visit(TWO_PACKS)
    player.tap("Open pack")
    before = saved(storage)
    assert visit().state("Open pack", "description") == "1 waiting"
    player.press("Escape")
    player.wait(6)
    assert (player.names("dialog"), saved(storage)) == ([], before)
    assert "sticker" not in player.asked("play")
    assert album(before, TODAY).owned > 0


def test_the_opening_runs_on_through_midnight_a_turn_and_another_tab(storage, visit):
    here, there = visit(TWO_PACKS), visit()
    here.choose("Open pack")
    there.choose("Open pack")
    here.host.local_date = "2026-03-15"
    here.send(Signal("shown"))
    here.send(Device(844, 390))
    assert here.names("button") == ["Skip"]
    here.wait(7)
    assert (here.names("button"), opened(storage)) == (["Done"], 2)


def test_a_page_pays_once_between_two_tabs(storage, visit):
    profile = with_pages(TWO_PACKS, 3)
    here, there = visit(profile), visit()
    here.choose("Claim")
    there.choose("Claim")
    assert (here.names("dialog"), there.names("dialog")) == (["Fish complete!"], [])
    assert saved(storage).paid.total == album(profile, TODAY).pages[2].reward
    assert "Claimed" in texts(there)


def test_the_cover_turns_gold_when_every_page_is_full(visit):
    player = visit(TWO_PACKS)
    assert "Superstar, legendary, missing" in texts(player)
    player.choose("Previous page")
    assert "album/cover" in [name for name, *_ in player.drawn_sprites()]
    player = visit(with_pages(TWO_PACKS, *EVERY_PAGE))
    player.choose("Previous page")
    assert "album/golden" in [name for name, *_ in player.drawn_sprites()]


def test_the_keyboard_does_it_all_and_reduced_motion_rests(visit):
    player = visit(with_pages(TWO_PACKS, 1), prefers_reduced_motion=True)
    player.press("Enter")
    assert player.focus == "Next pack"
    player.press("Tab", "Enter", "Tab", "Tab", "Tab")
    assert player.focus == "Claim"
    player.press("ArrowRight")
    assert (player.focus, player.status.split()[0]) == ("Next page", "Specials")
    player.press("PageUp", "Tab", "Enter", "Enter")
    player.wait(1)
    assert "Claimed" in texts(player)
    assert player.frame.wait == inf


def test_a_link_to_the_locked_album_offers_no_pack(visit):
    player = visit(winner_of(5, stars=3))
    assert "to unlock this" in player.words
    assert "Open pack" not in player.names("button")


@pytest.mark.parametrize("is_big", [False, True])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_it_fits(visit, size, is_big):
    profile = with_pages(TWO_PACKS, 1).with_setting("big_text", is_big)
    player = visit(profile, width=size[0], height=size[1], prefers_reduced_motion=True)
    screen = Rect(0, 0, *(side / player.host.mirror.zoom for side in size))
    for button in ("Open pack", "Next pack", "Done", "Previous page", "Previous page"):
        check_layout(player, screen)
        player.activate(button)
        check_layout(player, screen)


def test_random_input_raises_nothing_and_always_leaves_a_button(visit):
    dice = random.Random(1)
    for _ in range(8):
        player = visit(with_pages(winner_of(50), 2))
        for _ in range(20):
            prod(player, dice)
            assert player.nodes("button")

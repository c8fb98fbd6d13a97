import pytest

from game.ui.core.draw_list import Op


def test_music_starts_stops_and_stays_off(open_game):
    player = open_game("screen=settings")
    player.wait(0.5)
    player.choose("Music")
    assert player.asked("set_music") == ["ambient", ""]
    reopened = open_game("screen=settings")
    reopened.wait(0.5)
    assert reopened.asked("set_music") == []
    reopened.choose("Music")
    assert reopened.asked("set_music") == ["ambient"]


def test_music_is_not_restarted_between_screens(open_game):
    player = open_game("mode=drop")
    player.choose("Pause", "Home", "Drop")
    assert player.asked("set_music") == ["ambient"]


def switch_in_mid_game(player, name):
    player.choose("Pause", "Settings", name, "Close", "Resume")


def test_badges_mark_every_cascade_gem(open_game):
    player = open_game("mode=cascade")

    def badges():
        return sum(name.startswith("badge/") for name, *_ in player.drawn_sprites())

    player.wait(2)
    assert badges() == 0
    switch_in_mid_game(player, "Colour-blind badges")
    assert badges() == 72


@pytest.mark.parametrize("mode", ["drop", "gem11"])
def test_badges_enlarge_the_numerals(open_game, mode):
    player = open_game(f"mode={mode}")

    def widths():
        return [width for name, *_, width in player.drawn_sprites() if name.endswith("numeral")]

    player.wait(2)
    small = widths()
    switch_in_mid_game(player, "Colour-blind badges")
    assert small
    assert all(after > 1.5 * before for before, after in zip(small, widths(), strict=True))


def test_big_text_applies_at_once_and_is_kept(open_game):
    def total_size(player):
        player.wait(1)
        return sum(values[3] for op, values in player.top_commands() if op == Op.TEXT and values[8])

    player = open_game("mode=drop")
    usual = total_size(player)
    switch_in_mid_game(player, "Big text")
    assert total_size(player) == total_size(open_game("mode=drop")) > usual

import pytest

from game.progress.ranks.record import write_ranks
from game.progress.ranks.store import RANKS_KEY
from game.tools.sample_ranks import sample_entries
from game.tools.site.sources import bundles
from game.ui.core.host_events import FileChosen, Pointer, Signal, Wheel
from game.ui.shell.registry import EVERY_SCREEN
from tests.games import drop_game, gem11_game, played, store, store_ranks


def rows(player):
    return [node.value for node in player.nodes("listitem")]


def in_view(player):
    box = player.node("Entries").rect
    shown = [node for node in player.nodes("listitem") if box.contains(node.rect.centre)]
    return [int(node.value.split(",")[0]) for node in shown]


@pytest.fixture
def long_list(storage, open_game):
    store_ranks(storage, sample_entries(10_000))
    return open_game("screen=ranks")


def test_an_empty_table_offers_its_board(open_game):
    player = open_game()
    player.choose("Ranks")
    player.wait(0.5)
    assert player.host.location == ("?screen=ranks", True)
    player.choose("Gem 11 (square)", "Play Gem 11")
    assert player.host.location[0] == "?mode=gem11&shape=square"


def test_a_restarted_game_is_listed_with_its_name_and_the_hosts_date(storage, open_game):
    score = store(storage, played(3)).state.score
    open_game("mode=cascade").press("r")
    player = open_game("screen=ranks")
    assert rows(player) == [f"1, Player, 14 Mar 2026, {score:,} points, latest run"]


def test_it_opens_at_the_latest_run_and_mirrors_only_its_neighbours(long_list):
    assert long_list.state("Drop", "pressed") == "true"
    assert 5000 in in_view(long_list)
    assert "LATEST" in long_list.drawn_text()
    assert len(rows(long_list)) < 30


def test_the_top_three_have_medals(long_list):
    long_list.choose("Top")
    long_list.wait(0.5)
    medals = [name for name, *_ in long_list.drawn_sprites() if "medal" in name]
    assert medals == [f"ranks/medal/{place}" for place in (1, 2, 3)]
    long_list.choose("Latest run")
    long_list.wait(0.5)
    assert 5000 in in_view(long_list)


@pytest.mark.parametrize(
    ("keys", "end", "rank"),
    [
        (["Home"], 0, 1),
        (["End"], -1, 10_000),
        (["Home", "ArrowDown", "ArrowDown", "ArrowUp"], 0, 2),
        (["Home", "PageDown", "PageDown", "PageUp"], 0, 9),
    ],
)
def test_the_keyboard_scrolls(long_list, keys, end, rank):
    long_list.press(*keys)
    long_list.wait(1)
    assert in_view(long_list)[end] == rank


def test_a_flick_glides_on_and_the_wheel_scrolls(long_list):
    (x, y), start = long_list.centre("Entries"), in_view(long_list)[0]
    for step, phase in enumerate(("down", "move", "move", "move", "up")):
        long_list.send(Pointer(phase, x, y - 60 * step))
    long_list.wait(1)
    flicked = in_view(long_list)[0]
    assert flicked > start + 10
    long_list.send(Wheel(x, y, -600))
    long_list.wait(1)
    assert in_view(long_list)[0] == flicked - 10


def test_the_scroll_bar_can_be_dragged(long_list):
    box = long_list.node("Entries").rect
    for phase, y in (("down", box.centre.y), ("move", box.bottom), ("up", box.bottom)):
        long_list.send(Pointer(phase, box.right - 8, y))
    assert in_view(long_list)[-1] == 10_000


def test_a_frame_is_no_larger_for_a_long_list(storage, open_game, long_list):
    store_ranks(storage, sample_entries(40))
    assert len(long_list.frame.draw_list) < 1.2 * len(open_game("screen=ranks").frame.draw_list)


def test_another_tabs_run_appears(storage, open_game):
    player = open_game("screen=ranks")
    storage.items[RANKS_KEY] = write_ranks(sample_entries(2, "cascade"))
    player.send(Signal("storage"))
    assert len(rows(player)) == 2


def test_the_end_panel_gives_the_rank_and_leads_to_ranks(storage, open_game):
    store_ranks(storage, sample_entries(10))
    store(storage, drop_game("1/2/1/2/1/2/1/2", score=75))
    player = open_game("mode=drop")
    player.tap("a1")
    player.wait(3)
    assert "Rank 4 of 11" in player.words
    player.choose("Ranks")
    assert "4, Player, 14 Mar 2026, 75 points, latest run" in rows(player)


def test_a_win_that_plays_on_has_no_rank_yet(storage, open_game):
    store(storage, gem11_game("_ 10", next=10))
    player = open_game("mode=gem11")
    player.tap("a1")
    player.wait(3)
    assert player.names("button") == ["Keep playing", "Play Again"]


def test_an_export_carries_ranks_and_importing_twice_doubles_nothing(storage, open_game):
    store_ranks(storage, sample_entries(5, "cascade"))
    exporter = open_game("screen=settings")
    exporter.activate("Export save")
    storage.items.clear()
    player = open_game("screen=ranks")
    for _ in range(2):
        player.send(FileChosen(exporter.host.files["gem-cascade-save.json"].encode()))
        player.wait(0.5)
    assert len(rows(player)) == 5


def test_ranks_is_not_in_the_first_download(open_game):
    packs = bundles()
    assert "game.ui.screens.ranks.scene" in packs["ranks"]
    assert not [module for module in packs["core"] if module.startswith("game.ui.screens.ranks")]
    assert "ranks" not in open_game().asked("load_art")


def test_a_screen_that_cannot_be_downloaded_says_so_at_home(open_game):
    player = open_game("screen=ranks", unreachable=["ranks"])
    assert player.status.startswith("That screen could not be opened")
    assert "Cascade" in player.names("button")


def test_a_screen_brings_further_packs_and_its_own_music(open_game, monkeypatch):
    ranks = EVERY_SCREEN["ranks"]._replace(packs=("home", "cascade"))
    monkeypatch.setitem(EVERY_SCREEN, "ranks", ranks)
    monkeypatch.setattr("game.ui.screens.ranks.scene.RanksScene.music", "fanfare")
    player = open_game("screen=ranks")
    player.wait(0.5)
    assert "gem/teal" in player.host.sprite_ids
    assert "cascade" in player.asked("load_sounds")
    player.choose("Home")
    assert "gem/teal" not in player.host.sprite_ids
    assert player.asked("set_music") == ["fanfare", "ambient"]

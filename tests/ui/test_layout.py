from itertools import combinations

import pytest

from game.levels.campaign import level_numbered
from game.levels.chapters import LEVEL_NUMBERS
from game.progress.ranks.tables import ranked_tables
from game.progress.replay import encode
from game.progress.rewards.dates import day_of
from game.progress.rewards.unlocks import UNLOCK_LEVELS
from game.rules.modes import MODE_NAMES, TABLES
from game.tools.sample_ranks import sample_entries
from game.ui.core.draw_list import Op
from game.ui.core.geometry import Point, Rect
from game.ui.core.host_events import Device
from game.ui.shell.links import Link
from tests.games import (
    AWKWARD_NAMES,
    about_to_lose,
    about_to_win,
    drop_game,
    gem11_game,
    hinted,
    on_level,
    played,
    store,
    store_ranks,
    timed,
)
from tests.rules.trail.levels import open_board

SIZES = [(320, 568), (360, 640), (390, 664), (390, 844), (768, 1024), (700, 700), (1080, 1920)]
SIZES += [(height, width) for width, height in SIZES if width != height]
SCREENS = [("", ()), ("screen=settings", ()), ("screen=ranks", ()), ("mode=cascade", ("Pause",))]
BOARDS = [Link(table.mode, table.shape).query[1:] for table in TABLES]
SCREENS += [(board, taps) for board in BOARDS for taps in ((), ("Pause", "How to play"))]
SCREENS += [(f"mode=daily&seed={seed}", ()) for seed in (0, 2, 3)]
SCREENS += [(f"replay={encode(played(3, mode=mode))}", ()) for mode in MODE_NAMES]
UNDER_WAY = [
    played(3 if table.mode == "trail" else 20, 1, table.mode, table.shape) for table in TABLES
]

either_text_size = pytest.mark.parametrize("is_big", [False, True], ids=["usual", "big text"])


def is_inside(inner, outer):
    outer = outer.inset(-0.01)
    return outer.contains(Point(inner.x, inner.y)) and outer.contains(
        Point(inner.right, inner.bottom)
    )


def overlaps(one, other):
    one = one.inset(0.5)
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )


def check_layout(player, screen):
    lists = player.nodes("group") + player.nodes("list")
    rows = [row for group in lists for row in group.children]
    whole = ("dialog", "group", "list", "row", "gridcell")
    leaves = [node for node in player.nodes() if node.role not in whole and node.rect.width]
    fixed = [node for node in leaves if node not in rows] + lists
    if player.nodes("dialog"):
        fixed = [node for node in fixed if node.role != "status"]
    for node in fixed:
        assert is_inside(node.rect, screen), node
    for layer in (fixed, rows):
        for one, other in combinations(layer, 2):
            assert not overlaps(one.rect, other.rect), (one, other)
    for node in player.nodes("button") + player.nodes("switch") + player.nodes("textbox"):
        assert min(node.rect.width, node.rect.height) >= 48, node


def open_at(storage, open_game, size, query, games, is_big, reached=1):
    """The player, and the screen in the game's own units."""
    store(storage, *games, big_text=is_big, reached=reached)
    player = open_game(query, width=size[0], height=size[1], rate=10, can_vibrate=True)
    zoom = player.host.mirror.zoom
    return player, Rect(0, 0, size[0] / zoom, size[1] / zoom)


@either_text_size
@pytest.mark.parametrize(("query", "taps"), SCREENS, ids=lambda value: str(value)[:40])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_nothing_is_clipped_overlapping_or_too_small(storage, open_game, size, query, taps, is_big):
    player, screen = open_at(storage, open_game, size, query, UNDER_WAY, is_big)
    player.choose(*taps)
    check_layout(player, screen)


@either_text_size
@pytest.mark.parametrize(
    ("game", "title"),
    [(drop_game("1/2/1/2/1/2/1/2"), "Game over"), (gem11_game("_ 10", next=10), "Gem 11!")],
    ids=["game over", "win"],
)
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_result_panel_fits(storage, open_game, size, game, title, is_big):
    player, screen = open_at(storage, open_game, size, f"mode={game.mode.name}", [game], is_big)
    player.tap("a1")
    player.wait(3)
    assert player.names("dialog") == [title]
    check_layout(player, screen)


@either_text_size
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_daily_s_result_fits(storage, open_game, size, is_big):
    game = played(100, day_of("2026-03-14"), "daily")
    player, screen = open_at(storage, open_game, size, "mode=daily", [game], is_big)
    assert player.await_dialog() == "Daily done!"
    check_layout(player, screen)


def extreme_levels():
    """One for each number of goals, and those with the most and least of everything else."""
    levels = {number: level_numbered(number) for number in LEVEL_NUMBERS}
    measures = (
        lambda number: levels[number].layout.board.width,
        lambda number: levels[number].layout.board.height,
        lambda number: len(levels[number].name),
    )
    by_goals = {len(level.goals): number for number, level in levels.items()}
    extremes = {pick(levels, key=measure) for measure in measures for pick in (min, max)}
    return sorted({*by_goals.values(), *extremes})


def check_text_is_on_screen(player, screen):
    for op, values in player.top_commands():
        if op == Op.TEXT and values[8]:
            assert screen.contains(Point(values[0], values[1])), player.drawn_text()


@either_text_size
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_shape_of_level_fits(storage, open_game, size, is_big):
    level = level_numbered(9)
    goals = {"score": 250_000, "red": 100, "colour bombs": 2, "wrapped": 12}
    four_goals = on_level(9, level=level._replace(goals=goals), wanted=goals)
    for game in (four_goals, *(on_level(number, score=60) for number in extreme_levels())):
        storage.items.clear()
        player, screen = open_at(storage, open_game, size, "mode=trail", [game], is_big)
        assert len(player.nodes("output")) == 2 + len(game.state.wanted)
        check_layout(player, screen)
        check_text_is_on_screen(player, screen)


@either_text_size
@pytest.mark.parametrize("size", [(320, 568), (568, 320), (390, 664), (1920, 1080)], ids=str)
def test_every_lesson_is_on_screen_and_clear_of_the_board(storage, open_game, size, is_big):
    for level in (number for number in LEVEL_NUMBERS if level_numbered(number).lesson):
        storage.items.clear()
        player, screen = open_at(storage, open_game, size, f"level={level}", [], is_big, level)
        card = player.node("Got it").rect
        assert is_inside(card, screen)
        assert min(card.width, card.height) >= 48
        board = player.node("Board").rect
        # The cherries' exits hang below it.
        exits = player.nodes("gridcell")[0].rect.height * 0.39
        exits *= "ingredients" in level_numbered(level).goals
        assert not overlaps(card, board._replace(height=board.height + exits))


@either_text_size
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_pasted_board_of_any_size_fits(storage, open_game, size, is_big):
    for width, height in ((1, 1), (12, 1), (1, 12), (3, 4), (12, 12)):
        query = Link(board=open_board(width, height)).query[1:]
        player, screen = open_at(storage, open_game, size, query, [], is_big)
        assert len(player.nodes("gridcell")) == width * height
        check_layout(player, screen)


DIALOGS = {
    "Level 8 complete!": ("level=8", hinted(about_to_win(8)), ()),
    "Level 120 complete!": ("level=120", hinted(about_to_win(120)), ()),
    "Out of moves": ("level=9", hinted(about_to_lose(9)), ()),
    "A bomb went off": ("level=86", on_level(86, outcome="bombed"), ()),
    "Restart level?": ("level=9", about_to_lose(9), ("Restart",)),
    "Paused": ("level=9", about_to_lose(9), ("Pause",)),
    "Level 120": ("screen=map", about_to_lose(9), ("Level 120",)),
    "Time's up!": ("mode=time", timed(clock=0), ()),
    "Game over": ("board=A", timed(), ()),
}


@either_text_size
@pytest.mark.parametrize("title", DIALOGS)
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_each_candy_dialog_fits(storage, open_game, size, title, is_big):
    query, game, taps = DIALOGS[title]
    player, screen = open_at(storage, open_game, size, query, [game], is_big, reached=120)
    player.choose(*taps)
    assert player.await_dialog() == title
    check_layout(player, screen)


@either_text_size
@pytest.mark.parametrize("reached", [1, 60, 120])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_map_fits_and_nothing_covers_the_next_level(storage, open_game, size, reached, is_big):
    player, screen = open_at(storage, open_game, size, "screen=map", [], is_big, reached)
    stops = player.node("Map").children
    fixed = [node for node in player.nodes("button") + player.nodes("heading") if node not in stops]
    for layer in (stops, [*fixed, player.node(f"Level {reached}")]):
        assert all(min(node.rect.width, node.rect.height) >= 48 for node in layer)
        for one, other in combinations(layer, 2):
            assert not overlaps(one.rect, other.rect), (one, other)
    assert all(is_inside(node.rect, screen) for node in (*fixed, player.node(f"Level {reached}")))
    assert all(0 <= stop.rect.x <= stop.rect.right <= screen.width for stop in stops)


@either_text_size
@pytest.mark.parametrize("tab_count", [5, 6, 7])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_ranks_fits_more_tabs_and_any_name(
    storage, open_game, monkeypatch, size, tab_count, is_big
):
    tables = [ranked_tables()[1]._replace(key=f"table-{number}") for number in range(tab_count)]
    monkeypatch.setattr("game.ui.screens.ranks.scene.ranked_tables", lambda: tables)
    store_ranks(storage, sample_entries(40, "table-0", AWKWARD_NAMES))
    player, screen = open_at(storage, open_game, size, "screen=ranks", [], is_big)
    check_layout(player, screen)
    assert player.node("Entries").rect.height >= 200


@either_text_size
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_endings_journey_and_finale_fit(storage, open_game, size, is_big):
    player, screen = open_at(storage, open_game, size, "screen=ending", [], is_big, reached=121)
    check_layout(player, screen)
    player.choose("Skip")
    assert "Watch again" in player.names("button")
    check_layout(player, screen)


@pytest.mark.parametrize("size", [size for size in SIZES if size != (568, 320)], ids=str)
def test_cells_are_never_too_small_for_a_finger(open_game, size):
    player = open_game("mode=cascade", width=size[0], height=size[1])
    assert player.node("a1").rect.width >= 34
    assert player.centre("Board")[0] == pytest.approx(size[0] / 2, abs=1)


@pytest.mark.parametrize("query", ["", "screen=ranks", *BOARDS])
def test_turning_the_phone_keeps_clear_of_the_notch(storage, open_game, query):
    store(storage, *UNDER_WAY)
    player = open_game(query, inset_top=47, inset_bottom=34)
    check_layout(player, Rect(0, 47, 390, 844 - 81))
    player.send(Device(844, 390, inset_left=47, inset_right=47, inset_bottom=21))
    check_layout(player, Rect(47, 0, 844 - 94, 369))


@pytest.mark.parametrize("query", ["", "screen=settings", "screen=ranks", "screen=map", *BOARDS])
def test_a_window_of_no_size_is_survived(open_game, query):
    player = open_game(query)
    before = player.host.mirror
    for size in ((0, 0), (1, 900), (2000, 40), (390, 844)):
        player.send(Device(*size))
    assert [node.name for node in player.host.mirror.nodes] == [node.name for node in before.nodes]


@pytest.mark.parametrize("mode", MODE_NAMES)
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_replay_s_controls_cover_nothing_once_it_has_played(storage, open_game, size, mode):
    query = f"replay={encode(played(8, mode=mode))}"
    player, screen = open_at(storage, open_game, size, query, [], is_big=False)
    player.choose("Pause")
    for _ in range(8):
        player.tap("Step")
    player.wait(6)
    assert mode != "cascade" or "BEST CHAIN" in player.words
    check_layout(player, screen)


@either_text_size
@pytest.mark.parametrize("level", sorted({*UNLOCK_LEVELS.values(), 20, 40, 120}))
@pytest.mark.parametrize("size", [(320, 568), (568, 320), (844, 390)], ids=str)
def test_a_win_s_buttons_are_in_view_whatever_it_brings(storage, open_game, size, level, is_big):
    game = about_to_win(level)
    player, screen = open_at(storage, open_game, size, f"level={level}", [game], is_big, level)
    player.play(game.mode.hint(game.state))
    player.await_dialog()
    check_layout(player, screen)
    (rows,) = player.nodes("group")
    assert [node.name for node in rows.children if not is_inside(node.rect, rows.rect)] == []

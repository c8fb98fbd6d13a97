import pytest

from game.ui.core.geometry import Point, Rect
from game.ui.core.host_events import Key, Pointer, Signal
from game.ui.look import theme
from tests.games import drop_game, gem11_game, played, store
from tests.ui.test_layout import SIZES, is_inside

FULL_COLUMN = "1/2/1/2/1/2/1/2"
ONE_CELL_LEFT = "_ 2 1 2 1 2 / 2 1 2 1 2 1" + " / 1 2 1 2 1 2 / 2 1 2 1 2 1" * 2

both_modes = pytest.mark.parametrize("mode", ["drop", "gem11"])


@pytest.fixture
def resume(storage, open_game):
    def resume_one(game, **device):
        store(storage, game)
        shape = "".join(f"&shape={shape}" for shape in game.setup.values())
        player = open_game(f"mode={game.mode.name}{shape}", **device)
        player.wait(1)
        return player

    return resume_one


def gems_of(game):
    return {str(cell): tier for cell, tier in game.state.now.board.gems.items()}


def cursor(player):
    return player.state("Board", "activedescendant").split("-")[-1]


@pytest.mark.parametrize(
    "drop_in_d",
    [
        lambda player: player.tap("d2"),
        lambda player: player.drag("a5", "d5"),
        lambda player: player.press("ArrowRight", " "),
        lambda player: player.press("ArrowRight", "Enter"),
        lambda player: player.press(*["ArrowRight"] * 5, "ArrowLeft", "ArrowDown"),
        lambda player: player.activate("d1"),
    ],
    ids=["tap", "slide", "space", "enter", "down", "screen reader"],
)
def test_every_way_to_drop(resume, drop_in_d):
    player = resume(drop_game("_ _ _ 2", current=2, next=5))
    assert player.node("Current").value == "Sapphire, tier 2"
    assert player.node("Next").value == "Amethyst, tier 5"
    drop_in_d(player)
    assert "Emerald!" in player.settle()
    assert (player.gems(), player.figure("Score"), player.figure("Best")) == ({"d8": 3}, 30, 30)
    assert player.node("Current").value == "Amethyst, tier 5"
    assert {"thud", "chime-3"} <= set(player.asked("play"))


def test_letting_go_away_from_the_board_drops_nothing(resume):
    player = resume(drop_game("1"))
    player.drag("c5", "Restart")
    player.settle()
    assert player.gems() == {"a8": 1}


def test_a_held_key_drops_one_gem(resume):
    player = resume(drop_game(""))
    player.press("ArrowDown")
    player.settle()
    player.send(Key("ArrowDown", is_repeat=True))
    player.settle()
    assert list(player.gems()) == ["c8"]


def test_the_ghost_shows_the_landing_and_a_cross_warns_of_a_full_column(resume):
    player = resume(drop_game(f"{FULL_COLUMN} 4", current=6))
    for column, ghosts, has_cross in (("b", ["b7"], False), ("a", [], True), ("e", ["e8"], False)):
        player.send(Pointer("move", *player.centre(f"{column}4")))
        cells = [name[:2] for name in player.names("gridcell")]
        assert [cell for cell in cells if "drop/6" in player.sprites_on(cell)] == ghosts
        assert any(name == "cross" for name, *_ in player.drawn_sprites()) == has_cross


@pytest.mark.parametrize(
    ("game", "sound", "opening_gems"),
    [
        (drop_game(FULL_COLUMN, score=500), "drop-over", 0),
        (gem11_game(ONE_CELL_LEFT, "square", next=1, score=500), "drone", 5),
    ],
    ids=["drop", "gem11"],
)
def test_game_over_offers_play_again(resume, game, sound, opening_gems):
    player = resume(game)
    player.tap("a1")
    player.wait(3)
    assert (player.names("dialog"), player.focus) == (["Game over"], "Play Again")
    assert (player.figure("Score"), player.asked("play").count(sound)) == (500, 1)
    player.choose("Play Again")
    assert (player.figure("Score"), player.figure("Best")) == (0, 500)
    assert len(player.gems()) == opening_gems
    assert "Undo restart" not in player.names("button")


def test_a_finished_game_is_still_finished_after_a_reload(resume, open_game):
    resume(drop_game(FULL_COLUMN)).tap("a1")
    player = open_game("mode=drop")
    player.press("u")
    player.tap("c4")
    player.wait(2)
    assert player.names("dialog") == ["Game over"]
    player.choose("Home")
    assert "Continue" not in player.names("button")


def test_a_closed_result_comes_back_at_the_next_drop(resume):
    player = resume(drop_game(FULL_COLUMN, has_overflowed=True))
    player.press("Escape")
    player.wait(0.5)
    assert (player.status, player.state("Undo", "disabled")) == ("Game over", "true")
    player.tap("c4")
    player.wait(2)
    assert player.names("dialog") == ["Game over"]


@pytest.mark.parametrize(("shape", "slot"), [("hexagon", "hex"), ("square", "square")])
def test_holding_previews_the_whole_chain_and_letting_go_places(resume, shape, slot):
    player = resume(gem11_game("1 _ 2 / _ 5", shape, next=1))
    at = player.centre("b1")
    player.send(Pointer("down", *at))
    player.wait(1)
    cells = [name[:2] for name in player.names("gridcell")]
    lit = [cell for cell in cells if f"slot/{slot}-lit" in player.sprites_on(cell)]
    assert lit == ["a1", "b1", "c1"]
    assert "gem11/1" in player.sprites_on("b1")
    assert player.gems() == {"a1": 1, "c1": 2, "b2": 5}
    player.send(Pointer("up", *at))
    assert "2x chain: Slate!" in player.settle()
    assert (player.gems(), player.figure("Score")) == ({"b1": 3, "b2": 5}, 120)


def test_sliding_off_a_cell_cancels(resume):
    player = resume(gem11_game("1", next=1))
    player.drag("b1", "c1")
    player.settle()
    assert player.gems() == {"a1": 1}
    assert "gem11/1" not in player.sprites_on("b1") + player.sprites_on("c1")


def test_an_occupied_cell_is_refused_with_its_cause(resume, storage):
    player = resume(gem11_game("1"))
    before = dict(storage.items)
    player.tap("a1")
    assert (player.status, player.asked("play")[-1]) == ("a1 is occupied", "refuse")
    assert storage.items == before


@pytest.mark.parametrize(
    ("arrows", "path"),
    [
        ("Left Left Left Left Right", "c4 b4 a4 a4 b4"),
        ("Up Up Up Up", "c3 c2 b1 b1"),
        ("Down Down Down Down", "c5 c6 b7 b7"),
        ("Up Down Down Up", "c3 d4 c5 d4"),
        ("Right Right Right Up Down", "e4 f4 g4 f3 g4"),
    ],
)
def test_arrow_keys_on_the_hexagon(resume, arrows, path):
    player = resume(gem11_game("1", next=3))
    for arrow, cell in zip(arrows.split(), path.split(), strict=True):
        player.press(f"Arrow{arrow}")
        assert cursor(player) == cell
    player.press("Enter")
    player.settle()
    assert player.gems() == {"a1": 1, cell: 3}


def test_the_win_is_celebrated_once_and_play_goes_on(resume):
    player = resume(gem11_game("10", next=10))
    player.tap("b1")
    player.wait(3)
    assert player.names("dialog") == ["Gem 11!"]
    player.choose("Keep playing")
    player.tap("d4")
    player.wait(3)
    assert (player.gems().keys(), player.status) == ({"b1", "d4"}, "Gem 11 made. Play on!")
    assert player.asked("play").count("win") == 1


def test_undoing_the_win_takes_its_panel_away_too(resume):
    player = resume(gem11_game("10", next=10))
    player.tap("b1")
    player.settle()
    player.press("u")
    player.wait(3)
    assert (player.names("dialog"), player.gems(), player.figure("Score")) == ([], {"a1": 10}, 0)


def test_each_board_keeps_its_own_game_and_best(resume):
    player = resume(gem11_game("1", next=1, score=900))
    player.choose("Square board")
    assert (len(player.nodes("gridcell")), player.figure("Best")) == (36, 0)
    player.tap(next(name for name in player.names("gridcell") if "empty" in name))
    player.settle()
    square = player.gems()
    player.choose("Hexagon board")
    assert (player.gems(), player.figure("Best")) == ({"a1": 1}, 900)
    assert "Each board keeps its own game." in player.words
    player.choose("Square board")
    assert player.gems() == square
    assert player.host.location[0] == "?mode=gem11&shape=square"


@pytest.mark.parametrize(
    ("tier", "buzzes"),
    [(1, []), (6, [theme.LIGHT_BUZZ, theme.HEAVY_BUZZ]), (7, [theme.HEAVY_BUZZ])],
)
def test_a_merge_vibrates_and_more_heavily_from_tier_8(resume, tier, buzzes):
    player = resume(gem11_game("6 _ 7", next=tier), can_vibrate=True)
    player.tap("b1")
    player.settle()
    assert player.asked("vibrate") == buzzes


@both_modes
@pytest.mark.parametrize(
    "undo", [lambda player: player.tap("Undo"), lambda player: player.press("u")], ids=["tap", "U"]
)
def test_undo_goes_back_three_moves_and_no_more(resume, open_game, mode, undo):
    player = resume(played(10, mode=mode))
    for left in (2, 1, 0):
        undo(player)
        expected = played(7 + left, mode=mode)
        assert (player.gems(), player.figure("Score")) == (gems_of(expected), expected.state.score)
        assert player.state("Undo", "description") == f"{left} left"
    undo(player)
    assert player.status == "There are no undos left"
    for either in (player, open_game(f"mode={mode}")):
        assert (either.gems(), either.state("Undo", "disabled")) == (gems_of(expected), "true")


@both_modes
def test_a_reload_in_mid_move_loses_nothing(resume, open_game, mode):
    game = played(10, mode=mode)
    move = str(game.mode.hint(game.state))
    player = resume(game)
    player.tap(f"{move}1" if mode == "drop" else move)
    player.send(Signal("hidden"))
    assert open_game(f"mode={mode}").gems() == gems_of(played(11, mode=mode))


@pytest.mark.parametrize(
    ("moves", "words"), [(1, "Equal neighbours merge"), (6, "make Gem 11"), (40, "Hold a slot")]
)
def test_gem_11_states_its_rule_and_then_its_aim(resume, moves, words):
    assert words in resume(gem11_game("_ 1", moves=moves)).status


@pytest.mark.parametrize(("shape", "slot"), [("hexagon", "slot/hex"), ("square", "slot/square")])
def test_how_to_play_shows_the_board_that_is_being_played(open_game, shape, slot):
    player = open_game(f"mode=gem11&shape={shape}")
    player.choose("Pause", "How to play")
    player.wait(1)
    assert {name for name, *_ in player.drawn_sprites()} & {"slot/hex", "slot/square"} == {slot}


@pytest.mark.parametrize("query", ["mode=gem11", "mode=gem11&shape=square", "mode=drop"])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_next_gem_is_about_as_large_as_those_on_the_board(open_game, query, size):
    player = open_game(query, width=size[0], height=size[1], prefers_reduced_motion=True)
    player.wait(1)
    panel, cell = player.node("Next").rect, player.node("a1").rect.width
    gems = [
        Rect.around(Point(x, y), width, width)
        for name, x, y, width, *_ in player.drawn_sprites()
        if name.split("/")[-1].isdigit() and panel.contains(Point(x, y))
    ]
    assert gems[0].width >= 0.9 * cell
    assert is_inside(gems[0], panel)

"""What is seen and heard of a candy board, which must be what the rules say."""

import random
from collections import Counter
from contextlib import closing

import pytest
from hypothesis import given, settings

from game.hosts.headless import MemoryStorage
from game.progress.game import Game
from game.rules.candy.credits import COLOUR_NAMES
from game.rules.candy.mode import MODE
from game.rules.candy.moves import FreeSwap, Shuffle
from game.rules.match3.recording import Wave
from game.rules.match3.swaps import Swap
from game.ui.boards.candy.combinations import WIND_UPS
from game.ui.core.geometry import Point
from game.ui.core.host_events import Signal
from game.ui.dialogs.install_prompt import OFFERED_KEY
from game.ui.shell.links import Link, parse_link
from tests.games import candy_names, on_level, saved_game, store, timed
from tests.player import Player
from tests.rules.candy.boards import chances, is_allowed, random_board, random_move
from tests.rules.candy.reference import grid_of

either_motion = pytest.mark.parametrize("is_reduced", [False, True], ids=["motion", "reduced"])

KINDS = {"": "", "-": "/row", "|": "/column", "#": "/wrapped", ">": "/fish", "!": "/timer"}
SPRITES = {
    letter + mark: f"candy/{colour}{kind}"
    for letter, colour in zip("ABCDEF", COLOUR_NAMES, strict=True)
    for mark, kind in KINDS.items()
}
SPRITES |= {"*": "candy/bomb", "c": "chocolate", "o": "fountain", "s": "swirl", "e": "egg"}
SPRITES |= {"i": "ingredient", "L": "lock", "J": "jelly/1", "JJ": "jelly/2"}
SPRITES |= {f"f{layers}": f"frosting/{layers}" for layers in (1, 2, 3)}
SLICES = [f"cake/{corner}/{number}" for corner in range(4) for number in range(2)]

COMBINATIONS = {
    "striped + striped": "A- B|",
    "striped + wrapped": "A- B#",
    "wrapped + wrapped": "A# B#",
    "colour bomb + candy": "* B",
    "colour bomb + striped": "* B-",
    "colour bomb + wrapped": "* B#",
    "colour bomb + colour bomb": "* *",
    "colour bomb + fish": "* B>",
    "fish + fish": "A> B>",
    "fish + striped": "A> B-",
    "fish + wrapped": "A> B#",
}
FUSE = MODE.parse_move("c3-d3")
# Nothing matches on it, and a1-b1 is a move.
PLAIN = "A B A A / C D E C / D E C D"


def around(pair):
    rows = [
        "B ? i ? e ?",
        "? s ? ? ? B+L",
        f"f2 ? {pair} ? ?",
        "?+J ?+JJ . ? D!30 ?",
        "c ? B ? ? o",
    ]
    return " / ".join([*rows, "? ? ? ? ? ?"])


def pasted(board, seed=0, gravity=None):
    return Link(seed=seed, board=board, gravity=gravity).query[1:]


def check_shown(player, board):
    assert player.names("gridcell") == candy_names(board)
    expected = Counter(
        (cell, SPRITES[part[:2]])
        for cell, piece in board.pieces.items()
        for part in (*piece.token.split("+"), "J" * board.jelly.get(cell, 0))
        if part not in (".", "_", "", "k0", "k1", "k2")
    )
    expected.update(
        (cell, f"cake/{piece.corner}/{number}")
        for cell, piece in board.pieces.items()
        if piece.kind == "cake"
        for number in range(piece.slices)
    )
    rect, art = player.node("Board").rect, {*SPRITES.values(), *SLICES}
    side = rect.width / board.width
    drawn = Counter(
        (((y - rect.y) // side, (x - rect.x) // side), sprite)
        for sprite, x, y, _ in player.drawn_sprites()
        if sprite in art and rect.contains(Point(x, y))
    )
    assert drawn == expected
    fuses = [one.token.split("+")[0][2:] for one in board.pieces.values() if "!" in one.token]
    assert Counter(fuses) <= Counter(player.drawn_text())


@either_motion
@pytest.mark.parametrize("move", [FUSE, FUSE.reversed], ids=str)
@pytest.mark.parametrize("name", WIND_UPS)
def test_the_board_after_a_combination_is_the_rules(open_game, name, move, is_reduced):
    board = around(COMBINATIONS[name])
    game, recording = Game.start(MODE, 0, {"board": board}).play(move)
    assert next(step for step in recording if isinstance(step, Wave)).fusion.name == name
    player = open_game(pasted(board), rate=30, prefers_reduced_motion=is_reduced)
    player.play(move)
    assert WIND_UPS[name].name in player.settle()
    check_shown(player, game.state.board)
    assert player.figure("Score") == game.state.score


@either_motion
@settings(max_examples=15)
@given(chances)
def test_any_board_is_shown_as_the_rules_have_it_through_random_play(is_reduced, chance):
    text = random_board(chance, smallest=3)
    game = Game.start(MODE, 0, {"board": text})
    player = Player(MemoryStorage(), pasted(text), rate=10, prefers_reduced_motion=is_reduced)
    with closing(player):
        player.wait(0.7)
        for _ in range(5):
            player.settle()
            check_shown(player, game.state.board)
            assert player.figure("Score") == game.state.score
            if game.is_over:
                break
            move = random_move(chance, game.state.board, MODE.legal_moves(game.state))
            if is_allowed(grid_of(game.state.board), move):
                game, _ = game.play(move)
                player.play(move)
            elif isinstance(move, Swap) and move.target in game.state.board.pieces:
                player.play(move)


@either_motion
@pytest.mark.parametrize("number", [16, 41, 76, 86, 87, 91, 101, 120])
def test_a_level_and_its_goals_are_shown_as_saved(storage, open_game, number, is_reduced):
    game, dice = store(storage, on_level(number, score=60)), random.Random(number)
    player = open_game("mode=trail", rate=10, prefers_reduced_motion=is_reduced)
    for turn in range(6):
        move = dice.choice(game.mode.legal_moves(game.state))
        move = {2: Shuffle(), 4: FreeSwap(move)}.get(turn, move)
        game, _ = game.play(move)
        player.play(move)
        player.settle()
        player.wait(0.5)
        check_shown(player, game.state.board)
        assert {goal: player.figure(f"Goal: {goal}") for goal in game.state.wanted} == (
            game.state.wanted
        )
        if game.is_over:
            break
        assert player.figure("Moves") == game.state.moves_left
    assert saved_game(storage, "trail") == game


def sounds_of(open_game, board, move):
    player = open_game(pasted(board), rate=20)
    player.play(MODE.parse_move(move))
    player.settle()
    return player.asked("play")


def test_each_row_of_the_combination_table_has_its_own_voice(open_game):
    for name, pair in COMBINATIONS.items():
        assert sounds_of(open_game, around(pair), "c3-d3")[1] == WIND_UPS[name].sound
    assert len({dance.sound for dance in WIND_UPS.values()}) == len(WIND_UPS)
    assert len({dance.name for dance in WIND_UPS.values()}) == len(WIND_UPS)


@pytest.mark.parametrize(
    ("token", "voice"),
    [
        *[("F-", "beam"), ("F|", "beam"), ("F#", "blast"), ("F>", "swim"), ("*", "zap")],
        *[("F+L", "unlock"), ("c", "crunch"), ("f2", "frosting"), ("s", "swirl"), ("e", "hatch")],
        ("F+J", "jelly"),
    ],
)
def test_each_special_and_obstacle_has_its_own_voice(open_game, token, voice):
    heard, plain = (
        sounds_of(open_game, f"{PLAIN} / B {one} A B", "hammer b4") for one in (token, "F")
    )
    assert voice in heard
    assert voice not in plain


@pytest.mark.parametrize(
    ("board", "voice"),
    [
        ("B C A D E / A A B A C", "make-striped"),
        ("B C A D E / A A B A A", "make-bomb"),
        ("B C A D E / A A B C D / C D A B E / D E A C B", "make-wrapped"),
        ("B C A D E / C A B C D / D A A B E", "make-fish"),
    ],
)
def test_each_birth_has_its_own_voice(open_game, board, voice):
    births = [sound for sound in sounds_of(open_game, board, "c1-c2") if sound.startswith("make")]
    assert births[0] == voice


@pytest.mark.parametrize(
    ("token", "words"), [("F+L", "A locked piece"), ("c", "Chocolate"), ("f3", "Frosting")]
)
def test_a_fixed_piece_says_that_it_cannot_move(open_game, token, words):
    player = open_game(pasted(f"{PLAIN} / B {token} A B"))
    before = player.names("gridcell")
    player.drag("a4", "b4")
    assert player.settle() == [f"{words} cannot move"]
    assert player.names("gridcell") == before


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the board is empty"),
        ("A B / C Z", "b2 is 'Z'"),
        ("A B / C", "row 2 is 1 wide"),
        ("A .%2BJ", "b1"),
        ("A <script>", "b1 is '<script>'"),
        ("A B!999999999999", "b1"),
        ("A %ED%A0%80", "b1"),
        ("A " * 13, "row 1 has 13 cells"),
        ("A /" * 13, "13 rows"),
        ("A" * 1_000_000, "the board is 1000000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_board_opens_home_with_a_notice_that_names_the_place(storage, open_game, text, cause):
    player = open_game(f"board={text}")
    assert cause in player.status
    assert len(player.status) < 200
    assert (player.host.location[0], storage.items) == ("", {})


@pytest.mark.parametrize(
    "text", ["A#+L+JJ B+J / C D+L", "A#+L+JJ+B+J/C+D+L", "A%23%2BL%2BJJ B%2BJ%0D%0AC D%2BL"]
)
def test_a_board_reads_the_same_escaped_or_not_and_after_a_reload(open_game, text):
    player = open_game(f"board={text}")
    names = ["a1, red wrapped, locked, double jelly", "b1, orange, jelly", "a2, green"]
    assert player.names("gridcell") == [*names, "b2, blue, locked"]
    address = player.host.location[0]
    assert not set("#+ ") & set(address)
    assert open_game(address[1:]).names("gridcell") == player.names("gridcell")


def test_a_board_is_taken_before_any_mode_in_the_same_link():
    assert parse_link({"mode": "time", "board": "A  B\nC D"}) == Link(board="A B / C D")


def test_a_pasted_board_saves_nothing_and_spends_nothing(storage, open_game):
    store(storage, timed(), on_level(9, score=60))
    before = dict(storage.items)
    player = open_game(pasted(around("* *")), rate=20)
    for move in ("c3-d3", *["shuffle"] * 4, "hammer a1"):
        player.play(MODE.parse_move(move))
        assert player.state("Board", "busy") == "true"
        player.settle()
    player.choose("Restart", "Pause", "Home")
    assert storage.items == before | {OFFERED_KEY: "1"}


def test_a_board_given_with_a_match_is_seen_to_settle(open_game):
    text = f"{PLAIN} / F F F B"
    player, state = open_game(pasted(text), rate=20), MODE.start(0, {"board": text})
    assert player.state("Board", "busy") == "true"
    player.settle()
    check_shown(player, state.board)
    assert player.figure("Score") == state.score >= 180


def test_a_bomb_ends_a_pasted_game_once_and_it_can_be_played_again(open_game):
    player = open_game(pasted(f"{PLAIN} / . . . . / . F!1 . ."), rate=20)
    before = player.names("gridcell")
    player.drag("a1", "b1")
    assert player.await_dialog() == "Game over"
    assert "A countdown bomb went off." in player.words
    player.send(Signal("shown"))
    player.choose("Play Again")
    assert player.asked("play").count("explode") == 1
    assert (player.names("gridcell"), player.figure("Score")) == (before, 0)

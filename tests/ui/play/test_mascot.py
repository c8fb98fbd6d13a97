"""Sprig: what its face says, where it stands, and that it is never in the way."""

from math import inf
from urllib.parse import quote

import pytest

from game.levels.campaign import level_numbered
from game.levels.chapters import LEVEL_NUMBERS
from game.progress.profile import Profile
from game.progress.trail.boosters import OPENS_AT
from game.rules.candy.obstacles.ingredient import exits
from game.ui.core.draw_list import Op, commands
from game.ui.core.geometry import Point, Rect, Viewport
from game.ui.core.host_events import Pointer
from game.ui.look.mascot.parts import BUBBLE_FILL
from game.ui.play.candy.layout import arrange
from game.ui.play.candy.ledge import home_of, is_beside_board
from tests.attempts import LOSING, WINNING
from tests.games import keep, on_level, saved_game, store, timed
from tests.ui.test_layout import SIZES, is_inside

TWO_SPECIALS = "A- B# C D E / C D E A B / E A B C D / B C D E A / D E A B C"
TAUGHT = [n for n in LEVEL_NUMBERS if level_numbered(n).lesson or n in OPENS_AT.values()]


def parts(player):
    """The centre of each that is drawn, by its name."""
    drawn = (one for one in player.drawn_sprites() if one[0].startswith("mascot/"))
    return {name.removeprefix("mascot/"): Point(x, y) for name, x, y, _width in drawn}


def seen_within(player, seconds):
    seen = set()
    for _ in range(round(seconds / player.tick)):
        player.step()
        seen |= parts(player).keys()
    return seen


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return min(across, min(one.bottom, other.bottom) - max(one.y, other.y)) > 0.01


@pytest.fixture
def resume(storage, open_game):
    def open_on(game, **device):
        store(storage, game)
        player = open_game(f"mode={game.mode.name}", rate=20, **device)
        player.wait(1.5)
        return player

    return open_on


def test_a_level_plays_without_its_sheet(storage, resume):
    player = resume(game := on_level(20, moves_left=12), unreachable=["mascot"])
    player.play(game.mode.hint(game.state))
    assert (seen_within(player, 1), saved_game(storage, "trail").state.moves_left) == (set(), 11)


def test_its_eyes_follow_the_finger(open_game):
    player = open_game(f"board={quote(TWO_SPECIALS)}", rate=20)
    player.wait(1.5)
    looks = []
    for cell in ("a1", "e1"):
        player.send(Pointer("down", *player.centre(cell)))
        player.wait(0.4)
        looks.append(parts(player)["muzzle"].x - parts(player)["head"].x)
        player.send(Pointer("cancel", 0, 0))
    assert looks[1] > looks[0] + 3


def test_it_cheers_a_combination_aloud(open_game):
    player = open_game(f"board={quote(TWO_SPECIALS)}", rate=20)
    assert "sparkle" not in seen_within(player, 1.5)
    player.drag("a1", "b1")
    assert "sparkle" in seen_within(player, 1.5)
    player.settle()
    assert player.asked("play").count("yay") == 1


@pytest.mark.parametrize(
    ("game", "frets"),
    [
        (on_level(20, moves_left=6), False),
        (on_level(20, moves_left=5), True),
        (timed(clock=30_000), False),
        (timed(clock=9_000), True),
    ],
    ids=["six moves", "five moves", "half a minute", "nine seconds"],
)
def test_it_frets_when_little_is_left(resume, game, frets):
    assert ("mouth/wobble" in parts(resume(game))) == frets


@pytest.mark.parametrize(("fuse", "frets"), [(9, False), (2, True)])
def test_it_frets_at_a_short_fuse(open_game, fuse, frets):
    player = open_game(f"board={quote(TWO_SPECIALS.replace('E A B C D', f'E A!{fuse} B C D'))}")
    assert ("mouth/wobble" in seen_within(player, 1.5)) == frets


def test_it_dances_in_sugar_rush_and_not_before(resume):
    player = resume(WINNING)
    player.play(WINNING.mode.hint(WINNING.state))
    assert "note" not in seen_within(player, 0.3)
    while not player.status.startswith("Sugar Rush"):
        player.step()
    assert "note" in seen_within(player, 0.5)


def test_it_dozes_off_and_giggles_when_tapped(resume):
    player = resume(on_level(20, moves_left=12))
    player.wait(30)
    assert "bubble" in seen_within(player, 1)
    for phase in ("down", "up"):
        player.send(Pointer(phase, *parts(player)["head"]))
    assert "heart" in seen_within(player, 0.5)
    assert player.asked("play")[-1] == "giggle"


@pytest.mark.parametrize(
    ("game", "sign"),
    [(LOSING, "sparkle"), (on_level(9, moves_left=1, is_rescued=True), "mouth/frown")],
    ids=["hopes for a Rescue", "slumps"],
)
def test_on_a_loss_it_acts_and_then_needs_no_frames(resume, game, sign):
    player = resume(game)
    player.play(game.mode.hint(game.state))
    player.await_dialog()
    player.wait(4)
    assert sign in parts(player)
    assert parts(player)["head"].y < player.nodes("dialog")[0].rect.y
    assert player.frame.wait == inf


def test_under_reduced_motion_it_still_shows_its_mood(resume):
    player = resume(on_level(20, moves_left=3), prefers_reduced_motion=True)
    before = parts(player)
    player.host.request_frame()
    player.wait(0.4)
    assert "mouth/wobble" in before
    assert parts(player) == before


def test_under_reduced_motion_a_cheer_is_one_pose_that_ends_with_the_move(open_game):
    player = open_game(f"board={quote(TWO_SPECIALS)}", rate=20, prefers_reduced_motion=True)
    player.wait(1)
    player.drag("a1", "b1")
    assert "sparkle" in seen_within(player, 0.6)
    player.settle()
    assert "sparkle" not in parts(player)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_it_stands_on_the_rim_and_clear_of_every_cell(size):
    screen = Rect(0, 0, *size)
    for number in LEVEL_NUMBERS:
        board = level_numbered(number).layout.board
        places = arrange(Viewport(screen, screen, 2), board.width, board.height)
        if (home := home_of(places, board)) is None:
            assert size[1] < 800, number
            continue
        grid, toes = places.grid, Rect.around(Point(home.foot.x, home.rect.bottom), 8, 0)
        cells = [grid.rect_of(cell) for cell, piece in board.pieces.items() if not piece.is_hole]
        assert is_inside(home.rect, screen), number
        assert not any(overlap(home.rect, one) for one in (*cells, places.hud.whole)), number
        below = toes.band(0, 10 + grid.size / 4)
        assert is_beside_board(places) or any(overlap(below, cell) for cell in cells), number


@pytest.mark.parametrize(
    "size", [(320, 568), (568, 320), (360, 640), (390, 844), (844, 390)], ids=str
)
@pytest.mark.parametrize("number", TAUGHT)
def test_a_lesson_covers_no_cell_exit_or_portal(storage, open_game, number, size):
    stars = {str(level): 1 for level in range(1, number)}
    keep(storage, Profile(stars=stars).with_setting("big_text", True))
    player = open_game(f"level={number}", width=size[0], height=size[1], rate=5)
    player.wait(0.6)
    board = level_numbered(number).layout.board
    cells = {
        one: player.node(str(one)).rect for one, piece in board.pieces.items() if not piece.is_hole
    }
    portals, has_exits = board.terrain.portals, "ingredients" in level_numbered(number).goals
    below = [*(entrance for entrance, _ in portals), *(exits(board) if has_exits else ())]
    above = [*(outlet for _, outlet in portals), *board.terrain.dispensers]
    hanging = [
        cells[cell].moved(0, side * cells[cell].height)
        for side, ends in ((0.4, below), (-0.4, above))
        for cell in ends
    ]
    cards = bubbles(player)
    assert cards
    assert not any(overlap(card, one) for card in cards for one in (*cells.values(), *hanging))
    assert all(
        is_inside(card, Rect(0, 0, *(side / player.host.mirror.zoom for side in size)))
        for card in cards
    )


def bubbles(player):
    fills = (values for op, values in commands(player.frame.draw_list) if op == Op.FILL)
    return [Rect(*values[:4]) for values in fills if values[5] == BUBBLE_FILL]


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390)], ids=str)
def test_it_says_who_it_is_on_the_first_level(open_game, size):
    player = open_game("level=1", width=size[0], height=size[1], rate=20)
    player.wait(1.5)
    [card], head = bubbles(player), parts(player)["head"]
    assert card.inset(-80).contains(head)
    assert "Hi, I'm Sprig!" in player.drawn_text()
    assert player.state("Got it", "description") == "Hi, I'm Sprig!"

"""What the candy modes share besides their HUD: the controller, the lessons and the warnings."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.messages import N_, _
from game.rules.candy.obstacles.countdown import bombs_on
from game.rules.candy.text import parse_candy_board
from game.rules.match3.board import Board
from game.rules.mode import Event
from game.rules.notation import parse_cell
from game.ui.boards.candy.clips import Pause, clips_of
from game.ui.boards.candy.picture import picture_of
from game.ui.boards.candy.placed import draw_placed
from game.ui.boards.candy.skin import SHORT_FUSE, CandySkin
from game.ui.boards.candy.terrain_words import changes_in_words
from game.ui.boards.grid import Grid
from game.ui.boards.hand import draw_hand
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.dialogs.how_to_play import Lesson
from game.ui.play.state_machine import Play
from game.ui.play.swap_controller import SwapController


class _CandyController(SwapController):
    def describe_move(self, recording: Sequence[Event]) -> list[str]:
        return [*super().describe_move(recording), *changes_in_words(recording)]


def candy_controller(play: Play, pauses: Mapping[type, Pause] = {}) -> SwapController:
    """`pauses` is by the type of each of the mode's own events."""
    clips = partial(clips_of, pauses=pauses)
    skin = CandySkin(play.kit, lambda: play.position.board.terrain)
    return _CandyController(play, skin, clips, takes_early_moves=True)


def bomb_warnings(board: Board) -> list[str]:
    short = ((cell, bomb.fuse) for cell, bomb in bombs_on(board).items() if bomb.fuse <= SHORT_FUSE)
    return [_("Bomb at {cell}, fuse {fuse}", cell=cell, fuse=fuse) for cell, fuse in short]


def with_icon(words: str, sprite: str) -> Lesson:
    return Lesson(words, lambda canvas, room: canvas.stamp(sprite, *room.centre, room.width * 0.86))


def _pictured(words: str, board: str, swap: str = "") -> Lesson:
    return Lesson(words, partial(_draw_board, board, swap))


def _draw_board(text: str, swap: str, canvas: Canvas, frame: Rect) -> None:
    board = parse_candy_board(text)
    grid = Grid(frame.x, frame.y, frame.width / board.width, board.width, board.height)
    draw_placed(canvas, grid, picture_of(board))
    if swap:
        start, end = (grid.point(*parse_cell(name)) for name in swap.split("-"))
        canvas.stamp("candy/select", *start, grid.size)
        draw_hand(canvas, start, end, frame.width / 2, None)


_SPECIALS_LESSON = (
    N_("Bigger matches make specials. Match one to fire it, or swap two together."),
    "A- B# / C> *",
)
_BLOCKS_LESSON = N_("Match on jelly, in locks and beside blocks to break them."), "A+J D+L / c f2"
_MATCHING = N_("Swap two neighbours to make a line of three, or a square of four.")
FIRST_LESSONS = _pictured(_MATCHING, "D A C / A B A / E C D", "b1-b2"), _pictured(*_SPECIALS_LESSON)
EVERY_LESSON = *FIRST_LESSONS, _pictured(*_BLOCKS_LESSON)

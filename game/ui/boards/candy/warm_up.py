"""Code is slow the first time it runs, and a sprite the first time it is drawn at a size.

So a candy board goes through both, unseen, while the player is still looking at it.
"""

from collections.abc import Iterator

from game.rules.candy.specials.colour_bomb import ColourBomb
from game.rules.candy.specials.striped import Striped
from game.rules.candy.turn import COLOURS, SIDE, Turn
from game.rules.dice import Dice
from game.rules.match3.dealing import new_board
from game.rules.match3.pieces import PLAIN, Piece
from game.rules.match3.supply import Supply
from game.rules.match3.swaps import parse_swap
from game.ui.boards.candy.clips import clips_of
from game.ui.boards.candy.descriptors import art_of, glow_of, sprites_of
from game.ui.boards.motion import SQUASHES
from game.ui.boards.timeline import Timeline
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.look.effects import Effect


def run_a_combination() -> None:
    supply, swap = Supply(Dice(0), COLOURS), parse_swap("d4-e4")
    pair = {swap.source: ColourBomb(), swap.target: Striped(0, clears_row=True)}
    board = new_board(SIDE, SIDE, supply, has_squares=True).with_pieces(pair)
    turn = Turn(board, supply)
    turn.play(swap)
    clock = Clock()
    timeline: Timeline[Piece] = Timeline(clock, lambda event: None, lambda: None)
    timeline.play(clips_of(board, turn.recording[:2]))
    while timeline.is_playing:
        timeline.snapshot()
        clock.advance(0.4)
        timeline.update()


def placeholders(size: float) -> Iterator[Effect]:
    """What most moves draw on a board whose cells are this size."""
    for candy in PLAIN:
        sprite, glow = sprites_of(candy)[0], glow_of(candy.colour)
        yield from (_unseen(sprite, size * (1 + s * 0.6), size * (1 - s)) for s in SQUASHES)
        yield from (_unseen(sprite, size * s, size * s, is_stamp=False) for s in (1, 0.4, 0.2))
        yield from (_unseen(glow, s, s) for s in (size * 1.7, round(size * 1.7)))
        for shard in (f"{art_of(candy.colour)}/shard/{shape}" for shape in range(3)):
            yield from (_unseen(shard, size * s, size * s, is_stamp=False) for s in (0.5, 0.1))


def _unseen(sprite: str, width: float, height: float, is_stamp: bool = True) -> Effect:
    def draw(canvas: Canvas, t: float) -> None:
        if canvas.has(sprite):
            (canvas.stamp if is_stamp else canvas.sprite)(sprite, 0, 0, width, height, 0)

    return draw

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
from game.ui.boards.match3.placeholders import placeholder, placeholders_for
from game.ui.boards.timeline import Timeline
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
    for candy in PLAIN:
        art, glow = art_of(candy.colour), glow_of(candy.colour)
        yield from placeholders_for(sprites_of(candy)[0], f"{art}/shard", size)
        yield from (placeholder(glow, side, side) for side in (size * 1.7, round(size * 1.7)))

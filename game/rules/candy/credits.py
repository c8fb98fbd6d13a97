"""What a wave achieved, by name. Goals, bots and the sparks that fly to a goal all count these."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from game.messages import N_
from game.rules.candy.obstacles.registry import OBSTACLES
from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.notation import Cell

# By a piece's colour number.
# Translators: A colour of candy, alone or in "{colour} striped".
COLOUR_NAMES = (N_("red"), N_("orange"), N_("green"), N_("blue"), N_("purple"), N_("yellow"))
# By the kind of piece made.
MADE = {"striped": "striped", "wrapped": "wrapped", "fish": "fish", "colour bomb": "colour bombs"}
# By the kind of piece hit. Frosting counts by the layer.
BROKEN = {obstacle.kind: obstacle.credit for obstacle in OBSTACLES if obstacle.credit}
JELLY = "jelly"
# What a goal can ask for as "all that the board starts with".
ON_THE_BOARD = (JELLY, *BROKEN.values())
CREDITS = (*COLOUR_NAMES, *ON_THE_BOARD, *MADE.values())


class Hits(Protocol):
    """A recorded wave, or the preview of one."""

    @property
    def removed(self) -> Mapping[Cell, Piece]: ...

    @property
    def made(self) -> Mapping[Cell, Piece]: ...

    @property
    def changed(self) -> Mapping[Cell, Piece]: ...

    @property
    def peeled(self) -> Sequence[Cell]: ...


def credits_of(before: Board, hits: Hits) -> Iterator[tuple[str, Cell]]:
    """`before` is the board as the wave began."""
    for cell in (*hits.removed, *hits.made):
        piece = before.pieces[cell]
        if piece.colour is not None:
            yield COLOUR_NAMES[piece.colour], cell
        elif piece.credit:
            yield piece.credit, cell
    for cell in hits.changed:
        if name := before.pieces[cell].credit:
            yield name, cell
    for cell, special in hits.made.items():
        yield MADE[special.kind], cell
    for cell in hits.peeled:
        yield JELLY, cell

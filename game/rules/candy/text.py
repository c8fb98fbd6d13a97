"""The text form of a candy board."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.messages import _
from game.rules.candy.obstacles.cake import assembled_cakes
from game.rules.candy.obstacles.countdown import LONGEST_FUSE, Countdown
from game.rules.candy.obstacles.lock import Lock
from game.rules.candy.obstacles.registry import OBSTACLES
from game.rules.candy.specials.colour_bomb import ColourBomb
from game.rules.candy.specials.fish import Fish
from game.rules.candy.specials.striped import Striped
from game.rules.candy.specials.wrapped import Wrapped
from game.rules.candy.terrain_text import MARKS, terrain_of
from game.rules.errors import MalformedError, quoted
from game.rules.match3.board import Board
from game.rules.match3.dealing import deal
from game.rules.match3.pieces import COLOUR_LETTERS, EMPTY, PLAIN, Piece
from game.rules.match3.supply import Supply
from game.rules.notation import Cell, rows_of, split_rectangle

RANDOM = "?"

_COLOURS = range(len(PLAIN))
_PIECES = {
    piece.token: piece
    for piece in (
        *PLAIN,
        *(Striped(colour, clears_row) for colour in _COLOURS for clears_row in (True, False)),
        *map(Wrapped, _COLOURS),
        *map(Fish, _COLOURS),
        ColourBomb(),
        EMPTY,
        *(piece for obstacle in OBSTACLES for piece in obstacle.forms()),
    )
}
_COUNTDOWN = re.compile(r"([A-F])!(0|[1-9][0-9]?)")
_JELLY_LAYERS = {"J": 1, "JJ": 2}


class Layout(NamedTuple):
    """A board as it is written, in which the colours of some candies may be left to chance."""

    board: Board
    random_cells: tuple[Cell, ...]

    def dealt(self, supply: Supply) -> Board:
        return deal(self.board, self.random_cells, supply) if self.random_cells else self.board


def parse_layout(text: str, slides: bool = False) -> Layout:
    rows = split_rectangle(text)
    width, height = len(rows[0]), len(rows)
    tokens = {cell: rows[cell.row][cell.column] for row in rows_of(width, height) for cell in row}
    cells = {cell: parse_token(token, cell) for cell, token in tokens.items()}
    pieces = {cell: piece for cell, (piece, _) in cells.items()}
    jelly = {cell: layers for cell, (_, layers) in cells.items() if layers}
    random_cells = tuple(cell for cell, token in tokens.items() if token.startswith(RANDOM))
    pieces |= assembled_cakes(pieces)
    terrain = terrain_of(pieces, {cell: _marks(token) for cell, token in tokens.items()}, slides)
    return Layout(Board(width, height, pieces, jelly, True, terrain), random_cells)


def parse_candy_board(text: str, slides: bool = False) -> Board:
    """One that leaves nothing to chance."""
    board, random_cells = parse_layout(text, slides)
    if random_cells:
        raise MalformedError(_("{cell} has no colour", cell=random_cells[0]))
    return board


def parse_token(token: str, cell: Cell) -> tuple[Piece, int]:
    """The piece, and the layers of jelly under it."""
    name, *suffixes = token.split("+")
    place = {"cell": cell, "token": quoted(token)}
    piece = _parse_piece(name.replace(RANDOM, "A", 1), place)
    jelly = [_JELLY_LAYERS[suffix] for suffix in suffixes if suffix in _JELLY_LAYERS]
    is_locked = "L" in suffixes
    marks = _marks(token)
    if len(jelly) > 1 or len(jelly) + is_locked + len(marks) != len(suffixes):
        raise MalformedError(
            _(
                "{cell} is {token}: a piece takes +L, and +J or +JJ, once each,"
                " and its cell +V, +I1 to +I9, +O1 to +O9, and +BN, +BE, +BS or +BW",
                **place,
            )
        )
    if len({MARKS[mark] for mark in marks}) < len(marks):
        raise MalformedError(
            _("{cell} is {token}: a cell has one belt, one way in and one way out", **place)
        )
    if suffixes and piece.is_hole:
        raise MalformedError(_("{cell} is {token}: a hole holds nothing", **place))
    if is_locked and not piece.is_movable:
        raise MalformedError(
            _("{cell} is {token}: {kind} cannot be locked", kind=_(piece.kind), **place)
        )
    return Lock(piece) if is_locked else piece, sum(jelly)


def _marks(token: str) -> list[str]:
    return [suffix for suffix in token.split("+")[1:] if suffix in MARKS]


def _parse_piece(name: str, place: Mapping[str, object]) -> Piece:
    if name in _PIECES:
        return _PIECES[name]
    if countdown := _COUNTDOWN.fullmatch(name):
        return Countdown(COLOUR_LETTERS.index(countdown[1]), int(countdown[2]))
    if name[1:2] == "!":
        raise MalformedError(
            _(
                "{cell} is {token}: a countdown bomb is like A!9, up to {most}",
                most=str(LONGEST_FUSE),
                **place,
            )
        )
    raise MalformedError(_("{cell} is {token}, which is not a piece", **place))

"""What two specials do when they are swapped together. It is centred where the moved one lands."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.rules.candy.specials.colour_bomb import ColourBomb, fire_zap
from game.rules.candy.specials.fish import Payload, release_fish
from game.rules.candy.specials.striped import Striped, fire_beam
from game.rules.candy.specials.wrapped import fire_blast, prime
from game.rules.match3.board import Board
from game.rules.match3.clearing import Action, Clearing
from game.rules.match3.pieces import Candy, Piece
from game.rules.match3.recording import Fusion
from game.rules.match3.swaps import Swap
from game.rules.notation import Cell

_SCHOOL = 3


class Row(NamedTuple):
    centre: Cell
    # The piece that comes second in the combination's name, and where it now stands.
    partner: Piece
    partner_cell: Cell
    # The moved piece's, or the other's if it has none.
    colour: int


def _cross(clearing: Clearing, pair: Row) -> None:
    for along_row in (True, False):
        fire_beam(clearing, pair.centre, along_row, pair.colour)


def _wide_cross(clearing: Clearing, pair: Row) -> None:
    row, column = pair.centre
    for offset in (0, -1, 1):
        starts = ((Cell(row + offset, column), True), (Cell(row, column + offset), False))
        for origin, along_row in starts:
            if origin in clearing.board.pieces:
                fire_beam(clearing, origin, along_row, pair.colour)


def _double_blast(clearing: Clearing, pair: Row) -> None:
    prime(clearing, pair.centre, pair.colour, reach=2)


def _clear_colour(clearing: Clearing, pair: Row) -> None:
    fire_zap(clearing, pair.centre, pair.colour)


def _stripe_colour(clearing: Clearing, pair: Row) -> None:
    """The stripes alternate like a chessboard, so that rows and columns get their share."""
    assert isinstance(pair.partner, Striped)
    assert clearing.fusion is not None
    converted: dict[Cell, Piece] = {
        cell: Striped(pair.colour, clears_row=sum(cell) % 2 == 0)
        for cell, piece in clearing.board.pieces.items()
        if isinstance(piece, Candy) and piece.colour == pair.colour and not piece.is_special
    }
    clearing.pieces |= converted
    clearing.fusion = clearing.fusion._replace(converted=converted)
    fire_zap(clearing, pair.centre, pair.colour)
    fire_beam(clearing, pair.partner_cell, pair.partner.clears_row, pair.colour)


def _clear_colour_and_blast_twice(clearing: Clearing, pair: Row) -> None:
    blast = partial(fire_blast, origin=pair.centre, reach=1, colour=pair.colour)
    fire_zap(clearing, pair.centre, pair.colour)
    blast(clearing)
    clearing.encores.append(blast)


def _whole_board(clearing: Clearing, pair: Row) -> None:
    clearing.fire("sweep", pair.centre, list(clearing.board.pieces))


def _school(clearing: Clearing, pair: Row, payload: Payload | None = None) -> None:
    for _ in range(_SCHOOL):
        release_fish(clearing, pair.centre, pair.colour, payload)


def _school_with_beams(clearing: Clearing, pair: Row) -> None:
    assert isinstance(pair.partner, Striped)
    beam = partial(fire_beam, along_row=pair.partner.clears_row, colour=pair.partner.colour)
    _school(clearing, pair, beam)


def _school_with_blasts(clearing: Clearing, pair: Row) -> None:
    _school(clearing, pair, partial(fire_blast, reach=1, colour=pair.partner.colour))


def _two_schools(clearing: Clearing, pair: Row) -> None:
    _school(clearing, pair)
    clearing.encores.append(partial(_school, pair=pair))


COMBINATIONS: dict[str, Callable[[Clearing, Row], None]] = {
    "striped + striped": _cross,
    "striped + wrapped": _wide_cross,
    "wrapped + wrapped": _double_blast,
    "colour bomb + candy": _clear_colour,
    "colour bomb + striped": _stripe_colour,
    "colour bomb + wrapped": _clear_colour_and_blast_twice,
    "colour bomb + colour bomb": _whole_board,
    "colour bomb + fish": _two_schools,
    "fish + fish": _school,
    "fish + striped": _school_with_beams,
    "fish + wrapped": _school_with_blasts,
}


def combination_of(board: Board, swap: Swap) -> list[Action]:
    """What a swap that has just been made sets off, if its pieces combine."""
    moved, other = board.pieces[swap.target], board.pieces[swap.source]
    if moved.is_special or other.is_special:
        for first, partner_cell in ((moved, swap.source), (other, swap.target)):
            partner = board.pieces[partner_cell]
            if (name := f"{_part(first)} + {_part(partner)}") in COMBINATIONS:
                colour = (other if isinstance(moved, ColourBomb) else moved).colour or 0
                return [partial(_fuse, name, swap, Row(swap.target, partner, partner_cell, colour))]
    return []


def _part(piece: Piece) -> str:
    return "candy" if piece.is_candy and not piece.is_special else piece.kind


def _fuse(name: str, swap: Swap, pair: Row, clearing: Clearing) -> None:
    clearing.fusion = Fusion(name, swap)
    COMBINATIONS[name](clearing, pair)
    for cell in swap:
        # Unless it survives, for a second blast.
        if cell not in clearing.changed:
            clearing.spend(cell)

"""Settles a board: match, hit, fall and refill, wave after wave. It knows no kind of piece."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.rules.match3.board import Board
from game.rules.match3.clearing import Action, Clearing
from game.rules.match3.gravity import let_fall, unsettled_cell
from game.rules.match3.matching import Match, find_matches
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Wave
from game.rules.match3.supply import Supply
from game.rules.notation import Cell

POINTS_PER_PIECE = 60


class Variant(NamedTuple):
    """What a game adds to plain match-3."""

    # The specials that a wave's matches make, given the cells that were just swapped.
    births: Callable[[Board, Sequence[Match], Sequence[Cell]], dict[Cell, Piece]] = lambda *_: {}
    # Anything that takes a wave of its own, once the board is otherwise at rest.
    in_a_lull: Callable[[Board], Sequence[Action]] = lambda _: ()


class Opening(NamedTuple):
    """How a wave begins, besides its matches."""

    actions: Sequence[Action] = ()
    # Where the moved piece landed, and then where the other did.
    swapped: Sequence[Cell] = ()


def settle(board: Board, variant: Variant, supply: Supply, opening: Opening) -> list[Wave]:
    return list(waves_of(board, variant, supply, opening))


def waves_of(board: Board, variant: Variant, supply: Supply, opening: Opening) -> Iterator[Wave]:
    """One at a time, for a caller that may give up on a long cascade."""
    number = 0
    while clearing := begin_wave(board, variant, supply, opening):
        number += 1
        yield (wave := end_wave(number, clearing))
        board, opening = wave.board, Opening(clearing.encores)


def pour(board: Board, supply: Supply) -> Wave | None:
    """Let fall whatever is in mid-air. None if nothing is, as after any wave."""
    return end_wave(0, Clearing(board, supply)) if unsettled_cell(board) else None


def begin_wave(board: Board, variant: Variant, supply: Supply, opening: Opening) -> Clearing | None:
    """All of a wave's hits, with nothing fallen yet. None if the board is at rest."""
    matches = find_matches(board)
    actions = opening.actions or (() if matches else variant.in_a_lull(board))
    if not (matches or actions):
        return None
    clearing = Clearing(board, supply)
    for action in actions:
        action(clearing)
    if clearing.fusion:
        # Pieces that are spent together do not match as well.
        matches = [one for one in matches if set(one.cells).isdisjoint(clearing.fusion.swap)]
    clearing.matches = matches
    clearing.made = variant.births(board, matches, opening.swapped)
    for match in matches:
        clearing.aim_at(match.cells)
    clearing.land_hits()
    for cell, special in clearing.made.items():
        del clearing.removed[cell]
        clearing.pieces[cell] = special
    return clearing


def end_wave(number: int, clearing: Clearing) -> Wave:
    """The fall and the refill."""
    before, pieces, removed = clearing.board, clearing.pieces, clearing.removed
    falls, gaps, legs = let_fall(before, pieces, removed)
    arrivals = clearing.supply.refill(gaps, pieces)
    pieces |= arrivals
    peeled = clearing.peeled
    jelly = _peel(before.jelly, peeled) if peeled else before.jelly
    return Wave(
        number,
        clearing.matches,
        clearing.fusion,
        clearing.strikes,
        removed,
        clearing.made,
        clearing.changed,
        peeled,
        falls,
        arrivals,
        board=Board(before.width, before.height, pieces, jelly, before.has_squares, before.terrain),
        points=len(removed) * POINTS_PER_PIECE * number,
        legs=legs,
    )


def _peel(jelly: Mapping[Cell, int], cells: Sequence[Cell]) -> dict[Cell, int]:
    thinned = ((cell, layers - (cell in cells)) for cell, layers in jelly.items())
    return {cell: layers for cell, layers in thinned if layers}

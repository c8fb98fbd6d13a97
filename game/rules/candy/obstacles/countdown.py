"""A countdown bomb is a candy whose fuse burns one a move. At zero the game is lost."""

from collections.abc import Mapping, Sequence

from game.rules.candy.obstacles.lock import Lock, in_place_of, unlocked
from game.rules.match3.board import Board
from game.rules.match3.pieces import Candy, Piece
from game.rules.match3.recording import Altered, Conveyed, Step, Wave
from game.rules.notation import Cell

LONGEST_FUSE = 99


class Countdown(Candy):
    kind = "countdown"
    arrival_field = "countdown bombs"

    def __init__(self, colour: int, fuse: int) -> None:
        super().__init__(colour, f"!{fuse}")
        self.fuse = fuse

    @classmethod
    def forms(cls) -> list[Piece]:
        """There are hundreds, so it is read by a pattern."""
        return []

    def recoloured(self, colour: int) -> Candy:
        return Countdown(colour, self.fuse)


def bombs_on(board: Board) -> dict[Cell, Countdown]:
    """Locked ones too."""
    held = ((cell, unlocked(board.pieces[cell])) for cell in board.cells_of(Countdown, Lock))
    return {cell: piece for cell, piece in held if isinstance(piece, Countdown)}


def has_exploded(board: Board) -> bool:
    return any(bomb.fuse == 0 for bomb in bombs_on(board).values())


def burn(board: Board, waves: Sequence[Step]) -> Altered | None:
    """Every fuse but those that arrived in these waves."""
    bombs = bombs_on(board)
    new = _arrived(waves) if bombs else set()
    changed = {
        cell: in_place_of(board.pieces[cell], Countdown(bomb.colour, bomb.fuse - 1))
        for cell, bomb in bombs.items()
        if cell not in new and bomb.fuse
    }
    return Altered("burn", changed, board.with_pieces(changed)) if changed else None


def rearm(board: Board, fuse: int) -> Altered | None:
    """Lengthen every shorter fuse."""
    changed = {
        cell: in_place_of(board.pieces[cell], Countdown(bomb.colour, fuse))
        for cell, bomb in bombs_on(board).items()
        if bomb.fuse < fuse
    }
    return Altered("rearm", changed, board.with_pieces(changed)) if changed else None


def _arrived(steps: Sequence[Step]) -> set[Cell]:
    """Where the pieces that came in during these steps now stand."""
    cells: set[Cell] = set()
    for step in steps:
        if isinstance(step, Wave):
            cells = _moved(cells.difference(step.removed), step.falls).union(step.arrivals)
        elif isinstance(step, Conveyed):
            cells = _moved(cells, step.origins)
    return cells


def _moved(cells: set[Cell], origins: Mapping[Cell, Cell]) -> set[Cell]:
    landings = {origin: landing for landing, origin in origins.items()}
    return {landings.get(cell, cell) for cell in cells}

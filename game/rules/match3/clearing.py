"""The hits of one wave while they are worked out. Pieces act on the board only through this."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence

from game.rules.match3.board import Board
from game.rules.match3.matching import Match
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Fusion, Strike, StrikeKind
from game.rules.match3.supply import Supply
from game.rules.notation import Cell

Action = Callable[["Clearing"], None]


class Clearing:
    def __init__(self, board: Board, supply: Supply) -> None:
        # As the wave began. Strikes aim by it, so their order cannot change what they reach.
        self.board = board
        self.supply = supply
        self.pieces = dict(board.pieces)
        self.matches: Sequence[Match] = ()
        self.fusion: Fusion | None = None
        self.strikes: list[Strike] = []
        self.hit: set[Cell] = set()
        self.removed: dict[Cell, Piece] = {}
        self.made: dict[Cell, Piece] = {}
        self.changed: dict[Cell, Piece] = {}
        # Where a candy was cleared, whether or not it left the board.
        self.cleared: list[Cell] = []
        # Empty cells that were hit, which peels their jelly.
        self.scraped: list[Cell] = []
        # For once every other hit has landed, and for the next wave.
        self.stragglers: deque[Action] = deque()
        self.encores: list[Action] = []
        self._waiting: list[Cell] = []

    @property
    def peeled(self) -> list[Cell]:
        return [cell for cell in self.cleared + self.scraped if cell in self.board.jelly]

    def aim_at(self, cells: Iterable[Cell]) -> None:
        self._waiting += cells

    def fire(
        self, kind: StrikeKind, origin: Cell, cells: Sequence[Cell], colour: int | None = None
    ) -> None:
        self.strikes.append(Strike(kind, origin, cells, colour))
        self._waiting += cells

    def remove(self, cell: Cell) -> None:
        self.removed[cell] = self.pieces[cell]

    def clear(self, cell: Cell) -> None:
        """Remove a candy."""
        self.removed[cell] = self.pieces[cell]
        self.cleared.append(cell)

    def change(self, cell: Cell, piece: Piece) -> None:
        self.changed[cell] = self.pieces[cell] = piece

    def spend(self, cell: Cell) -> None:
        """Clear a candy without firing it."""
        self.hit.add(cell)
        self.clear(cell)

    def land_hits(self) -> None:
        """Everything aimed at so far, and all that it sets off."""
        self._land_waiting()
        while self.stragglers:
            self.stragglers.popleft()(self)
            self._land_waiting()

    def _land_waiting(self) -> None:
        # The list grows as specials fire: a queue, since deep recursion is fatal in Safari.
        self._land(self._waiting)
        self._waiting.clear()
        self._land(self._disturbed())

    def _land(self, cells: Iterable[Cell]) -> None:
        hit, pieces = self.hit, self.pieces
        for cell in cells:
            if cell not in hit:
                hit.add(cell)
                pieces[cell].take_hit(self, cell)

    def _disturbed(self) -> list[Cell]:
        """The blockers that break for what happened beside them."""
        pieces, beside = self.board.pieces, self.board.neighbours
        by_candy = (other for cell in self.cleared for other in beside[cell])
        by_match = (other for _, cells in self.matches for cell in cells for other in beside[cell])
        return [
            *(cell for cell in by_candy if pieces[cell].breaks_beside_cleared_candy),
            *(cell for cell in by_match if pieces[cell].breaks_beside_match),
        ]

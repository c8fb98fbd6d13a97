"""Whether a board comes to rest soon enough to be played."""

from functools import lru_cache
from itertools import islice

from game.rules.candy.obstacles.hole import Hole
from game.rules.candy.turn import CANDY
from game.rules.dice import Dice
from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.resolver import Opening, waves_of
from game.rules.match3.routes import routes_of
from game.rules.match3.supply import Supply
from game.rules.match3.terrain import Terrain
from game.rules.notation import Cell, rows_of

_TRIAL_FILLS = 16
# On average. The campaign takes up to 5, an open 9x9 board in four colours 6, and the same board
# with all its columns chained by portals up to 150.
_MOST_WAVES = 12


def has_long_cascades(board: Board, colours: int) -> bool:
    """Only portals can make a match move so many pieces that more matches nearly always follow."""
    terrain = board.terrain
    if not terrain.portals:
        return False
    holes = tuple(board.cells_of(Hole))
    ways = terrain.slides, terrain.dispensers, terrain.portals
    return _has_long_cascades(board.width, board.height, holes, *ways, colours)


# Most strokes in the editor change none of these.
@lru_cache(maxsize=8)
def _has_long_cascades(
    width: int,
    height: int,
    holes: tuple[Cell, ...],
    slides: bool,
    dispensers: tuple[Cell, ...],
    portals: tuple[tuple[Cell, Cell], ...],
    colours: int,
) -> bool:
    """Filled at random, as it may be once its obstacles have gone."""
    bare: dict[Cell, Piece] = {cell: Hole() for row in rows_of(width, height) for cell in row}
    cells = [cell for cell in bare if cell not in holes]
    routes = routes_of(cells, slides, dispensers, portals)
    terrain = Terrain(slides, {}, dispensers, portals, routes=routes)
    supply = Supply(Dice(0), colours)
    boards = (
        Board(width, height, bare | supply.refill(cells, bare), {}, True, terrain)
        for _ in range(_TRIAL_FILLS)
    )
    waves = (wave for board in boards for wave in waves_of(board, CANDY, supply, Opening()))
    return any(islice(waves, _TRIAL_FILLS * _MOST_WAVES, None))

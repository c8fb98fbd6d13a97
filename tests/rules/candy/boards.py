"""Generated boards with every piece, obstacle and hole, and the check of any move on one."""

from contextlib import suppress

import pytest
from hypothesis import strategies as st

from game.rules.candy.mode import MODE
from game.rules.candy.moves import FreeSwap, Hammer, Shuffle
from game.rules.candy.text import parse_layout
from game.rules.errors import IllegalMoveError, MalformedError
from game.rules.match3.recording import Altered, Conveyed, Shuffled, Swapped, Wave
from game.rules.match3.swaps import Swap
from game.rules.notation import Cell
from tests.rules.candy import falling, reference
from tests.rules.candy.oracle import check_at_rest, follow_recording

# X stands for a colour.
ODDITIES = (
    *("X-", "X|", "X#", "X>", "*", "X!3", "X!40", "c", "o", "f1", "f2", "f3", "s", "i", "e", "."),
    *("X+L", "X-+L", "X#+L", "X>+L", "*+L", "X!30+L", "s+L", "i+L", "e+L"),
)
# Far beyond any cascade that ends by itself.
MOST_WAVES = 1000


def random_board(chance, smallest=1):
    """From bare to crowded, with a few kinds of oddity or with all of them."""
    width, height = chance.randint(smallest, 12), chance.randint(smallest, 12)
    letters = "ABCDEF"[: chance.randint(2, 6)]
    oddities = chance.sample(ODDITIES, chance.choice([1, 3, 6, len(ODDITIES)]))
    crowding, jelly = chance.choice([0.05, 0.2, 0.4, 0.9]), chance.choice([0, 0.3])

    def token():
        piece = chance.choice(oddities) if chance.random() < crowding else "X"
        has_jelly = piece != "." and chance.random() < jelly
        return piece.replace("X", chance.choice(letters)) + chance.choice(["+J", "+JJ"]) * has_jelly

    return " / ".join(" ".join(token() for _ in range(width)) for _ in range(height))


def random_setup(chance, smallest=1):
    """Such a board under either gravity, with any of what it allows and a reader would accept."""
    rows = [row.split() for row in random_board(chance, smallest).split("/")]
    slides = chance.random() < 0.7
    additions = [_add_portal, _add_belt, _add_cake, *[_add_dispenser, _add_dam] * slides]
    for number in range(1, chance.choice([1, 3, 6, 10])):
        draft = {(r, c): token for r, row in enumerate(rows) for c, token in enumerate(row)}
        chance.choice(additions)(chance, draft, chance.choice(list(draft)), number)
        drawn = [[draft[r, c] for c in range(len(row))] for r, row in enumerate(rows)]
        with suppress(MalformedError):
            parse_layout(" / ".join(map(" ".join, drawn)), slides)
            rows = drawn
    return {"board": " / ".join(map(" ".join, rows)), "gravity": "slide" if slides else "plain"}


def _add_portal(chance, draft, cell, number):
    draft[cell] += f"+I{number}"
    draft[chance.choice(list(draft))] += f"+O{number}"


def _add_belt(chance, draft, cell, _):
    for way in chance.choice(["EEEE", "WW", "NNN", "SSEE", "ESWN", "EESWWN"]):
        if cell in draft:
            draft[cell] += f"+B{way}"
            cell = reference.beside(cell)["NWES".index(way)]


def _add_cake(chance, draft, cell, _):
    draft |= {one: f"k{chance.randint(0, 2)}" for one in reference.placed(reference.SQUARE, cell)}


def _add_dispenser(_chance, draft, cell, _):
    draft[cell] += "+V"


def _add_dam(chance, draft, cell, _):
    """With a gap in it now and then, so that the board is not always given at rest."""
    for row, column in draft:
        if row >= cell[0] and chance.random() < 0.95:
            draft[row, column] = "f1" if row == cell[0] else chance.choice(["_", "_", "_+J"])


chances = st.randoms(use_true_random=True)
boards = chances.map(random_board)
setups = chances.map(random_setup)


def random_move(chance, board, listed):
    """Mostly a listed swap; else a booster or a swap at random, which may well be illegal."""
    if listed and chance.random() < 0.75:
        swap = chance.choice(listed)
        return chance.choice([swap, swap.reversed])
    cell = chance.choice(list(board.pieces))
    swap = Swap(cell, Cell(*chance.choice(reference.beside(cell))))
    return chance.choice([*[Hammer(cell), FreeSwap(swap), swap] * 3, Shuffle()])


def is_allowed(grid, move):
    if any("!0" in token for token in grid.values()):
        return False
    match move:
        case Swap():
            return tuple(sorted(move)) in reference.legal_swaps(grid)
        case FreeSwap(swap):
            return all(reference.is_movable(grid.get(cell, ".")) for cell in swap)
        case Hammer(cell):
            return grid.get(cell, ".") != "."
    return bool(reference.legal_swaps(grid)) or reference.has_arrangement(grid)


def ingredients_on(board):
    return sum(piece.token[0] == "i" for piece in board.pieces.values())


def checked_start(setup, seed):
    state, given, recording = MODE.opening(seed, setup)
    assert follow_recording(given, recording) == state.board
    assert state.score == sum(step.points for step in recording)
    check_at_rest(state.board)
    return state


def checked_move(state, move):
    """The next state, or the same one if the move is rightly refused."""
    if not is_allowed(reference.grid_of(state.board), move):
        before = MODE.snapshot(state)
        with pytest.raises(IllegalMoveError):
            MODE.apply(state, move)
        assert MODE.snapshot(state) == before
        return state
    before = str(state.board)
    after, recording = MODE.apply(state, move)
    assert str(state.board) == before
    waves = [step for step in recording if isinstance(step, Wave)]
    assert len(waves) < MOST_WAVES
    assert follow_recording(state.board, recording) == after.board
    assert after.score - state.score == sum(wave.points for wave in waves)
    assert after.moves - state.moves == isinstance(move, Swap)
    collected = sum(piece.token == "i" for wave in waves for piece in wave.removed.values())
    assert ingredients_on(after.board) == ingredients_on(state.board) - collected
    _check_aftermath(move, recording, waves)
    check_at_rest(after.board)
    return after


def _check_aftermath(move, recording, waves):
    """Belts, then chocolate, then fuses, then a shuffle: each exactly when it is due."""
    first, *rest = recording
    belts = falling.carried(first.board)
    assert sum(isinstance(step, Conveyed) for step in rest) == bool(belts and type(move) is Swap)
    tail = [step for step in rest if not isinstance(step, Wave | Conveyed)]
    settled = recording[-len(tail) - 1]
    assert isinstance(first, {Hammer: Wave, Shuffle: Shuffled}.get(type(move), Swapped))
    assert not any(
        isinstance(step, Wave | Conveyed) for step in recording[len(recording) - len(tail) :]
    )
    grid, due = reference.grid_of(settled.board), []
    if isinstance(move, Swap):
        sources = [cell for cell, token in grid.items() if token in ("c", "o")]
        meals = {
            grid.get(near)
            for cell in sources
            for near in reference.beside(cell)
            if near not in belts
        }
        broke = any(piece.token == "c" for wave in waves for piece in wave.removed.values())
        due += ["spread"] * (not broke and not meals.isdisjoint(reference.LETTERS))
        due += ["burn"] * any("!" in token for token in grid.values())
    if tail and isinstance(tail[-1], Shuffled):
        assert reference.legal_swaps(reference.grid_of(recording[-2].board)) == []
        tail.pop()
    assert [step.cause for step in tail if isinstance(step, Altered)] == due
    assert len(tail) == len(due)
    if "burn" in due:
        assert set(tail[-1].changed) == {cell for cell, token in grid.items() if "!" in token}

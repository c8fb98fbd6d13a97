"""Boards as pictures. `~` is a candy that matches nothing and that the test is not about."""

from game.rules.candy.mode import MODE
from game.rules.candy.moves import parse_move
from game.rules.candy.text import parse_candy_board
from game.rules.candy.turn import COLOURS, Turn
from game.rules.dice import Dice
from game.rules.match3.recording import Wave
from game.rules.match3.supply import ScriptedSupply
from game.rules.match3.swaps import Swap
from game.rules.mode import StepRequest
from tests.rules.candy.oracle import follow_recording


def rows_in(picture):
    return [row.split() for row in picture.replace("/", "\n").splitlines() if row.strip()]


def filler(row, column):
    return "BCDE"[(column + 2 * row) % 4]


def drawn(picture):
    """In the text form."""
    return " / ".join(
        " ".join(token.replace("~", filler(row, column)) for column, token in enumerate(tokens))
        for row, tokens in enumerate(rows_in(picture))
    )


def step(picture, move=None, refill="", seed=0, gravity="plain"):
    return MODE.step(StepRequest(drawn(picture), move, refill, seed, gravity=gravity))


def waves(picture, move=None, refill="", seed=0, gravity="plain"):
    """The recorded waves behind `step`'s report, once they have passed the oracle."""
    board = parse_candy_board(drawn(picture), gravity == "slide")
    turn = Turn(board, ScriptedSupply(Dice(seed), COLOURS, refill))
    if move is None:
        turn.settle()
    else:
        turn.play(parse_move(move))
        if isinstance(parse_move(move), Swap):
            turn.let_time_pass()
    report = step(picture, move, refill, seed, gravity)
    assert str(follow_recording(board, turn.recording)) == report["board"]
    assert [wave["board"] for wave in report["waves"]] == [str(one.board) for one in turn.waves]
    return [one for one in turn.recording if isinstance(one, Wave)]


def names(cells):
    return " ".join(map(str, sorted(cells)))


def shows(picture, move=None, seed=0):
    """Each row is `before => after`: the first wave's hits, before anything falls.

    `_` is a cell that was emptied. On the right, `~` is any filler, as a swap may have moved one.
    """
    halves = [row.split("=>") for row in picture.splitlines() if row.strip()]
    before, after = ("/".join(side) for side in zip(*halves, strict=True))
    wave = waves(before, move, seed=seed)[0]
    standing = {origin: wave.board.pieces[landing] for landing, origin in wave.falls.items()}
    expected, found = rows_in(after), []
    for row in wave.board.rows:
        found.append([])
        for cell in row:
            token = "_" if cell in wave.removed else standing.get(cell, wave.board.pieces[cell])
            is_filler = expected[cell.row][cell.column][0] == "~" and str(token) in "BCDE"
            jelly = ("", "+J", "+JJ")[wave.board.jelly.get(cell, 0)]
            found[-1].append(("~" if is_filler else str(token)) + jelly)
    assert found == expected, " / ".join(map(" ".join, found))
    assert step(before, move, seed=seed)["waves"][0]["points"] == 60 * after.count("_")
    return wave

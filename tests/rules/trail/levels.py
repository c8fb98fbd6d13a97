"""Small levels written in the tests, and ways to play them that leave luck out."""

from game.rules.match3.recording import Wave
from game.rules.trail.level_text import parse_level
from game.rules.trail.mode import Trail
from game.rules.trail.play import begin
from tests.rules.candy.oracle import follow_recording

MODE = Trail(lambda _: level("A A B A"))
OUT_OF_REACH = "score 9999999"


def level_text(board, **fields):
    usual = {"name": "Sample", "goals": OUT_OF_REACH, "moves": 20, "stars": "1000 2000"}
    lines = [f"{name.replace('_', ' ')}: {value}" for name, value in (usual | fields).items()]
    return "\n".join([*lines, "board:", *(row.strip() for row in board.split("/")), ""])


def level(board, **fields):
    return parse_level(level_text(board, **fields))


def open_board(width=7, height=7):
    return " / ".join([" ".join("?" * width)] * height)


def attempt(board, goals=OUT_OF_REACH, is_relaxed=False, **fields):
    """With a move to spare beyond a hole on the right, so that the board is never dead."""
    first, *rest = board.split("/")
    rows = [f"{first} . F F E F", *(f"{row} . . . . ." for row in rest)]
    return begin(1, level("/".join(rows), goals=goals, **fields), 0, is_relaxed)


def played(state, move):
    after, recording = MODE.apply(state, MODE.parse_move(str(move)))
    assert follow_recording(state.board, recording) == after.board
    assert after.score - state.score == sum(step.points for step in recording)
    return after, recording


def before_the_rush(recording):
    return recording[: kinds(recording).index("Won")] if "Won" in kinds(recording) else recording


def quietly(state, move, waves=1):
    """With the first dice whose refills add no waves of their own."""
    for dice in range(100):
        after, recording = played(state._replace(dice=dice), move)
        if kinds(before_the_rush(recording)).count("Wave") == waves:
            return after, recording
    raise AssertionError(f"{move} never takes {waves} waves")


def kinds(recording):
    return [getattr(step, "cause", type(step).__name__) for step in recording]


def waves_in(recording):
    return [step for step in recording if isinstance(step, Wave)]


def tokens(board):
    return [piece.token for piece in board.pieces.values()]

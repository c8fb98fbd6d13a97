"""Works out what a replay is worth. Nothing here touches the database."""

from collections import deque
from typing import NamedTuple

from game.progress import replay
from game.rules.errors import RefusedError
from game.rules.modes import DAILY, TIME_ATTACK, table_for
from game.rules.time_attack import EARLY_WAIT
from game.server.boards import daily_board
from game.server.errors import ApiError, refusal_of
from game.server.limits import MOST_MOVES


class Run(NamedTuple):
    """A finished game, as the server played it."""

    board: str
    seed: int
    score: int
    # The playing time that its moves claim. A Daily has no clock.
    milliseconds: int


def read_claim(code: str) -> replay.Replay:
    """Refuses all that can be refused without playing a move."""
    try:
        claim = replay.read(code)
    except RefusedError as error:
        raise refusal_of("the replay", error) from None
    if claim.mode.name not in (TIME_ATTACK, DAILY):
        raise ApiError("unranked", f"only Time Attack and Daily are ranked, not {claim.mode.name}")
    if claim.setup != table_for(claim.mode.name).setup:
        raise ApiError("unranked", "the replay has a setup of its own")
    if len(claim.moves) > MOST_MOVES:
        cause = f"the replay has {len(claim.moves)} moves; the limit is {MOST_MOVES}"
        raise ApiError("too_large", cause)
    return claim


def judge(code: str) -> Run:
    """Plays every move, so it belongs in a worker."""
    claim = read_claim(code)
    mode = claim.mode
    try:
        [state] = deque(replay.play_through(claim), maxlen=1)
    except RefusedError as error:
        raise refusal_of("the replay", error) from None
    if mode.legal_moves(state):
        raise ApiError("unfinished", "the replay stops before its game is over")
    if mode.name == DAILY:
        return Run(daily_board(claim.seed), claim.seed, state.score, 0)
    # An early move is charged its time without taking it.
    timed = map(mode.parse_move, claim.moves)
    milliseconds = sum(wait for wait, swap in timed if not (swap and wait == EARLY_WAIT))
    return Run(TIME_ATTACK, claim.seed, state.score, milliseconds)

"""Replay codes: a whole game as URL-safe text, from which its score can be recomputed."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.messages import _, ngettext
from game.progress.game import MAX_RECORDED_MOVES, Game, NewerVersionError, has_current_rules
from game.rules.dice import MAX_SEED
from game.rules.errors import IllegalMoveError, MalformedError, OutdatedError, RefusedError
from game.rules.fields import Json, count, field, read_json, write_json
from game.rules.mode import Mode, Setup
from game.rules.modes import FREE_PLAY, mode_named, table_for

VERSION = 1
MAX_CODE_LENGTH = 120_000
_MAX_UNPACKED = 1_000_000
# A pasted board can make each move cost hundreds of times the usual, so the work is counted too.
# A step is a swap, a wave, a shuffle or an obstacle's turn. Each arrangement that a shuffle tries
# costs a unit of effort for each piece that it moves, and 20 more.
# 50,000 swaps on the largest board take about 190,000 steps, and a Mix there an effort of 1,000.
# Four candies among obstacles, shuffled after every move, reach the limit in 250 to 2,000 moves.
MAX_STEPS = 300_000
MAX_SHUFFLE_EFFORT = 12_000_000

_CODE = re.compile(r"gc([1-9][0-9]{0,3})\.(.*)", re.DOTALL)


class Replay(NamedTuple):
    """What a code claims. Only `play_through` shows whether it is true."""

    mode: Mode[Any, Any]
    setup: Setup
    seed: int
    moves: list[str]
    score: int
    has_current_rules: bool


class Result(NamedTuple):
    mode: str
    seed: int
    moves: int
    score: int
    # False for a game under older rules or on a level since changed, which can only report
    # the result it stored.
    verified: bool


def encode(game: Game[Any, Any]) -> str:
    if game.log is None:
        raise MalformedError(_("this game's moves were not all recorded"))
    data = {
        "mode": game.mode.name,
        "rules": game.mode.rules_version,
        "setup": dict(game.setup),
        "seed": game.seed,
        "log": game.log,
        "score": game.state.score,
    }
    return f"gc{VERSION}.{_to_base64(zlib.compress(write_json(data).encode(), 9))}"


def mode_and_seed(code: str) -> tuple[str, int]:
    """Read without the mode's rules, which the page may not have loaded yet."""
    data = _decode(code)
    return table_for(field(data, "mode", str)).mode, count(data, "seed", MAX_SEED)


def length_of_first(text: str) -> int:
    """Packed data says where it ends, which tells a wrapped code from words that follow one."""
    head, _dot, body = text.partition(".")
    inflater = zlib.decompressobj()
    try:
        # Made up to whole groups of four, whatever follows.
        packed = urlsafe_b64decode(body + "A" * (-len(body) % 4))
        inflater.decompress(packed, _MAX_UNPACKED)
    except (ValueError, zlib.error):
        return len(text)
    return len(f"{head}.{_to_base64(packed.removesuffix(inflater.unused_data))}")


def read(code: str) -> Replay:
    data = _decode(code)
    mode = mode_named(field(data, "mode", str))
    seed, score = count(data, "seed", MAX_SEED), count(data, "score")
    *moves, unfinished = field(data, "log", str).split(",")
    if unfinished:
        raise MalformedError(_("its last move is cut short"))
    if len(moves) > MAX_RECORDED_MOVES:
        raise MalformedError(
            ngettext(
                "it has {moves} move; the limit is {limit}",
                "it has {moves} moves; the limit is {limit}",
                len(moves),
                moves=str(len(moves)),
                limit=str(MAX_RECORDED_MOVES),
            )
        )
    is_current = has_current_rules(mode, data)
    return Replay(mode, field(data, "setup", dict), seed, moves, score, is_current)


def play_through(replay: Replay) -> Iterator[Any]:
    """The first state, then one a move, so that a caller can pause in a long game.

    Raises OutdatedError if the game can no longer be played, IllegalMoveError if it is false,
    and MalformedError if it asks for too much work.
    """
    if not replay.has_current_rules:
        raise OutdatedError(_("it was played under older rules"))
    mode = replay.mode
    state = mode.start(replay.seed, replay.setup)
    yield state
    steps = effort = 0
    for number, move in enumerate(replay.moves, 1):
        try:
            # The candy rules alone take a booster on any board, since `step` may be given one.
            if mode.name == FREE_PLAY and not mode.legal_moves(state):
                raise IllegalMoveError(_("the game is over"))
            state, recording = mode.apply(state, mode.parse_move(move))
        except RefusedError as error:
            raise IllegalMoveError(
                _("move {number} is illegal: {cause}", number=str(number), cause=error)
            ) from None
        steps += len(recording)
        # By name, since importing the shuffle's class would add match-3 to every mode's download.
        effort += sum(getattr(step, "effort", 0) for step in recording)
        _check_work(number, steps, effort)
        yield state
    if state.score != replay.score:
        raise IllegalMoveError(
            _(
                "it claims a score of {claimed}, but its moves make {score}",
                claimed=str(replay.score),
                score=str(state.score),
            )
        )


def verify(code: str) -> Result:
    replay = read(code)
    result = Result(replay.mode.name, replay.seed, len(replay.moves), replay.score, verified=True)
    try:
        for _state in play_through(replay):
            pass
    except OutdatedError:
        return result._replace(verified=False)
    return result


def _check_work(move: int, steps: int, effort: int) -> None:
    if steps > MAX_STEPS:
        raise MalformedError(
            _(
                "its cascades pass the limit of {limit} steps at move {number}",
                limit=str(MAX_STEPS),
                number=str(move),
            )
        )
    if effort > MAX_SHUFFLE_EFFORT:
        raise MalformedError(
            _(
                "its shuffles pass the limit of {limit} units of work at move {number}",
                limit=str(MAX_SHUFFLE_EFFORT),
                number=str(move),
            )
        )


def _decode(code: str) -> Json:
    if len(code) > MAX_CODE_LENGTH:
        raise MalformedError(
            ngettext(
                "it is {length} character; the limit is {limit}",
                "it is {length} characters; the limit is {limit}",
                len(code),
                length=str(len(code)),
                limit=str(MAX_CODE_LENGTH),
            )
        )
    parts = _CODE.fullmatch(code.strip())
    if parts is None:
        raise MalformedError(_("a replay code starts with gc{version}.", version=str(VERSION)))
    if int(parts[1]) > VERSION:
        raise NewerVersionError(_("it comes from a newer version of the game"))
    try:
        # Mail and chat wrap long lines.
        return read_json(_unpack("".join(parts[2].split())))
    except (ValueError, zlib.error):
        raise MalformedError(_("it is cut short or garbled")) from None


def _unpack(text: str) -> str:
    packed = urlsafe_b64decode(text + "==")
    inflater = zlib.decompressobj()
    unpacked = inflater.decompress(packed, _MAX_UNPACKED)
    if len(unpacked) == _MAX_UNPACKED:
        raise MalformedError(_("it unpacks to more than {limit} bytes", limit=str(_MAX_UNPACKED)))
    # The decoders skip stray characters and trailing data, which would let an altered code pass.
    if not inflater.eof or inflater.unused_data or _to_base64(packed) != text:
        raise ValueError
    return unpacked.decode()


def _to_base64(packed: bytes) -> str:
    return urlsafe_b64encode(packed).decode().rstrip("=")

"""A level is sent as the replay code of its maker's win, which proves that it can be won."""

from collections.abc import Iterator
from typing import NamedTuple

from game.levels.campaign import MODE
from game.levels.draft import check_size
from game.levels.soundness import faults_of
from game.messages import _
from game.progress.game import Game
from game.progress.replay import Replay, encode, play_through, read
from game.rules.errors import IllegalMoveError, MalformedError, RefusedError
from game.rules.fields import field
from game.rules.match3.swaps import Swap
from game.rules.mode import Setup
from game.rules.trail.level import CUSTOM, Level
from game.rules.trail.level_text import format_level, parse_level, revision_of
from game.rules.trail.play import Move
from game.rules.trail.state import Attempt

# The busiest level needs under half of it. A hundred that are kept must still fit in a save.
MAX_CODE_LENGTH = 5000


class SentLevel(NamedTuple):
    """What a code claims. Only `check` shows whether it is true."""

    level: Level
    win: Replay


def setup_for(level: Level) -> Setup:
    return {"level": CUSTOM, "text": format_level(level._replace(idea=""))}


def deal(level: Level, seed: int) -> Game[Attempt, Move]:
    return Game.start(MODE, seed, setup_for(level))


def is_custom(replay: Replay) -> bool:
    return replay.mode is MODE and replay.setup.get("level") == CUSTOM


def read_sent(code: str) -> SentLevel:
    win = read(code)
    if not is_custom(win):
        raise MalformedError(_("it is a replay, not a level from the Workshop"))
    if len(code) > MAX_CODE_LENGTH:
        raise MalformedError(
            _("it is over a level's limit of {limit} characters", limit=str(MAX_CODE_LENGTH))
        )
    level = parse_level(field(win.setup, "text", str))
    check_size(level.layout.board.width, level.layout.board.height)
    if win.setup.keys() != {"level", "text"}:
        raise IllegalMoveError(_("its maker's game was relaxed or had a head start"))
    if not all(isinstance(MODE.parse_move(move), Swap) for move in win.moves):
        raise IllegalMoveError(_("its maker's game used boosters or extra moves"))
    return SentLevel(level, win)


def check_sound(level: Level) -> None:
    if faults := faults_of(level):
        raise RefusedError(_("its level has a fault: {cause}", cause=faults[0].cause))


def check(sent: SentLevel) -> Iterator[object]:
    """A step at a time. Raises RefusedError unless the level is sound and the game wins it."""
    check_sound(sent.level)
    outcome = None
    for attempt in play_through(sent.win):
        outcome = attempt.outcome
        yield attempt
    if outcome != "won":
        raise IllegalMoveError(_("its maker's game does not win the level"))


def proven_level(code: str) -> Level:
    """The whole check at once."""
    sent = read_sent(code)
    for _step in check(sent):
        pass
    return sent.level


def win_on(level: Level, code: str) -> Replay | None:
    """The code's game, if the level has since changed only in ways that would not spoil it."""
    try:
        won, win = read_sent(code)
    except RefusedError:
        return None
    is_same = revision_of(won._replace(moves=level.moves)) == revision_of(level)
    return win if is_same and len(win.moves) <= level.moves else None


def prove(level: Level, win: Replay) -> Iterator[str | None]:
    """Plays the win again on the level as it is now, and ends with a code that passes `check`."""
    game = deal(level, win.seed)
    for move in win.moves:
        yield None
        game = game.play(MODE.parse_move(move))[0]
    code = encode(game)
    yield from (None for _step in check(read_sent(code)))
    yield code

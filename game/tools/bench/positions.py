"""The moves that frames are measured through: the heaviest on each board, and the lightest."""

from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from game.levels.campaign import MODE as TRAIL
from game.levels.campaign import archived_setup
from game.levels.chapters import LEVEL_NUMBERS
from game.progress.game import Game
from game.progress.profile import MOST_STARS, Profile
from game.rules.candy.text import parse_candy_board
from game.rules.match3.dealing import is_playable
from game.rules.match3.recording import Wave
from game.rules.match3.swaps import parse_swap
from game.rules.modes import TIME_ATTACK, Table, mode_named, table_for
from game.rules.time_attack import Timed

AnyGame = Game[Any, Any]

# Of the first 1,500 seeds, this one has the opening move that scores most.
_CASCADE_SEED = 1428
_MOVES_SEARCHED = 400
_BOARDS_SEARCHED = 100
_POURS_SEARCHED = 3
# A 9x9 board with jelly, chocolate and a fountain. It is archived, so the release can play it too.
_LEVEL = 115
_MIDDLE = parse_swap("d4-e4")
_POINTS_FOR_THREE = 180


class Position(NamedTuple):
    game: AnyGame
    move: Any

    @property
    def after(self) -> AnyGame:
        return self.game.play(self.move)[0]

    @property
    def query(self) -> str:
        shape = self._table.shape
        return f"?mode={self._table.mode}" + (f"&shape={shape}" if shape else "")

    @property
    def profile(self) -> Profile:
        won = range(1, self.game.state.number) if self.game.mode is TRAIL else ()
        profile = Profile(stars={str(level): MOST_STARS for level in won})
        return profile.with_game(self._table.key, self.game.to_json())

    @property
    def _table(self) -> Table:
        shape = self.game.setup.get("shape")
        return table_for(self.game.mode.name, str(shape) if shape else None)


def halfway_along_the_trail() -> Profile:
    won = LEVEL_NUMBERS[: len(LEVEL_NUMBERS) // 2]
    return Profile(stars={str(level): MOST_STARS for level in won})


def largest_cascade() -> Position:
    return max(_moves_in(Game.start(mode_named("cascade"), _CASCADE_SEED)), key=_score)


def heaviest_moves() -> dict[str, Position]:
    """On every kind of board but Cascade's."""
    timed = (Game.start(mode_named(TIME_ATTACK), seed) for seed in range(_BOARDS_SEARCHED))
    setup = archived_setup(_LEVEL)
    level = (Game.start(TRAIL, seed, setup) for seed in range(_BOARDS_SEARCHED))
    return {
        "Time Attack, bomb + bomb": _largest_combination(timed, "* *", Timed(0, _MIDDLE)),
        f"Archived level {_LEVEL}, bomb + striped": _largest_combination(level, "* A-", _MIDDLE),
        "Drop, longest chain": _longest_chain(table_for("drop")),
        "Gem 11, longest chain": _longest_chain(table_for("gem11")),
        "Gem 11 (square), longest chain": _longest_chain(table_for("gem11", "square")),
    }


def largest_pour() -> Position:
    """The most falls and slides in one move of a bot's first games of the last level."""
    moments = []
    for seed in range(_POURS_SEARCHED):
        game = Game.start(TRAIL, seed, TRAIL.setup_for(LEVEL_NUMBERS[-1]))
        while not (position := Position(game, TRAIL.hint(game.state))).after.is_over:
            game, recording = game.play(position.move)
            legs = sum(len(step.legs) for step in recording if isinstance(step, Wave))
            moments.append((legs, position))
    return max(moments, key=lambda moment: moment[0])[1]


def plain_matches(mode: str) -> tuple[Position, Position]:
    """Three in a row and then three in a column, whose pieces fall further, with no cascade."""
    starts = (Game.start(mode_named(mode), seed) for seed in count())
    return next(
        (across, down)
        for start in starts
        for across in _plain_matches_in(start, is_across=True)
        for down in _plain_matches_in(across.after, is_across=False)
    )


def _plain_matches_in(game: AnyGame, is_across: bool) -> Iterator[Position]:
    for position in _moves_in(game):
        before, after = game.state.board.pieces, position.after.state.board.pieces
        columns = {cell.column for cell in before if before[cell] != after[cell]}
        is_plain = _score(position) - game.state.score == _POINTS_FOR_THREE
        if is_plain and (len(columns) > 2) == is_across:
            yield position


def _largest_combination(games: Iterator[AnyGame], pair: str, move: object) -> Position:
    pieces = dict(zip(_MIDDLE, parse_candy_board(pair).pieces.values(), strict=True))
    positions = (
        Position(game._replace(state=game.state._replace(board=board), log=None), move)
        for game in games
        if is_playable(board := game.state.board.with_pieces(pieces))
    )
    return max((one for one in positions if not one.after.is_over), key=_score)


def _longest_chain(table: Table) -> Position:
    """In the first few hundred moves of a bot's game."""
    game, moments = Game.start(mode_named(table.mode), 1, table.setup), []
    for _ in range(_MOVES_SEARCHED):
        move = game.mode.hint(game.state)
        after, recording = game.play(move)
        if after.is_over:
            break
        moments.append((len(recording), Position(game, move)))
        game = after
    return max(moments, key=lambda moment: moment[0])[1]


def _moves_in(game: AnyGame) -> Iterator[Position]:
    return (Position(game, move) for move in game.mode.legal_moves(game.state))


def _score(position: Position) -> int:
    return int(position.after.state.score)

"""Games and saves for tests to start from."""

import json
from itertools import permutations
from pathlib import Path

from game.levels.campaign import MODE as TRAIL
from game.levels.campaign import archived_setup
from game.progress.game import Game
from game.progress.journal import with_journal
from game.progress.profile import Profile
from game.progress.ranks.record import write_ranks
from game.progress.ranks.store import RANKS_KEY
from game.progress.record import read_record, write_record
from game.progress.saves import JOURNAL_KEY, PROFILE_KEY
from game.progress.trail.boosters import OPENS_AT
from game.progress.trail.lessons import with_taught
from game.rules.candy.credits import COLOUR_NAMES
from game.rules.candy.obstacles.conveyor import ahead_of
from game.rules.cascade import MODE as CASCADE
from game.rules.gem11.mode import SHAPES
from game.rules.match3.recording import Wave
from game.rules.match3.swaps import legal_swaps
from game.rules.modes import mode_named, table_for
from game.rules.time_attack import Timed
from game.tools.bots import BOTS, play_out
from game.ui.look.theme import GEM_NAMES

FIXTURES = Path(__file__).parent / "fixtures"

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467\u200d\U0001f466"
BRAZIL = "\U0001f1e7\U0001f1f7"
ARABIC = "\u0645\u062d\u0645\u062f"
AWKWARD_NAMES = ["<img src=x onerror=alert(1)>", FAMILY * 20, BRAZIL * 20, ARABIC, "W" * 10_000]
AWKWARD_NAMES += ["\u202eevil", "a\x00\n\x1b", "\ud83d", "Z" + "\u0316" * 300, "\ufdfd" * 20, ""]

# A first move that sets off seven waves.
LONG_CHAIN_SEED, LONG_CHAIN = 32, CASCADE.parse_move("c3-d3")


def played(moves, seed=1, mode="cascade", shape=None):
    start = Game.start(mode_named(mode), seed, table_for(mode, shape).setup)
    return play_out(start, BOTS["lookahead"], moves)


# A position, and a move in it that leaves no other.
DEAD_END, DEAD_END_MOVE = played(4, seed=3650), CASCADE.parse_move("f2-f3")


def scored(score):
    """A game of Cascade that has come to this score."""
    game = played(3)
    return game._replace(state=game.state._replace(score=score), log=None)


def on_level(number, seed=1, is_relaxed=False, **changes):
    """A new attempt. With `changes` to its state, it is one that has been played in."""
    game = Game.start(TRAIL, seed, TRAIL.setup_for(number, is_relaxed))
    state = game.state._replace(**{"moves": 1} | changes)
    return game._replace(state=state, log=None) if changes else game


def on_archived_level(number, seed=1):
    """These never change, so a test can rely on how a seed falls out."""
    return Game.start(TRAIL, seed, archived_setup(number))


def about_to_win(number, **changes):
    """The hinted move meets the last goal."""
    for seed in range(1, 100):
        game = on_level(number, seed)
        game = play_out(game, BOTS["lookahead"], 30, until=lambda game: hinted(game).is_over)
        if hinted(game).state.outcome == "won":
            return game._replace(state=game.state._replace(**changes))
    raise AssertionError(f"level {number} is never won")


def about_to_lose(number=9):
    return on_level(number, moves_left=1)


def hinted(game):
    return game.play(game.mode.hint(game.state))[0]


def overlapping_swaps(game):
    """Two that are far apart on the board as it stands. The first takes a single wave."""
    board = game.state.board
    for first, second in permutations(legal_swaps(board), 2):
        after, recording = game.play(Timed(0, first) if game.mode.name == "time" else first)
        waves = [step for step in recording if isinstance(step, Wave)]
        columns = {cell.column for cell in (*first, *waves[0].removed)}
        is_apart = all(abs(cell.column - column) > 2 for cell in second for column in columns)
        if len(waves) == 1 and is_apart and second in legal_swaps(after.state.board):
            return first, second
    raise AssertionError("no two swaps are far enough apart")


def board_move(game, text):
    """A move as the board takes it, which for a Daily is as its puzzle's mode reads it."""
    return (game.state.puzzle.mode if game.mode.name == "daily" else game.mode).parse_move(text)


def timed(moves=3, **changes):
    game = played(moves, mode="time")
    return game._replace(state=game.state._replace(**changes), log=None) if changes else game


def pictured(mode, board, shape=None, **position):
    """A merge game that has come to this board, with any other fields of its saved state."""
    game = played(0, mode=mode, shape=shape)
    snapshot = game.mode.snapshot(game.state) | {"board": board, "moves": 1} | position
    return game._replace(state=game.mode.restore(snapshot), log=None)


def padded(rows, shape):
    """The top left corner of a board, filled out with empty cells."""
    given = [row.split() for row in rows.split("/")] + [[]] * len(shape)
    lines = (row + ["_"] * (width - len(row)) for row, width in zip(given, shape, strict=False))
    return " / ".join(map(" ".join, lines))


def drop_game(bottom_rows, **position):
    rows = "/" * (7 - bottom_rows.count("/")) + bottom_rows
    return pictured("drop", padded(rows, (5,) * 8), **position)


def gem11_game(top_rows, shape="hexagon", **position):
    return pictured("gem11", padded(top_rows, SHAPES[shape]), shape, **position)


def table_of(game):
    return table_for(game.mode.name, game.setup.get("shape"))


def profile_with(*games, reached=1, **settings):
    """The last game is the one played most recently. Each level before `reached` has one star.

    A player who is on the Trail has had the boosters' lessons.
    """
    levels = [game.state.number for game in games if game.mode is TRAIL]
    profile = Profile(stars={str(level): 1 for level in range(1, max([reached, *levels]))})
    if profile.stars or levels:
        profile = with_taught(profile, OPENS_AT)
    for name, value in settings.items():
        profile = profile.with_setting(name, value)
    for game in games:
        key = table_of(game).key
        profile = profile.with_game(key, game.to_json())
        profile = profile if game.mode is TRAIL else profile.with_best(key, game.state.score)
    return profile


def keep(storage, profile):
    storage.items[PROFILE_KEY] = write_record(profile)
    return profile


def store(storage, *games, **rest):
    keep(storage, profile_with(*games, **rest))
    return games[-1] if games else None


def saved(storage):
    profile, journal = read_record(storage.items[PROFILE_KEY]), storage.items.get(JOURNAL_KEY)
    return with_journal(profile, journal) if journal else profile


def saved_game(storage, mode):
    return Game.from_json(mode_named(mode), saved(storage).game(mode))


def store_ranks(storage, entries):
    storage.items[RANKS_KEY] = write_ranks(entries)
    return entries


def cell_names(state):
    return [f"{cell}, {GEM_NAMES[piece.colour]}" for cell, piece in state.board.pieces.items()]


_WORDS = {"": "", "-": " striped", "|": " striped", "#": " wrapped", ">": " fish"}
_WORDS |= {"*": "colour bomb", "c": "chocolate", "o": "chocolate fountain", "i": "ingredient"}
_WORDS |= {"f1": "frosting", "f2": "frosting, 2 layers", "f3": "frosting, 3 layers"}
_WORDS |= {"s": "licorice swirl", "e": "mystery egg", ".": "hole", "_": "empty"}
_WORDS |= {"k0": "cake, 0 slices", "k1": "cake, 1 slice", "k2": "cake, 2 slices"}
_WAYS = {"N": "up", "E": "right", "S": "down", "W": "left"}


def _in_words(token):
    if token.endswith("+L"):
        return f"{_in_words(token[:-2])}, locked"
    if token in _WORDS:
        return _WORDS[token]
    kind = f" countdown bomb, fuse {token[2:]}" if "!" in token else _WORDS[token[1:]]
    return COLOUR_NAMES["ABCDEF".index(token[0])] + kind


def _terrain_in_words(terrain, cell):
    yield ", dispenser" * (cell in terrain.dispensers)
    yield from (f", portal from {start}" for start, end in terrain.portals if end == cell)
    yield from (f", portal to {end}" for start, end in terrain.portals if start == cell)
    if heading := terrain.headings.get(cell):
        yield f", conveyor going {_WAYS[heading]}"
        ends = {belt[-1]: belt[0] for belt in terrain.belts}
        if ends.get(cell) not in (None, ahead_of(cell, heading)):
            yield f", wraps to {ends[cell]}"


def candy_names(board):
    """What the mirror should call each cell, worked out from the board's text form."""
    jelly = ("", ", jelly", ", double jelly")
    return [
        f"{cell}, {_in_words(piece.token)}{jelly[board.jelly.get(cell, 0)]}"
        + "".join(_terrain_in_words(board.terrain, cell))
        for cell, piece in board.pieces.items()
    ]


def golden_start(name):
    expected = golden(name)
    return Game.start(
        mode_named(name), expected["seed"], expected.get("setup", table_for(name).setup)
    )


def golden(mode):
    return json.loads((FIXTURES / f"golden-{mode}.json").read_text())

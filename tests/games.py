"""Games and saves for tests to start from."""

import json
from pathlib import Path

from game.progress.game import Game
from game.progress.profile import Profile
from game.progress.ranks.record import write_ranks
from game.progress.ranks.store import RANKS_KEY
from game.progress.record import write_record
from game.progress.saves import PROFILE_KEY
from game.rules.cascade import MODE as CASCADE
from game.rules.gem11.mode import SHAPES
from game.rules.modes import mode_named, table_for
from game.tools.bots import BOTS, play_out
from game.ui.theme import GEM_NAMES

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


def profile_with(*games):
    """The last of them is the one played most recently."""
    profile = Profile()
    for game in games:
        key = table_of(game).key
        profile = profile.with_game(key, game.to_json()).with_best(key, game.state.score)
    return profile


def store(storage, *games):
    storage.items[PROFILE_KEY] = write_record(profile_with(*games))
    return games[-1]


def store_ranks(storage, entries):
    storage.items[RANKS_KEY] = write_ranks(entries)
    return entries


def cell_names(state):
    return [f"{cell}, {GEM_NAMES[piece.colour]}" for cell, piece in state.board.pieces.items()]


def golden(mode):
    return json.loads((FIXTURES / f"golden-{mode}.json").read_text())

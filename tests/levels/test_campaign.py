"""The campaign as it is shipped: sound, fair, and true to its lessons."""

import json
from statistics import mean

import pytest

from game.levels.campaign import MODE, level_numbered
from game.levels.chapters import LEVEL_NUMBERS
from game.rules.candy.credits import credits_of
from game.rules.candy.obstacles.hole import Hole
from game.rules.match3.paths import paths_of
from game.rules.match3.pieces import Empty
from game.rules.match3.recording import Altered, Conveyed, Wave
from game.rules.match3.swaps import legal_swaps, parse_swap
from game.tools.cli import main
from game.tools.levels.curve import GENTLE, HARD, OPENING, ORDINARY
from tests.games import on_level, store


def earns(*names):
    return lambda board, wave: set(names) <= {name for name, _ in credits_of(board, wave)}


def clears_three(colour):
    return lambda board, wave: [name for name, _ in credits_of(board, wave)].count(colour) >= 3


def fires_three_rows_and_columns(_, wave):
    return sorted(strike.kind for strike in wave.strikes) == ["column"] * 3 + ["row"] * 3


def thins_double_jelly(board, wave):
    return any((board.jelly[cell], wave.board.jelly.get(cell)) == (2, 1) for cell in wave.peeled)


def both(*claims):
    return lambda board, wave: all(claim(board, wave) for claim in claims)


def fills_empty_cells(board, wave):
    return len(wave.board.cells_of(Empty)) < len(board.cells_of(Empty))


def slides(_, wave):
    return any(origin and origin.column != landing.column for origin, landing in wave.legs)


def draws_through_a_portal(board, wave):
    hops = {hop[:2] for path in paths_of(wave).values() for hop in path}
    return not hops.isdisjoint(board.terrain.portals)


def dispenses(board, wave):
    entries = {path[0][:2] for path in paths_of(wave).values()}
    return any((None, cell) in entries for cell in board.terrain.dispensers)


def crosses_a_gap(board, wave):
    holes = board.cells_of(Hole)
    beams = (strike for strike in wave.strikes if strike.kind in ("row", "column"))
    return any(hole in beam.cells[1:-1] for beam in beams for hole in holes)


def peels_dry_jelly(board, wave):
    return any(board.pieces[cell].token == "_" for cell in wave.peeled)


def frees_a_special(_, wave):
    return any(piece.is_special for piece in wave.changed.values()) and not wave.strikes


def lowers_the_cherries(board, wave):
    return any(board.pieces[origin].token == "i" for origin in wave.falls.values())


def defuses(_, wave):
    return any("!" in piece.token for piece in wave.removed.values())


# What the first wave of a lesson's ringed move must do.
CLAIMS = {
    1: clears_three("red"),
    2: earns("striped"),
    3: earns("wrapped"),
    4: both(earns("frosting"), fills_empty_cells),
    5: earns("fish"),
    6: both(fills_empty_cells, slides),
    7: earns("colour bombs"),
    8: earns("jelly"),
    10: fires_three_rows_and_columns,
    12: lowers_the_cherries,
    16: thins_double_jelly,
    21: earns("locks"),
    26: earns("chocolate"),
    31: draws_through_a_portal,
    36: earns("striped"),
    41: earns("swirls"),
    46: clears_three("yellow"),
    51: earns("eggs"),
    56: both(dispenses, crosses_a_gap),
    71: defuses,
    81: earns("cake"),
    101: peels_dry_jelly,
    111: frees_a_special,
}
# These are shown by what follows the waves.
AFTERMATHS = {
    61: lambda step: isinstance(step, Conveyed),
    91: lambda step: isinstance(step, Altered) and step.board.pieces[step.origin].token == "o",
}


def does_as_it_says(state, move):
    swapped, wave, *rest = MODE.apply(state, move)[1]
    assert isinstance(wave, Wave)
    if state.number in AFTERMATHS:
        return any(map(AFTERMATHS[state.number], rest))
    return CLAIMS[state.number](swapped.board, wave)


def test_every_lesson_is_checked_here():
    taught = {number for number in LEVEL_NUMBERS if level_numbered(number).lesson}
    assert taught == {*CLAIMS, *AFTERMATHS}


@pytest.mark.parametrize("number", [*CLAIMS, *AFTERMATHS])
def test_a_ringed_move_does_what_the_lesson_says(number):
    for seed in range(60):
        state = on_level(number, seed).state
        ringed = [swap for swap in legal_swaps(state.board) if set(swap) <= set(state.level.ring)]
        assert any(does_as_it_says(state, swap) for swap in ringed), seed


@pytest.mark.parametrize("number", [*CLAIMS, *AFTERMATHS])
def test_the_hand_points_to_the_lessons_move(storage, open_game, number):
    for seed in range(2):
        storage.items.clear()
        game = store(storage, on_level(number, seed))
        player = open_game(f"level={number}", rate=10)
        player.wait(1)
        hints = {
            cell.name: dict(cell.states).get("description") for cell in player.nodes("gridcell")
        }
        ((name, hint),) = [(name, hint) for name, hint in hints.items() if hint]
        move = parse_swap(f"{name.split(',')[0]}-{hint.split()[-1]}")
        assert set(move) <= set(game.state.level.ring)
        assert does_as_it_says(game.state, move), seed


@pytest.mark.parametrize("games", [4, pytest.param(200, marks=pytest.mark.slow)])
def test_every_level_is_sound_and_within_its_band(capsys, games):
    status = main(["levels", "check", "--games", str(games), "--json"])
    printed, complaints = capsys.readouterr()
    assert status == 0, complaints
    measures = json.loads(printed)
    assert [one["level"] for one in measures] == list(LEVEL_NUMBERS)
    # So few games say little of one level, but together they pin each band down.
    for band in (OPENING, GENTLE, ORDINARY, HARD):
        rates = [one["win_rate"] for one in measures if one["band"] == band.name]
        assert band.lowest <= mean(rates) <= band.highest

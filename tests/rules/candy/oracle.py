"""Follows a candy recording step by step, and checks each step against the reference rules."""

from collections import Counter

from game.rules.match3.paths import paths_of
from game.rules.match3.recording import Altered, Conveyed, Shuffled, Swapped, Wave
from game.rules.match3.swaps import legal_swaps
from game.rules.trail.play import Won
from tests.rules.candy import falling, reference
from tests.rules.candy.reference import beside, grid_of, is_candy, is_locked, is_movable

_STRIKE_OF = {"-": "row", "|": "column", "#": "blast", ">": "dart", "*": "zap"}
_RUSH_BONUS = {"striped": 500, "fish": 500, "primed": 1000, "colour bomb": 5000}


def follow_step(board, step):
    """The board that `step` leaves, worked out from its parts. Any mode's events will do."""
    followers = {Swapped: _swapped, Wave: _wave, Shuffled: _shuffled, Altered: _altered}
    followers[Conveyed] = _conveyed
    if type(step) not in followers:
        assert not hasattr(step, "board")
        assert step.points == 0
        return board
    grid, jelly = followers[type(step)](board, step)
    assert list(grid_of(step.board).items()) == [(cell, grid[cell]) for cell in board.pieces]
    assert step.board.jelly == jelly
    assert (step.board.width, step.board.height) == (board.width, board.height)
    assert step.board.terrain == board.terrain
    return step.board


def follow_recording(board, recording):
    """Each step, and what one step cannot show: births, wave numbers, points and order."""
    previous, is_rush = None, False
    for step in recording:
        if isinstance(step, Wave):
            _check_births(board, step, previous)
            number = previous.number + 1 if isinstance(previous, Wave) else 1
            assert (
                step.number == number
                or (is_rush and step.number == 1)
                or (number, step.number) == (1, 0)
            )
            gone = [board.pieces[cell].kind for cell in (*step.removed, *step.made)]
            bonus = sum(_RUSH_BONUS.get(kind, 0) for kind in gone) if is_rush else 0
            assert step.points == len(step.removed) * 60 * step.number + bonus
        else:
            assert step.points == 0
        board = follow_step(board, step)
        is_rush |= isinstance(step, Won)
        previous = step if hasattr(step, "board") else previous
    return board


def check_at_rest(board, may_be_dead=False):
    """With nothing left to happen, and a move unless the game is lost or none could be."""
    grid = grid_of(board)
    assert list(grid) == [(r, c) for r in range(board.height) for c in range(board.width)]
    assert reference.matches(grid) == []
    assert "primed" not in {piece.kind for piece in board.pieces.values()}
    assert "i" not in [grid[cell] for cell in reference.exits(board)]
    assert all(cell == origin for cell, origin in falling.fallen(board, grid, ()).items())
    assert all(layers in (1, 2) and grid[cell] != "." for cell, layers in board.jelly.items())
    swaps = reference.legal_swaps(grid)
    assert legal_swaps(board) == swaps
    has_exploded = any("!0" in token for token in grid.values())
    assert swaps or may_be_dead or has_exploded or not reference.has_arrangement(grid, "ABCD")


def _swapped(board, step):
    grid, (one, other) = grid_of(board), step.swap
    assert other in beside(one)
    assert is_movable(grid[one])
    assert is_movable(grid[other])
    return grid | {one: grid[other], other: grid[one]}, board.jelly


def _shuffled(board, step):
    grid = grid_of(board)
    assert sorted(step.origins) == sorted(step.origins.values())
    assert all(is_movable(grid[cell]) and grid[cell] != "i" for cell in step.origins)
    grid |= {cell: grid[origin] for cell, origin in step.origins.items()}
    for cell, piece in step.recoloured.items():
        assert cell in step.origins
        assert reference.colour(grid[cell])
        assert piece.token[1:] == grid[cell][1:]
        grid[cell] = piece.token
    assert reference.matches(grid) == []
    assert reference.legal_swaps(grid)
    return grid, board.jelly


def _conveyed(board, step):
    grid = grid_of(board)
    assert step.origins == falling.carried(board)
    return grid | {cell: grid[origin] for cell, origin in step.origins.items()}, board.jelly


def _altered(board, step):
    grid = grid_of(board)
    assert step.changed
    for cell, piece in step.changed.items():
        old, new = grid[cell], piece.token
        if step.cause == "spread":
            assert (len(step.changed), new) == (1, "c")
            assert old in reference.LETTERS
            assert cell not in falling.carried(board)
            assert grid[step.origin] in ("c", "o")
            assert cell in beside(step.origin)
        elif step.cause == "rush":
            assert new in (old + "-", old + "|")
        else:
            before, after = (int(token.removesuffix("+L")[2:]) for token in (old, new))
            assert after == before - 1 if step.cause == "burn" else after > before
            assert new == old.replace(str(before), str(after))
    return grid | {cell: piece.token for cell, piece in step.changed.items()}, board.jelly


def _wave(board, wave):
    grid = grid_of(board)
    if wave.number == 0:
        assert wave.falls or wave.arrivals
        assert not any([wave.matches, wave.strikes, wave.removed, wave.changed, wave.peeled])
        return _refilled(board, grid, wave), board.jelly
    spent = set(wave.fusion.swap) if wave.fusion else set()
    matches = [cells for cells in reference.matches(grid) if spent.isdisjoint(cells)]
    assert sorted(list(match.cells) for match in wave.matches) == matches
    for cell, piece in (wave.fusion.converted if wave.fusion else {}).items():
        assert is_candy(grid[cell])
        assert piece.token in (grid[cell][0] + "-", grid[cell][0] + "|")
        grid[cell] = piece.token
    matched = {cell for cells in matches for cell in cells}
    struck = matched | spent | _set_off_by_rush(grid, wave)
    for strike in wave.strikes:
        _check_strike(board, grid, strike, _with_disturbed(grid, struck, matched))
        struck.update(strike.cells)
    hit = _with_disturbed(grid, struck, matched)
    if hit or wave.strikes:
        _check_hits(board, grid, wave, hit, spent)
        _check_firing(grid, wave, hit - spent)
    else:
        assert wave.removed
        assert set(wave.removed) == {cell for cell in reference.exits(board) if grid[cell] == "i"}
        assert wave.made == wave.changed == {}
    assert all(piece.token == grid[cell] for cell, piece in wave.removed.items())
    assert sorted(wave.peeled) == sorted(
        c for c in hit if c in board.jelly and (is_candy(grid[c]) or grid[c] == "_")
    )
    jelly = Counter(board.jelly) - Counter(wave.peeled)
    grid |= {cell: piece.token for cell, piece in (*wave.changed.items(), *wave.made.items())}
    return _refilled(board, grid, wave), dict(jelly)


def _set_off_by_rush(grid, wave):
    """Sugar Rush alone opens with no match, combination or hammer: on every egg, or special."""
    kinds = [strike.kind for strike in wave.strikes]
    if wave.number > 1 or wave.matches or wave.fusion or "smash" in kinds:
        return set()
    if kinds:
        return {cell for cell, token in grid.items() if reference.is_special(token)}
    return {cell for cell, token in grid.items() if token == "e" and wave.changed}


def _with_disturbed(grid, struck, matched):
    by_candy = {near for cell in struck if is_candy(grid[cell]) for near in beside(cell)}
    by_match = {near for cell in matched for near in beside(cell)}
    blocks = {cell for cell in by_candy if grid.get(cell) in ("c", "f1", "f2", "f3")}
    return (
        struck
        | blocks
        | {cell for cell in by_match if grid.get(cell) in ("s", "e", "k0", "k1", "k2")}
    )


def _check_strike(board, grid, strike, hit_so_far):
    kind, origin, cells = strike.kind, strike.origin, set(strike.cells)
    assert len(cells) == len(strike.cells)
    if kind == "dart":
        prey = reference.prey(grid, board.jelly, hit_so_far)
        assert len(cells) == min(1, len(prey))
        assert cells <= set(prey)
    elif kind in ("row", "column"):
        assert cells == reference.beam(grid, origin, kind == "row")
    elif kind == "zap":
        assert cells == {cell for cell in grid if grid[cell][0] == "ABCDEF"[strike.colour]}
    else:
        reach = {"smash": 0, "blast": 1, "big blast": 2, "sweep": 12}[kind]
        assert cells == reference.blast(grid, origin, reach)


def _check_hits(board, grid, wave, hit, spent):
    """Each cell that was hit shows exactly one hit, and no other cell shows any."""
    if wave.fusion and wave.fusion.name == "wrapped + wrapped":
        spent = {wave.fusion.swap.source}
    removed, changed = set(), {}
    for cell in hit - set(wave.made):
        token = grid[cell]
        if is_locked(token):
            changed[cell] = token.removesuffix("+L")
        elif token in ("f2", "f3"):
            changed[cell] = f"f{int(token[1]) - 1}"
        elif token in ("k1", "k2"):
            changed[cell] = f"k{int(token[1]) - 1}"
        elif token == "e":
            changed[cell] = wave.changed[cell].token
            assert changed[cell][0] in reference.LETTERS
            assert changed[cell][1:] in ("", "-", "|", "#", ">")
        elif board.pieces[cell].kind == "wrapped" and cell not in spent:
            changed[cell] = token
        elif token not in ("o", "i", ".", "_", "k0"):
            removed.add(cell)
    eaten = _eaten_cakes(grid | changed, wave)
    removed |= eaten
    changed = {cell: token for cell, token in changed.items() if cell not in eaten}
    assert set(wave.made) <= hit
    assert set(wave.removed) == removed
    assert {cell: piece.token for cell, piece in wave.changed.items()} == changed
    assert all(cell in hit for cell, piece in board.pieces.items() if piece.kind == "primed")


def _eaten_cakes(grid, wave):
    """Their cells. Each such cake hits the whole board."""
    eaten = [cake for cake in reference.cakes(grid) if {grid[cell] for cell in cake} == {"k0"}]
    sweeps = [strike.origin for strike in wave.strikes if strike.kind == "sweep"]
    assert all(sweeps.count(cake[0]) == 1 for cake in eaten)
    return {cell for cake in eaten for cell in cake}


def _check_firing(grid, wave, hit):
    eaten = [cell for cell in wave.removed if grid[cell][0] == "k"]
    specials = (cell for cell in hit if reference.is_special(grid[cell]))
    due = Counter((_STRIKE_OF[grid[cell][-1]], cell) for cell in specials)
    fired = Counter(
        (strike.kind.removeprefix("big "), strike.origin)
        for strike in wave.strikes
        if strike.kind != "smash" and not (strike.kind == "sweep" and strike.origin in eaten)
    )
    # Only a combination fires from anywhere else: in its own wave, or in the one after.
    assert due <= fired if wave.fusion or wave.number == 2 else due == fired


def _refilled(board, grid, wave):
    filled = falling.fallen(board, grid, wave.removed)
    standing = {cell: origin for cell, origin in filled.items() if origin != falling.NEW}
    assert wave.falls == {cell: origin for cell, origin in standing.items() if cell != origin}
    gaps = sorted(set(filled) - set(standing), key=lambda cell: (cell[1], -cell[0]))
    assert list(wave.arrivals) == gaps
    falling.check_paths(board, wave, paths_of(wave))
    bare = {cell: "." if token == "." else "_" for cell, token in grid.items()}
    arrivals = {cell: piece.token for cell, piece in wave.arrivals.items()}
    return bare | {cell: grid[origin] for cell, origin in standing.items()} | arrivals


def _check_births(board, wave, previous):
    grid = grid_of(board)
    swapped = previous.swap.reversed if isinstance(previous, Swapped) else ()
    if swapped:
        assert bool(wave.fusion) == reference.combine(*(grid[cell] for cell in swapped))
    count = 0
    for match in wave.matches:
        token, cradles = reference.birth(grid, match.cells, swapped)
        born = [cell for cell in match.cells if cell in wave.made]
        assert [wave.made[cell].token for cell in born] == ([token] if cradles else [])
        assert cradles.issuperset(born)
        count += len(born)
    assert count == len(wave.made)

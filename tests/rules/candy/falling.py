"""Slow, obvious gravity to check the engine against: one piece, one cell at a time."""

from functools import cache

from tests.rules.candy.reference import LETTERS, grid_of, is_barrier, is_movable

NEW = "new"
_WAYS = {"BN": (-1, 0), "BE": (0, 1), "BS": (1, 0), "BW": (0, -1)}


def marks_of(board):
    """The suffixes of each cell that is no hole, read from the text form."""
    cells = (cell for cell, token in grid_of(board).items() if token != ".")
    return tuple((cell, tuple(board.token_at(cell).split("+")[1:])) for cell in cells)


@cache
def straight_feeds(marks):
    """What falls straight into each cell: another cell, a new piece, or nothing."""
    marks, feeds = dict(marks), {}
    for (row, column), own in marks.items():
        higher = [(up, column) for up in range(row) if (up, column) in marks]
        if number := next((mark[1] for mark in own if mark[0] == "O"), None):
            (feed,) = (cell for cell in marks if "I" + number in marks[cell])
        elif "V" in own or not higher:
            feed = NEW
        else:
            feed = None if any(mark[0] == "I" for mark in marks[higher[-1]]) else higher[-1]
        feeds[row, column] = feed
    return feeds


@cache
def could_come_round(marks, origin, landing):
    """Whether a piece on `landing` could ever get back to `origin`."""
    feeds, seen, frontier = straight_feeds(marks), {origin}, [origin]
    while frontier:
        row, column = cell = frontier.pop()
        for earlier in (feeds[cell], (row - 1, column - 1), (row - 1, column + 1)):
            if earlier in feeds and earlier not in seen:
                seen.add(earlier)
                frontier.append(earlier)
    return landing in seen


def fallen(board, grid, removed):
    """Each cell that ends with a piece -> where that stood, or NEW. `grid` is after the hits."""
    marks = marks_of(board)
    feeds = straight_feeds(marks)
    standing = {cell: cell for cell in feeds if cell not in removed and grid[cell] != "_"}

    def is_loose(cell):
        return cell in standing and (standing[cell] == NEW or is_movable(grid[standing[cell]]))

    def fall_straight():
        while gaps := [c for c in feeds.keys() - standing if feeds[c] == NEW or is_loose(feeds[c])]:
            for gap in gaps:
                standing[gap] = NEW if feeds[gap] == NEW else standing.pop(feeds[gap])

    fall_straight()
    if not board.terrain.slides:
        return dict.fromkeys(feeds, NEW) | standing
    colours = (max(0, LETTERS.find(grid[cell][0])) for cell in removed)
    side = -1 if (sum(map(sum, removed)) + sum(colours)) % 2 == 0 else 1
    while slides := [
        (origin, gap)
        for gap in sorted(feeds.keys() - standing, key=lambda cell: (cell[0], -side * cell[1]))
        for origin in ((gap[0] - 1, gap[1] + side), (gap[0] - 1, gap[1] - side))
        if is_loose(origin) and not could_come_round(marks, origin, gap)
    ]:
        origin, gap = slides[0]
        standing[gap], side = standing.pop(origin), -side
        fall_straight()
    return standing


def carried(board):
    """Each cell of a belt -> the cell whose piece it gets."""
    ahead = {
        (row, column): (row + _WAYS[mark][0], column + _WAYS[mark][1])
        for (row, column), own in marks_of(board)
        for mark in own
        if mark in _WAYS
    }
    origins = {landing: cell for cell, landing in ahead.items() if landing in ahead}
    for start in ahead.keys() - origins:
        end = start
        while ahead[end] in ahead:
            end = ahead[end]
        origins[start] = end
    return origins


def check_paths(board, wave, paths):
    """They lead from the old board to the new by legal steps, and no two pieces ever meet."""
    feeds, grid = straight_feeds(marks_of(board)), grid_of(wave.board)
    assert {cell: path[0].origin for cell, path in paths.items()} == {
        **wave.falls,
        **dict.fromkeys(wave.arrivals),
    }
    last_tick = max((path[-1].end for path in paths.values()), default=0)
    held = []
    for cell, path in paths.items():
        assert [hop.origin for hop in path[1:]] + [cell] == [hop.landing for hop in path]
        arrived = 0
        for origin, landing, start, end in path:
            feed = feeds[landing]
            assert arrived <= start < end
            assert not is_barrier(grid[landing])
            if origin is None:
                refills_in_place = feed is None or (feed != NEW and is_barrier(grid[feed]))
                assert feed == NEW or (refills_in_place and not board.terrain.slides)
            else:
                is_diagonal = (landing[0] - origin[0], abs(landing[1] - origin[1])) == (1, 1)
                assert origin == feed or (is_diagonal and board.terrain.slides)
                held += [(origin, tick) for tick in range(arrived, start + 1)]
            arrived = end
        held += [(cell, tick) for tick in range(arrived, last_tick + 1)]
    assert len(held) == len(set(held))
    assert {cell for cell, _ in held} <= {*paths, *wave.falls.values(), *_empty_cells(wave.board)}


def _empty_cells(board):
    return [cell for cell, token in grid_of(board).items() if token == "_"]

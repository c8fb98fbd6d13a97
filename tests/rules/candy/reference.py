"""Slow, obvious candy rules to check the engine against. A grid is {(row, column): token}."""

from functools import cache

LETTERS = "ABCDEF"
LINES = (((0, 0), (0, 1), (0, 2)), ((0, 0), (1, 0), (2, 0)))
SQUARE = ((0, 0), (0, 1), (1, 0), (1, 1))


def grid_of(board):
    return {cell: piece.token for cell, piece in board.pieces.items()}


def colour(token):
    return token[0] if token[0] in LETTERS else None


def is_locked(token):
    return token.endswith("+L")


def is_barrier(token):
    return token[0] in "cofk" or is_locked(token)


def is_movable(token):
    return token not in "._" and not is_barrier(token)


def is_candy(token):
    return token[0] in LETTERS + "*" and not is_locked(token)


def is_special(token):
    return token[-1] in "-|#>*"


def beside(cell):
    row, column = cell
    return [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]


def placed(shape, corner):
    return tuple((corner[0] + down, corner[1] + across) for down, across in shape)


@cache
def shapes_from(cell):
    return [placed(shape, cell) for shape in (*LINES, SQUARE)]


@cache
def mates_of(cell):
    """The other cells of each smallest match that `cell` could be part of."""
    return [
        [one for one in placed(shape, (cell[0] - down, cell[1] - across)) if one != cell]
        for shape in (*LINES, SQUARE)
        for down, across in shape
    ]


def matches(grid):
    """Each run of three and each square, joined wherever two share a cell."""
    colours = {cell: token[0] for cell, token in grid.items() if token[0] in LETTERS}
    groups = []
    for cell, own in colours.items():
        for shape in shapes_from(cell):
            if colours.get(shape[1]) == own and all(colours.get(one) == own for one in shape):
                touched = [group for group in groups if not group.isdisjoint(shape)]
                groups = [group for group in groups if group not in touched]
                groups.append(set(shape).union(*touched))
    return sorted(sorted(group) for group in groups)


def combine(one, other):
    if "*" in (one, other):
        return is_candy(one) and is_candy(other)
    return is_special(one) and is_special(other)


def legal_swaps(grid):
    colours = {cell: colour(token) for cell, token in grid.items()}
    movable = {cell for cell, token in grid.items() if is_movable(token)}

    def completes(source, landing):
        own = colours[source]
        if own is None or own == colours[landing]:
            return False
        alike = (mates for mates in mates_of(landing) if colours.get(mates[0]) == own)
        return any(
            source not in mates and all(colours.get(one) == own for one in mates) for mates in alike
        )

    return [
        (cell, other)
        for cell in sorted(movable)
        for other in beside(cell)[2:]
        if other in movable
        and (combine(grid[cell], grid[other]) or completes(cell, other) or completes(other, cell))
    ]


def lines_in(cells):
    """Each whole run of three or more, rows before columns."""
    found = []
    for down, across in ((0, 1), (1, 0)):
        for row, column in cells:
            line = []
            while (cell := (row + down * len(line), column + across * len(line))) in cells:
                line.append(cell)
            if len(line) >= 3 and (row - down, column - across) not in cells:
                found.append(line)
    return found


def birth(grid, cells, swapped=()):
    """The special that a match makes, and every cell that has a best claim to it."""
    letter, lines = grid[cells[0]][0], lines_in(cells)
    length = max(map(len, lines), default=0)
    longest = [line for line in lines if len(line) == length]
    crossings = [cell for cell in cells if sum(cell in line for line in lines) == 2]
    squares = [cell for cell in cells if set(placed(SQUARE, cell)) <= set(cells)]
    if length >= 5:
        token, hearts = "*", [line[(length - 1) // 2] for line in longest]
    elif crossings:
        token, hearts = letter + "#", crossings[:1]
    elif length == 4:
        is_row = longest[0][0][0] == longest[0][1][0]
        token, hearts = letter + ("|" if is_row else "-"), [longest[0][1]]
    elif squares:
        token, hearts = letter + ">", squares[:1]
    else:
        return None, set()
    free = [cell for cell in cells if not grid[cell].endswith(("+L", "#"))]
    cradles = set()
    for row, column in [cell for cell in swapped if cell in cells][:1] or hearts:
        distances = {cell: abs(cell[0] - row) + abs(cell[1] - column) for cell in free}
        cradles |= {cell for cell in free if distances[cell] == min(distances.values())}
    return token, cradles


def beam(grid, origin, along_row):
    cells = {origin}
    for step in (-1, 1):
        row, column = origin
        while True:
            row, column = (row, column + step) if along_row else (row + step, column)
            if (row, column) not in grid:
                break
            cells.add((row, column))
            if grid[row, column][0] == "s":
                break
    return cells


def blast(grid, origin, reach):
    steps = range(-reach, reach + 1)
    return {(origin[0] + down, origin[1] + across) for down in steps for across in steps} & {*grid}


def prey(grid, jelly, taken):
    """Where a fish may go."""
    left = [cell for cell in grid if cell not in taken and grid[cell] not in ("o", "i", ".", "k0")]
    tastes = [[cell for cell in left if cell in jelly]]
    kinds = (("f1", "f2", "f3"), ("k1", "k2"), ("c",), ("s",), ("e",))
    tastes += [[cell for cell in left if grid[cell] in tokens] for tokens in kinds]
    tastes.append([cell for cell in left if grid[cell] != "_"])
    return next(filter(None, tastes), left)


def exits(board):
    lowest = {cell[1]: cell for cell, token in sorted(grid_of(board).items()) if token != "."}
    return [cell for cell in lowest.values() if "+I" not in board.token_at(cell)]


def cakes(grid):
    """The four cells of each."""
    found = []
    for cell, token in sorted(grid.items()):
        if token[0] == "k" and not any(cell in cake for cake in found):
            found.append(placed(SQUARE, cell))
    return found


def has_arrangement(grid, letters="ABCDE"):
    """Whether moving and recolouring the loose pieces could leave a move, and no match."""
    loose = {cell for cell, token in grid.items() if is_movable(token) and token != "i"}
    tokens = [grid[cell] for cell in loose]
    candies = [token for token in tokens if is_candy(token)]
    have_room = any(other in loose for cell in loose for other in beside(cell))
    pairs = ((one, other) for n, one in enumerate(candies) for other in candies[:n])
    if have_room and any(combine(*pair) for pair in pairs):
        return True
    pinned = {cell: token for cell, token in grid.items() if cell not in loose}
    coloured = sum(colour(token) is not None for token in tokens)
    for landing in (cell for cell, token in grid.items() if is_movable(token)):
        for source in loose.intersection(beside(landing)):
            for mates in (mates for mates in mates_of(landing) if source not in mates):
                needed = [source, *loose.intersection(mates)]
                for letter in letters:
                    trial = pinned | dict.fromkeys(needed, letter)
                    is_a_move = all(trial.get(cell, ".")[0] == letter for cell in mates)
                    if is_a_move and len(needed) <= coloured and not matches(trial):
                        return True
    return False

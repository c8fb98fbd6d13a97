"""The merge modes' rules, written the slow and obvious way. A board is {(row, column): tier}."""

HEXAGON = (4, 5, 6, 7, 6, 5, 4)


def cells(shape):
    return [(row, column) for row, width in enumerate(shape) for column in range(width)]


def around(shape, cell):
    """In a rectangle: below, left, right, above."""
    row, column = cell
    if shape != HEXAGON:
        return [(row + 1, column), (row, column - 1), (row, column + 1), (row - 1, column)]
    found = [(row, column - 1), (row, column + 1)]
    for other in (row - 1, row + 1):
        if 0 <= other < len(shape):
            found += [(other, column), (other, column + (1 if shape[other] > shape[row] else -1))]
    return found


def equals(shape, gems, cell):
    return [other for other in around(shape, cell) if gems.get(other) == gems[cell]]


def fallen(shape, gems):
    after = {}
    for column in range(shape[0]):
        stack = [gems[row, column] for row in range(len(shape)) if (row, column) in gems]
        after |= {(row, column): tier for row, tier in enumerate(stack, len(shape) - len(stack))}
    return after


def dropped(shape, gems, column, tier):
    """The board and the points after each step."""
    room = sum((row, column) not in gems for row in range(len(shape)))
    if not room:
        return [(gems, 0)]
    latest = (room - 1, column)
    gems = {**gems, latest: tier}
    steps = [(gems, 0)]
    rest = [(row, across) for row in reversed(range(len(shape))) for across in range(shape[0])]
    while pairs := [
        (gem, partner)
        for gem in [latest, *rest]
        if gems.get(gem, 8) < 8
        for partner in equals(shape, gems, gem)
    ]:
        gem, partner = pairs[0]
        made = gems[gem] + 1
        latest = gem if gem[0] == partner[0] else max(gem, partner)
        others = {cell: kept for cell, kept in gems.items() if cell not in (gem, partner)}
        gems = fallen(shape, others | {latest: made})
        steps.append((gems, made * 10))
    return steps


def placed(shape, gems, cell, tier):
    """The board and the points after each step."""
    gems = {**gems, cell: tier}
    steps = [(gems, 0)]
    while gems[cell] < 11 and (joined := equals(shape, gems, cell)):
        points = (len(joined) + 1) * 2 ** gems[cell] * 10
        gems = {at: kept for at, kept in gems.items() if at not in joined} | {cell: gems[cell] + 1}
        steps.append((gems, points))
    return steps

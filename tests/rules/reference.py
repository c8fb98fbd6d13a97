"""Slow, obvious match-3 rules to check the engine against. A grid is {(row, column): piece}."""


def matched(grid):
    cells = set()
    for (row, column), piece in grid.items():
        for down, across in ((0, 1), (1, 0)):
            second, third = (row + down, column + across), (row + 2 * down, column + 2 * across)
            if grid.get(second) == piece and grid.get(third) == piece:
                cells.update([(row, column), second, third])
    return cells


def neighbours(grid):
    return [
        (cell, other)
        for cell in sorted(grid)
        for other in ((cell[0], cell[1] + 1), (cell[0] + 1, cell[1]))
        if other in grid
    ]


def swapped(grid, one, other):
    return {**grid, one: grid[other], other: grid[one]}


def is_legal(grid, one, other):
    return grid[one] != grid[other] and bool(matched(swapped(grid, one, other)) & {one, other})


def legal_swaps(grid):
    return [pair for pair in neighbours(grid) if is_legal(grid, *pair)]


def fallen(grid, removed):
    """What stands once the survivors have dropped, one row at a time."""
    standing = {cell: piece for cell, piece in grid.items() if cell not in removed}
    while gaps := [(r, c) for r, c in grid if (r, c) not in standing and (r - 1, c) in standing]:
        row, column = gaps[0]
        standing[row, column] = standing.pop((row - 1, column))
    return standing

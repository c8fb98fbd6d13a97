"""No world, in any weather, hides what is on a board or what hangs over its edge."""

from itertools import product

import pygame
import pytest

from game.ui.boards.candy.plate import draw_plate
from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas
from game.ui.core.draw_list import Op, commands
from game.ui.core.geometry import Rect
from game.ui.core.typesetter import Typesetter
from game.ui.look.ambience import sky_at
from game.ui.look.worlds import clockwork
from game.ui.look.worlds.catalogue import CHAPTER_WORLDS
from game.ui.look.worlds.storm import STORM
from game.ui.look.worlds.world import draw_world
from tests.games import keep, on_level, profile_with
from tests.player import sprite_names
from tests.ui.access.lettering import contrast

PHONE, CELL = (390, 844), 40
COLOURS = "red", "orange", "green", "blue", "purple", "yellow"
KINDS = "", "/row", "/column", "/wrapped", "/fish", "/timer"
PIECES = [f"candy/{colour}{kind}" for colour, kind in product(COLOURS, KINDS)]
PIECES += ["candy/bomb", "jelly/1", "jelly/2", "frosting/1", "frosting/2", "frosting/3", "lock"]
PIECES += ["swirl", "chocolate", "fountain", "ingredient", "egg", "cake/0/0", "belt/rails"]
# Each with its size in cells.
OVERHANGS = [("exit", 0.54, 0.54), ("dispenser", 1.1, 0.6), ("portal/mark/0", 0.37, 0.37)]
OVERHANGS += [(f"portal/{end}/{hue}", 1.1, 0.6) for end in ("funnel", "dome") for hue in range(4)]
# A line half a cell long.
LEAST_PIXELS = 20
BACKDROPS = [*product(CHAPTER_WORLDS, (None, STORM)), (clockwork.WORLD, None)]


def painted(reader, draw):
    ids = {name: number for number, name in enumerate(sprite_names())}
    canvas = Canvas(ids, Typesetter(lambda *_: 0))
    draw(canvas)
    reader.paint(reader.picture, canvas.finish(), 1)
    return pygame.surfarray.array3d(reader.picture)


def lost(reader, things):
    """Those that hardly differ in lightness from what they are drawn over."""
    before = pygame.surfarray.array3d(reader.picture)
    after = painted(reader, lambda canvas: [canvas.stamp(*thing) for thing in things])
    areas = [(name, (slice(x - 20, x + 20), slice(y - 20, y + 20))) for name, x, y, *_ in things]
    counts = [(name, (contrast(before[area], after[area]) >= 3).sum()) for name, area in areas]
    return [(name, count) for name, count in counts if count < LEAST_PIXELS]


@pytest.mark.parametrize(
    ("world", "weather"), BACKDROPS, ids=lambda place: place.key if place else "fine"
)
def test_every_piece_and_obstacle_stands_out_in_grey(reader, world, weather):
    reader.picture = pygame.Surface(PHONE)
    painted(reader, lambda c: draw_world(c, Rect(0, 0, *PHONE), world, sky_at(1), weather))
    # A shaped board can have an edge anywhere, so each is tried at every height and across.
    places = product(range(200, 700, CELL), range(24, 390, 46))
    overhangs = [
        (name, x, y, width * CELL, height * CELL)
        for i, (y, x) in enumerate(places)
        for name, width, height in [OVERHANGS[i % len(OVERHANGS)]]
    ]
    assert lost(reader, overhangs) == []

    board = on_level(9).state.board
    grid = Grid(15, 280, CELL, board.width, board.height)
    painted(reader, lambda canvas: draw_plate(canvas, grid, board))
    cells = zip(PIECES, list(board.pieces)[: len(PIECES)], strict=True)
    pieces = [(name, *map(round, grid.point(*cell)), CELL) for name, cell in cells]
    assert lost(reader, pieces) == []


@pytest.mark.parametrize(("number", "is_hard"), [(114, False), (115, True)])
def test_only_a_hard_level_loads_and_shows_the_storm(storage, open_game, number, is_hard):
    keep(storage, profile_with(on_level(number, score=60)))
    player = open_game(f"level={number}", rate=10)
    player.wait(1)
    assert (STORM.sheet in player.asked("load_art")) == is_hard
    op, still = next(commands(player.frame.draw_list))
    assert op == Op.STILL
    drawn = [
        sprite_names()[int(values[0])] for op, values in commands(still[4:]) if op == Op.SPRITE
    ]
    assert "garden/far" in drawn
    assert ("storm/far" in drawn) == is_hard

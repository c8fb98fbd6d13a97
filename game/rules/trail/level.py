"""A level: its board, its goals, its limits, and what arrives with its refills."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.candy.obstacles.countdown import Countdown
from game.rules.candy.text import Layout
from game.rules.notation import Cell

SCORE = "score"
COUNTDOWNS = Countdown.arrival_field
FEWEST_MOVES, MOST_MOVES = 15, 30
# The number of any level that a player made.
CUSTOM = 0


class Arrival(NamedTuple):
    """An obstacle that comes in place of some refills, while fewer than `most` are on the board."""

    percent: int
    most: int


class Level(NamedTuple):
    name: str
    # Why the level exists, for whoever edits it.
    idea: str
    layout: Layout
    # How many of each credit, or how many points.
    goals: Mapping[str, int]
    moves: int
    # The scores for two stars and for three.
    stars: tuple[int, int]
    colours: int
    is_hard: bool
    # By the name of its field.
    arrivals: Mapping[str, Arrival]
    # Of a countdown bomb that arrives.
    fuse: int
    ingredient_columns: tuple[int, ...]
    # One line that introduces something, and the cells that it is about.
    lesson: str
    ring: tuple[Cell, ...]

"""Short ways to list the things in a land."""

from collections.abc import Callable, Sequence
from functools import partial

from game.artwork.sprites.map.plan import Thing

LAMPLIGHT = 0xFF9C28


def house(draw: Callable[..., None], size: float, *arguments: object, glow: int = 0) -> Thing:
    return Thing(partial(draw, *arguments), size, glow, has_door=True)


def kinds(
    draw: Callable[..., None], size: float, *variants: Sequence[object], glow: int = 0
) -> list[Thing]:
    """One thing for each list of arguments."""
    return [Thing(partial(draw, *variant), size, glow) for variant in variants]


def one(draw: Callable[..., None], size: float, *arguments: object, glow: int = 0) -> Thing:
    return Thing(partial(draw, *arguments), size, glow)

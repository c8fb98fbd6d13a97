"""Runs of sprites that several sheets need."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from game.artwork.sprites.colours import Shades
from game.artwork.sprites.shards import SHARD_SHAPES, shard

Painters = dict[str, Callable[[], Image.Image]]

_TURN = range(-12, 13, 6)  # Each frame's degrees from facing the player.


def shards(prefix: str, shades: Shades) -> Painters:
    return {f"{prefix}/{shape}": partial(shard, shades, shape) for shape in range(SHARD_SHAPES)}


def turn(prefix: str, paint: Callable[[int, float], Image.Image], size: int) -> Painters:
    """All but the frame that faces the player, which is the sprite named `prefix` itself."""
    frames = enumerate(_TURN)
    return {f"{prefix}/{i}": partial(paint, size, degrees) for i, degrees in frames if degrees}

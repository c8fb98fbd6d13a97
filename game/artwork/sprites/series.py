"""Runs of sprites that several sheets need."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PIL import Image

from game.artwork.sprites.colours import Shades
from game.artwork.sprites.shards import SHARD_SHAPES, shard

Painter = Callable[[], Image.Image]
Painters = dict[str, Painter]

_TURN = range(-12, 13, 6)  # Each frame's degrees from facing the player.


@dataclass(frozen=True)
class Retouched:
    """A painter that changes another's picture, which a sheet then need paint only once."""

    original: Painter
    retouch: Callable[[Image.Image], Image.Image]

    def __call__(self) -> Image.Image:
        return self.retouch(self.original())


def shards(prefix: str, shades: Shades) -> Painters:
    return {f"{prefix}/{shape}": partial(shard, shades, shape) for shape in range(SHARD_SHAPES)}


def turn(prefix: str, paint: Callable[[int, float], Image.Image], size: int) -> Painters:
    """All but the frame that faces the player, which is the sprite named `prefix` itself."""
    frames = enumerate(_TURN)
    return {f"{prefix}/{i}": partial(paint, size, degrees) for i, degrees in frames if degrees}

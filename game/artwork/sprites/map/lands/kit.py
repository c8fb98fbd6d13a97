"""Short ways to list the things in a land."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from PIL import Image, ImageOps

from game.artwork.sprites.fields import fade
from game.artwork.sprites.map.plan import Thing
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.series import Painter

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


def borrowed(paint: Painter, size: float, glow: int = 0) -> Thing:
    """From the backdrop of the land's levels, so that the two are plainly one place."""
    return Thing(_Copy(paint), size, glow)


@dataclass(frozen=True)
class _Copy:
    paint: Painter

    def __call__(self, bench: Bench) -> None:
        image, side = self.paint(), len(bench.points)
        image = image.crop(image.getchannel("A").point(lambda level: level // 200).getbbox())
        image = ImageOps.contain(image, (round(0.96 * side), round(0.92 * side)))
        square = Image.new("RGBA", (side, side))
        square.paste(image, ((side - image.width) // 2, round(0.95 * side) - image.height))
        pixels = np.asarray(square, np.float32) / 255
        # Glass this small would be lost against the ground.
        bench.paint(pixels[..., :3], fade(pixels[..., 3], 0, 0.75))

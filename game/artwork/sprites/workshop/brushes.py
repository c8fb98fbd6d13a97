"""The palette's pictures for what is not a piece."""

from functools import partial

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import machines, portals
from game.artwork.sprites.candy.flavours import MINT
from game.artwork.sprites.candy.sweets import plain
from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.rewards.bench import Bench, bare, icon
from game.artwork.sprites.series import Painters
from game.artwork.sprites.trail.sweets import PINK, ROSE, SKY, SUGAR

_SIZE = 144
# The parts of the board are laid out on a larger picture, at the size that they are painted.
_SIDE = 192


def _eraser(bench: Bench) -> None:
    for place, radius in ((-0.74 + 0.66j, 0.055), (0.14 + 0.76j, 0.07), (0.4 + 0.7j, 0.05)):
        bench.ball(place, radius, ROSE)
    block = bench.at(-0.04j, 1, -40)
    block.slab(-0.04, 0.76, 0.37, PINK, 0.17)
    block.slab(0.28, 0.5, 0.4, SKY, 0.09, coat=(SUGAR, lambda at: fade(abs(at.imag), 0.13, 0.11)))


def _hole(bench: Bench) -> None:
    points = bench.points
    square = shapes.box(points, 0.68, 0.68, 0.18)
    bench.ink(0x07051A, square, 0.85)
    across, down = np.abs(points.real), np.abs(points.imag)
    gaps = np.abs(np.minimum(across, down) - 0.27) - 0.09
    bench.ink(0xE6DCFF, shapes.without(shapes.outline(square, 0.055), gaps, 0.05))
    cross = shapes.stroke(across + 1j * down, [0, 0.2 + 0.2j], 0.06)
    bench.ink(0x8C7CC8, cross)


def _empty(bench: Bench) -> None:
    points = bench.points
    cell = shapes.box(points, 0.74, 0.74, 0.2)
    bench.fill(spread(0.5 + 0.6 * points.imag, (0x46348C, 0x7660C4)), cell)
    sunk = fade(shapes.box(points - (0.04 + 0.1j), 0.74, 0.74, 0.2), -0.16, 0.02)
    bench.tint(0x1C1048, 0.6 * sunk * bench.cover(cell))
    bench.tint(0xD2C4FF, bell(cell, 0.035) * (0.75 + 0.25 * points.imag))


def _laid(*parts: tuple[Image.Image, complex]) -> Image.Image:
    """Each part is centred that many pixels from the middle."""
    picture = Image.new("RGBA", (_SIDE, _SIDE))
    for part, place in parts:
        left, top = (_SIDE - part.width) / 2 + place.real, (_SIDE - part.height) / 2 + place.imag
        picture.alpha_composite(part, (round(left), round(top)))
    picture = picture.resize((_SIZE, _SIZE), Image.Resampling.BOX)
    picture.putalpha(picture.getchannel("A").point(_stepped))
    return picture


def _stepped(alpha: int) -> int:
    """Scaling makes more levels of alpha than are worth their bytes."""
    return 17 * round(alpha / 17)


def _small(colour: str) -> Image.Image:
    return plain(colour).resize((92, 92), Image.Resampling.LANCZOS)


def _portal() -> Image.Image:
    well = portals.well(MINT)
    # Its light would end at the picture's edge.
    dimming = fade(np.arange(well.height, dtype=np.float32), 10, 90)[:, None]
    well.putalpha(Image.fromarray((np.asarray(well)[..., 3] * dimming).astype(np.uint8)))
    return _laid(
        (well.crop((0, 22, 160, 160)), -23j), (_small("red"), -34j), (portals.funnel(MINT), 46j)
    )


def _conveyor() -> Image.Image:
    belt = machines.tread(is_corner=False)
    for left in (16, 86):
        belt.alpha_composite(machines.chevron(), (left, 8))
    return _laid((belt, 0), (machines.rails(is_corner=False), 0))


def _dispenser() -> Image.Image:
    return _laid((_small("yellow"), 42j), (machines.dispenser(has_jar=True), -30j))


SPRITES: Painters = {
    "brush/eraser": partial(icon, _eraser, _SIZE),
    "brush/hole": partial(bare, _hole, _SIZE),
    "brush/empty": partial(bare, _empty, _SIZE),
    "brush/portal": _portal,
    "brush/conveyor": _conveyor,
    "brush/dispenser": _dispenser,
}

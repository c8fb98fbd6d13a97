"""Cuts a drawing out as a sticker, with the border of its rarity."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import WHITE, mix, spread
from game.artwork.sprites.fields import Field, fade, signed_distance
from game.artwork.sprites.rewards.bench import Bench, Drawing

_BORDERS = (
    *[(0xFFFFFF, 0xFFFFFF)] * 3,
    (0xF4F8FF, 0x98A4C8, 0xFFFFFF, 0x8C98C0, 0xE8F0FF, 0x8C98C0),
    (0xFFF0A0, 0xF0A010, 0xFFF4B0, 0xE89408, 0xFFE070, 0xE08808),
    (0xFF8CD8, 0xFFE678, 0x78F4C0, 0x68C4FF, 0xC490FF, 0xFF8CD8, 0xFFE678, 0x78F4C0, 0x68C4FF),
)
_LEGENDARY = 5
_SPREAD = 26  # Pixels that the outline swells by before it shrinks back, which closes its gaps.


def sticker(draw: Drawing, slot: int) -> Image.Image:
    bench = Bench(144)
    draw(bench.at(-0.02j, 0.76))
    outline = _outline(bench)
    sweep = 0.5 + 0.3 * (bench.points.real + bench.points.imag)
    foil = spread(sweep, _BORDERS[slot])
    paper = mix(foil, WHITE, bench.cover(outline + 0.075))
    # A faint line, or white paper would be lost on a cream page.
    bench.underlay(paper * (1 - 0.16 * fade(outline, -0.02, 0))[..., None], bench.cover(outline))
    if slot == _LEGENDARY:
        for place, radius in ((-0.66 - 0.6j, 0.16), (0.68 + 0.56j, 0.13)):
            bench.sparkle(place, radius, 0xFFD84A)
    return bench.lifted()


def _outline(bench: Bench) -> Field:
    inked = np.pad(bench.alpha > 0.5, _SPREAD)
    swollen = signed_distance(inked, _SPREAD + 3) < _SPREAD
    # Whatever has ink on all four sides is a hole, and paper has none.
    sides = [
        np.flip(np.maximum.accumulate(np.flip(swollen, flips), axis), flips)
        for axis in (0, 1)
        for flips in ((), (axis,))
    ]
    distance = signed_distance(np.logical_and.reduce(sides), _SPREAD + 3)
    return np.asarray(
        (distance[_SPREAD:-_SPREAD, _SPREAD:-_SPREAD] + _SPREAD) * bench.pixel - 0.115
    )

"""The floating islands of cake that home's jewels hover over."""

from functools import cache, partial
from typing import NamedTuple

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.series import Painters
from game.artwork.sprites.trail import forms, sweets
from game.artwork.sprites.trail.sweets import Sweet
from game.artwork.sprites.worlds.painting import Painting

_TOP, _REACH, _TILT = -0.5j, 1.08, 0.27
_CRYSTAL = Sweet(0x2A1468, 0x6038C0, 0xC8A0FF)
_FUDGE = Sweet(0x3A1410, 0x84421F, 0xE0A060)
# Each hanging crag's place across, half width and tip, from the back to the front.
_CRAGS = (
    (-0.76, 0.25, 0.36),
    (0.78, 0.24, 0.3),
    (-0.46, 0.36, 0.6),
    (0.5, 0.34, 0.54),
    (0.03, 0.46, 0.86),
)
_SPRINKLES = (sweets.SUGAR, sweets.LEMON, sweets.RED, sweets.SKY, sweets.SUGAR, sweets.GRAPE)


class Island(NamedTuple):
    icing: Sweet
    rock: Sweet
    seed: int


ISLANDS = {
    "trail": Island(sweets.LEAF, _FUDGE, 1),
    "cascade": Island(sweets.SKY, _CRYSTAL, 2),
    "drop": Island(sweets.GOLD, _CRYSTAL, 3),
    "gem11": Island(sweets.GRAPE, _CRYSTAL, 4),
    "time": Island(sweets.MINT, _FUDGE, 5),
    "daily": Island(sweets.PINK, _FUDGE, 6),
}


@cache
def island(design: Island) -> Image.Image:
    studio = Painting(272, 204, reach=0.875)
    random = np.random.default_rng(design.seed)
    for across, width, tip in _CRAGS:
        side = 1 if design.seed % 2 else -1
        _crag(studio, side * across, width, tip * random.uniform(0.9, 1), design.rock)
    points = studio.points - _TOP
    wrapped = forms.unrolled(points, _REACH)
    sponge = forms.drum(points - 0.36j, 0.97, 1.04, 0.36)
    filling = sweets.CREAM, fade(np.abs(wrapped.imag - 0.24), 0.045, 0.03)
    studio.solid(sponge, sweets.BISCUIT, 0.06, coat=filling, relief=forms.barrel(points, 1.04))
    _icing(studio, design)
    for number, turn in enumerate(np.linspace(0.1, 3.04, 7) + random.normal(0, 0.1, 7)):
        reach = random.uniform(0.68, 0.88)
        place = _TOP + reach * complex(np.cos(turn), _TILT * np.sin(turn))
        studio.ball(place, random.uniform(0.04, 0.058), _SPRINKLES[number % len(_SPRINKLES)])
    return studio.image(alpha_levels=7)


def _crag(studio: Painting, across: float, width: float, tip: float, rock: Sweet) -> None:
    """Three facets that meet at a point."""
    part = studio.at(across + 0.2j, 0.75)
    points = part.points * 0.75 + 0.2j
    down = ((points.imag + 0.15) / (tip + 0.15)).clip(0, 1)
    x = points.real + 0.06 * across * down
    half = width * (1 - down**1.9) + 1e-3
    shape = np.maximum(np.abs(x) - half, np.abs(points.imag - (tip - 0.4) / 2) - (tip + 0.4) / 2)
    share = x / half
    facets = 0.2 - 0.24 * fade(share, -0.42, -0.36) - 0.26 * fade(share, 0.3, 0.36)
    relief = facets + 0.2 * bell(share + 0.4, 0.06) + 0.3 * down - 0.15
    part.solid(shape / 0.75, rock, 0.04, relief=relief + 0.4 * fade(share, 0.7, 1))


def _icing(studio: Painting, design: Island) -> None:
    points = studio.points - _TOP
    top = forms.oval(points, _REACH, _TILT * _REACH)
    runs = forms.drips(forms.unrolled(points, _REACH) - 0.04j, 0.3, 0.17, design.seed)
    skirt = np.maximum(runs, np.maximum(np.abs(points.real) - _REACH, -points.imag))
    side = fade(top, -0.03, 0.03)
    hovering = bell(points.real, 0.5) * bell(points.imag, 0.13)
    relief = side * (forms.barrel(points, _REACH) - 0.06) + (1 - side) * (0.16 - 0.42 * hovering)
    relief += 0.2 * bell(top + 0.02, 0.018) * fade(points.imag, 0, 0.1)
    studio.solid(shapes.blend(top, skirt, 0.02), design.icing, 0.07, relief=relief)


SPRITES: Painters = {f"home/{mode}/island": partial(island, one) for mode, one in ISLANDS.items()}

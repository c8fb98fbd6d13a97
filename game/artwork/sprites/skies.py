"""The light of Cascade's later skies. Each is a square picture with no sharp edge in it."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import mix, rgb, spread
from game.artwork.sprites.fields import Field, bell, fade
from game.ui.look import palette

# From each pixel's x and y, which run from 0 to 1, to its colour.
Light = Callable[[Field, Field], Field]
_LATTICE = 64
_ROSE = (0x6010A0, 0xC8188C, 0xFF4CA8, 0xFFB0D8, 0xFFF4FA)


def picture(light: Light, side: int = 336) -> Image.Image:
    y, x = (np.mgrid[:side, :side].astype(np.float32) + 0.5) / side
    levels = np.round(light(x, y).clip(0, 1) * 255).astype(np.uint8)
    return Image.fromarray(np.ascontiguousarray(levels)).convert("RGBA")


def billows(x: Field, y: Field, seed: int, octaves: int = 5) -> Field:
    """Noise with detail at every scale, mostly from -1 to 1. Its largest blotches are 1 across."""
    lattice = np.random.default_rng(seed).normal(0, 0.55, (_LATTICE, _LATTICE)).astype(np.float32)
    x, y = np.broadcast_arrays(x, y)
    total = np.zeros(x.shape, np.float32)
    for octave in range(octaves):
        left, top = np.floor(x), np.floor(y)
        across, down = fade(x - left, 0, 1), fade(y - top, 0, 1)
        columns, rows = ((edge.astype(np.intp) % _LATTICE) for edge in (left, top))
        upper, lower = (
            lattice[row, columns] * (1 - across) + lattice[row, columns - _LATTICE + 1] * across
            for row in (rows, rows - _LATTICE + 1)
        )
        total += (upper + (lower - upper) * down) * 0.52**octave
        # Each octave is turned, which hides the lattice.
        x, y = 1.6 * x - 1.2 * y + 7, 1.2 * x + 1.6 * y + 3
    return total


def night(x: Field, y: Field) -> Field:
    """The first sky, for its orb. On screen it is drawn from glows."""
    sky = spread(y, (palette.NAVY, palette.PLUM))
    sky = _lit(sky, palette.GEMS["blue"], 0.5 * bell(np.hypot(x - 0.38, y - 0.72), 0.12))
    return _lit(sky, palette.GEMS["purple"], 0.6 * bell(np.hypot(x - 0.6, y - 0.94), 0.14))


def aurora(x: Field, y: Field) -> Field:
    sky = spread(y, (0x020818, 0x03182C, 0x052C3C, 0x0A5058))
    for seed, (height, lean, reach) in enumerate(
        ((0.13, -0.2, 0.09), (0.33, 0.3, 0.13), (0.6, -0.35, 0.15), (0.85, -0.22, 0.13))
    ):
        hem = height + lean * (x - 0.5) + 0.035 * np.sin(15 * x + 2.2 * seed)
        hem += 0.012 * np.sin(37 * x + seed)
        folds = billows(42 * (x + 0.14 * (x - 0.5) * -y), 1.5 * y, seed, octaves=3)
        above = (hem - y + 0.006 * folds) / (reach * (1 + 0.35 * folds).clip(0.4))
        curtain = fade(above, -0.14, 0.1) * np.exp(-1.5 * above.clip(0))
        curtain *= (0.9 + 0.3 * folds) * (0.8 + 0.3 * np.sin(9 * x + 1.7 * seed))
        colours = spread(above / 1.7, (0x8CFFC0, 0x1FE8A0, 0x16B8C8, 0x7A5CFF, 0xE04CD8))
        sky = _screened(sky, colours, curtain + 0.16 * bell(above - 0.4, 1.2))
    return sky


def dusk(x: Field, y: Field) -> Field:
    sky = spread(y, (0x1C0A38, 0x4A1048, 0x86184A, 0xC42C3C, 0xF2602A, 0xFFB648))
    sun = np.hypot(x - 0.5, y - 0.93)
    sky = _lit(sky, 0xFFC85A, 0.8 * bell(sun, 0.2))
    sky = mix(sky, rgb(0xFFF6C8), fade(sun, 0.062, 0.056))

    def cloud(y: Field) -> Field:
        return billows(4.5 * x + 2 * y, 20 * y + 9 * y * y - 1.5 * x, seed=4)

    cover = fade(cloud(y), 0.05, 0.6) * fade(y, 0.92, 0.8)
    underside = fade(cloud(y) - cloud(y + 0.008), -0.1, 0.45)
    shadow = spread(y, (0x1A0830, 0x34103E, 0x5A1440, 0x8C2438))
    fire = spread(y, (0xD83C7C, 0xFF5A6A, 0xFF8A4A, 0xFFD070))
    return mix(sky, mix(shadow, fire, underside), 0.9 * cover)


def rings(x: Field, y: Field) -> Field:
    sky = spread(y, (0x041448, 0x06206C, 0x030C34, 0x020620))
    dust = billows(6 * x, 6 * y, seed=5)
    band = bell(y - 0.2 + 0.6 * (x - 0.5) + 0.05 * dust, 0.2)
    glow = band * (0.55 + 0.35 * dust) * (1 - 0.6 * fade(billows(10 * x, 10 * y, 6), 0.1, 0.9))
    sky = _screened(sky, spread(glow, (0x1030C0, 0x1C78FF, 0x58E0FF, 0xE0FFFF)), glow)
    return _lit(sky, 0x1C58F0, 0.55 * bell(np.hypot(x - 0.6, y - 1), 0.35))


def nebula(x: Field, y: Field) -> Field:
    sky = spread(y, (0x14052C, 0x1C0634, 0x14062E, 0x1E0632))
    grain = billows(9 * x, 9 * y, seed=9, octaves=6)
    wisps = 1 - np.abs(billows(7 * x + 0.2 * grain, 7 * y, seed=10, octaves=6)).clip(0, 1)
    for places, colours in (
        (((0.66, 0.8), (0.3, 0.03), (0.95, 0.3)), (0x2818A0, 0x2868E8, 0x58D8FF)),
        (((0.44, 0.92), (0.72, 0.1), (0.88, 0.8), (0.06, 0.45)), _ROSE),
    ):
        heat = sum(bell(np.hypot(x - across, y - down), 0.19) for across, down in places)
        gas = heat * (0.56 + 0.2 * grain + 0.3 * wisps**3)
        sky = _screened(sky, spread(gas, colours), 1.15 * gas**0.8)
    dust = billows(6 * x, 6 * y, seed=17, octaves=6)
    return mix(sky, rgb(0x16052C), 0.6 * fade(dust, 0.1, 1.1))


def clouds(x: Field, y: Field) -> Field:
    sky = spread(y, (0x0A1830, 0x142E54, 0x1C406C, 0x264E84, 0x4C78B0))

    def cloud(y: Field) -> Field:
        return billows(6 * x, 12 * y, seed=12)

    cover = fade(cloud(y), 0, 0.6) * fade(y, 0.85, 0.55)
    lining = fade(cloud(y) - cloud(y + 0.01), -0.15, 0.6)
    return mix(sky, spread(lining, (0x1C3458, 0x486C9C, 0xB0CCEC)), 0.85 * cover)


def galaxy(x: Field, y: Field) -> Field:
    sky = spread(y, (0x02100F, 0x03161A, 0x020A12, 0x03121A))
    dust = billows(11 * x, 11 * y, seed=14, octaves=6)
    across = y - 0.1 - 0.45 * (x - 0.5)
    glow = bell(across + 0.02 * dust, 0.2) * (0.55 + 0.22 * dust)
    glow *= 1 - 0.6 * bell(across + 0.04 * billows(14 * x, 14 * y, seed=15), 0.03)
    sky = _screened(sky, spread(glow, (0x04505C, 0x0C8C84, 0x90D8A0, 0xFFF4C8)), glow)
    return _lit(sky, 0x0A6C74, (0.5 + 0.12 * dust) * bell(np.hypot(x - 0.6, y - 0.9), 0.35))


LIGHTS: dict[str, Light] = {
    light.__name__: light for light in (aurora, dusk, rings, nebula, clouds, galaxy)
}


def _lit(under: Field, colour: int, strength: Field) -> Field:
    return _screened(under, rgb(colour), strength)


def _screened(under: Field, colours: Field, strength: Field) -> Field:
    """Light adds to light, and never passes white."""
    return np.asarray(1 - (1 - under) * (1 - colours * strength.clip(0, 1)[..., None]))

"""The weather of a Hard level, which is laid over any world."""

import numpy as np
from PIL import Image, ImageFilter

from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.shapes import polygon
from game.artwork.sprites.trail.sweets import Sweet
from game.artwork.sprites.worlds import ridges
from game.artwork.sprites.worlds.models import foliage
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Light
from game.artwork.sprites.worlds.models.mesh import Part
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball
from game.artwork.sprites.worlds.noise import wander
from game.artwork.sprites.worlds.picture import Picture

_CLOUD = Sweet(0x240A44, 0x5C1C6C, 0xF04870, 0)
_UNDERLIGHT = Light((0.1, -0.8, 0.5), (0, -1, -0.3), 0xFFD8E0, 0xC0B8FF, 0xC03848, 0)


def clouds() -> Image.Image:
    """Billows lit from below, over a burning horizon and black hills."""
    picture = Picture(1056, 352)
    picture.wash((0x401458, 0x401458, 0x801450, 0xE02048, 0xFF9858), 0, 290)
    picture.stand(_billows(), 528 + 300j, 264)
    picture.darken(0x402060, fade(picture.y, 110, 10))
    for x in (470, 990):
        _bolt(picture, x)
    for seed, y, colours in (
        (1, 274, (0xF04860, 0x701858, 0x581458)),
        (2, 294, (0xB02868, 0x300C50, 0x281058)),
    ):
        ridges.hill(picture, y + 9 * wander(1056, 110, seed), 26, colours, seed)
    picture.keep(fade(picture.y, 350, 306))
    return picture.panorama()


def _billows() -> Image.Image:
    """Great puffs with smaller ones budding from them, torn a little by the wind."""
    random = np.random.default_rng(5)
    x = np.tile(np.linspace(-4.3, 4.3, 17), 3) + random.normal(0, 0.15, 51)
    bank = np.repeat(np.arange(3), 17)
    hem = 0.14 * np.cos(2.9 * x) + random.normal(0, 0.06, 51)
    places, radii = np.column_stack([x, 0.86 + 0.46 * bank + hem, 0.5 * bank]), 0.3 + 0.08 * bank
    for count in (5, 2):
        outwards = foliage.directions(random, count * len(radii)) * (1.2, 0.75, 0.8)
        buds = np.repeat(places, count, axis=0) + outwards * np.repeat(radii, count)[:, None] * 0.8
        places = np.vstack([places, buds])
        radii = np.concatenate(
            [radii, np.repeat(radii, count) * random.uniform(0.35, 0.62, len(buds))]
        )
    puffs = ball(1, 12).copies(places, radii, tones=0.3 - 0.22 * places[:, 1])
    small = render(
        [Part(puffs, _CLOUD)], Camera((1056, 264), 8, 1, 0, 40), _UNDERLIGHT, fineness=1, shadow=0
    )
    soft = small.convert("RGBa").filter(ImageFilter.GaussianBlur(1.3))
    return soft.convert("RGBA")


def _bolt(picture: Picture, x: float) -> None:
    """Lightning that stays lit, since nothing may flash."""
    picture.pool(x + 165j, 60, 40, 0xD070FF, 0.7)
    part = picture.area(x - 70, 140, x + 70, 290)
    corners = (
        6 + 150j,
        24 + 150j,
        7 + 192j,
        20 + 190j,
        -1 + 232j,
        9 + 230j,
        -20 + 284j,
        -7 + 241j,
        -17 + 243j,
        -2 + 202j,
        -14 + 204j,
    )
    bolt = polygon(part.points - x, corners)
    part.tint(0xD878FF, 0.7 * bell(bolt.clip(0), 10) * fade(part.y, 142, 165))
    part.tint(0xFFFFFF, part.cover(bolt) * fade(part.y, 148, 164))


def gloom() -> Image.Image:
    """Over the land: crimson from the horizon, and indigo nearer."""
    picture = Picture(128, 128)
    picture.wash((0x401090, 0x2410A0, 0x1C1090, 0x180C80, 0x140868), 24, 128)
    picture.keep(0.52 + 0 * picture.y)
    return picture.panorama()


def vignette() -> Image.Image:
    """Over everything. It is nearly clear where the landmarks are, so that their lamps shine."""
    picture = Picture(128, 128)
    x, y = picture.x / 63.5 - 1, picture.y / 63.5 - 1
    picture.tint(0x280460, 0.1 + 0.1 * fade(y, 0.3, 0.7))
    picture.tint(0x38043C, 0.8 * fade(np.hypot(0.7 * x, y), 0.8, 1.25))
    return picture.panorama()

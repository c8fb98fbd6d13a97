"""The weather of a Hard level, which is laid over any world."""

import numpy as np
from PIL import Image, ImageFilter

from game.artwork.sprites.fields import bell, fade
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
    picture.wash((0x200838, 0x480C50, 0x901450, 0xE82848, 0xFF8850), 0, 290)
    picture.stand(_billows(), 528 + 264j, 264)
    for x in (745, 950, 110):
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
    puffs = ball(1, 8).copies(places, radii, tones=0.3 - 0.22 * places[:, 1])
    small = render(
        [Part(puffs, _CLOUD)], Camera((528, 132), 8, 1, 0, 40), _UNDERLIGHT, fineness=1, shadow=0
    )
    soft = small.convert("RGBa").filter(ImageFilter.GaussianBlur(1.1))
    return soft.resize((1056, 264), Image.Resampling.BICUBIC).convert("RGBA")


def _bolt(picture: Picture, x: float) -> None:
    """Lightning that stays lit, since nothing may flash."""
    picture.pool(x + 160j, 70, 44, 0xFF80D8, 0.6)
    part = picture.area(x - 110, 140, x + 110, 292)
    random, knees = np.random.default_rng(int(x)), np.linspace(140, 292, 11)
    trunk = x + np.cumsum(random.uniform(5, 17, 11) * (-1) ** np.arange(11))
    fork = trunk + np.cumsum(random.uniform(3, 16, 11) * (knees > 200))
    for xs, end, width in ((trunk, 310, 4.2), (fork, 268, 2.4)):
        off = part.x - np.interp(part.y, knees, xs)
        left = fade(part.y, end, end - 60) * fade(part.y, 140, 156)
        part.tint(0xFF70E0, 0.65 * left * bell(off, 14))
        part.tint(0xFFFFFF, 1.5 * left * bell(off / (0.4 + 0.6 * left), width))


def gloom() -> Image.Image:
    """Over the land: crimson from the horizon, and indigo nearer."""
    picture = Picture(128, 128)
    picture.wash((0xA01060, 0x500C78, 0x1C1080, 0x140C60, 0x10084C), 24, 128)
    picture.keep(0.52 + 0 * picture.y)
    return picture.panorama()


def vignette() -> Image.Image:
    """Over everything. It is nearly clear where the landmarks are, so that their lamps shine."""
    picture = Picture(128, 128)
    x, y = picture.x / 63.5 - 1, picture.y / 63.5 - 1
    picture.tint(0x200468, 0.2 + 0.3 * fade(y, 0.3, 0.7))
    picture.tint(0x600438, 0.6 * fade(np.hypot(x, y), 0.95, 1.5))
    return picture.panorama()

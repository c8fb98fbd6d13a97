"""The near end of the lane: a pavement of sweets between banks of sugar snow."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import Field, fade, noise
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.trail.sweets import Sweet
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds import foreground, sky
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import Model, Part, placed
from game.artwork.sprites.worlds.models.solids import ball, tube
from game.artwork.sprites.worlds.picture import Picture
from game.artwork.sprites.worlds.starlight import shops
from game.artwork.sprites.worlds.starlight.props import MOONLIGHT, SNOW, SPEARMINT
from game.ui.look.worlds.world import NEAR_SIZE

_HALF_WIDTH, _BROW = 1.55, -5
_PAVING = (
    Sweet(0x6020A0, 0xB860E0, 0xF0C0FF),
    Sweet(0x8C2090, 0xE068C8, 0xFFC8F0),
    Sweet(0x4828A8, 0x9068E8, 0xD8C8FF),
)
_POST, _BARROW = (-2.6, 0.1, 0.3), (2.45, 0.12, -0.5)


def near() -> Image.Image:
    picture, lantern = Picture(*NEAR_SIZE), (_POST[0] + 0.4, 1.38, _POST[2])
    stars = _BARROW[0], 1.1, _BARROW[2] + 0.5
    model = [
        Part(foreground.terrain(_height, _BROW - 1), SNOW),
        *_pavement(),
        *placed(shops.lamp_post(), _POST, 1.8),
        *placed(shops.barrow(), _BARROW, 1.15, -20),
        *_planting(),
    ]
    lamps = Lamp(lantern, 3, 0xFF9020, 0.8), Lamp(stars, 2.4, 0xFF9830, 0.8)
    foreground.stand_in(picture, model, MOONLIGHT._replace(haziness=0.03), lamps)
    crest = picture.alpha - np.roll(picture.alpha, 5, axis=0)
    picture.lighten(0xD8C8FF, 0.6 * crest.clip(0))
    sky.stars(picture, 1100, 2, fade(np.abs(picture.x - 768), 260, 320))
    for foot, width in (((-2.15, 0, 0.1), 95), ((2.1, 0, 0.2), 90)):
        part, oval = picture.spot(foreground.place_of(*foot), width, 0.26 * width)
        part.darken(0xFFE060, 0.9 * oval)
        part.lighten(0xFFA030, 0.85 * oval)
    picture.smudge(foreground.place_of(*lantern), 34, 30, 0xFFB858, 0.65)
    picture.pool(foreground.place_of(*lantern), 12, 14, 0xFFFFE0, 1)
    for place, size in ((950 + 60j, 10), (1010 + 38j, 13), (1066 + 68j, 8)):
        sky.twinkle(picture, place, size, 0xFFF4C0)
    picture.darken(0x6058A8, 0.6 * fade(picture.y, 190, 384))
    return picture.panorama()


def _middle_of(z: Field) -> Field:
    """The lane bends away to the right, behind the barrow."""
    return np.asarray(0.2 * np.minimum(z - 0.3, 0) ** 2 - 0.3)


def _height(x: Field, z: Field) -> Field:
    half = _HALF_WIDTH * np.hypot(1, 0.4 * np.minimum(z - 0.3, 0))
    bank = np.maximum(fade(np.abs(x - _middle_of(z)) - half, 0.1, 1.2), fade(z, -3.6, -4.6))
    drifts = 0.06 + 0.2 * np.abs(noise(np.stack([x, z], axis=-1), 1.5, 3)) + 0.3 * fade(z, -2, -5)
    wings = 1.3 * fade(np.abs(x), 4, 6.5) * fade(z, -1, -5)
    return np.asarray(bank * drifts - fade(z, _BROW, _BROW - 1) - wings)


def _pavement() -> Model:
    """In bowed courses, with a piped kerb."""
    row, column = np.mgrid[:19, :6].astype(np.float32)
    across, z = (
        (column - 2.75 + 0.5 * (row % 2)) * 0.52,
        5 - 0.56 * row + 0.04 * (row - 9).clip(0) ** 1.7,
    )
    places = _along_the_lane(z - 0.1 * across**2, across).reshape(-1, 3)
    kinds, sweet = (
        np.random.default_rng(1).integers(0, 3, len(places)),
        ball(1, 14).sized((0.28, 0.12, 0.31)),
    )
    model = [Part(sweet.copies(places[kinds == i]), kind) for i, kind in enumerate(_PAVING)]
    along = np.linspace(-3.4, 5.2, 120)
    for side in (-1, 1):
        kerb = tube(
            _along_the_lane(along, side * (_HALF_WIDTH + 0.12)),
            0.09 + 0.06 * np.abs(np.sin(6 * along)),
        )
        model.append(Part(kerb.at(0, 0.07), sweets.SUGAR))
    return model


def _planting() -> Model:
    model = [
        *placed(parts.swirl(SPEARMINT), (-3.65, 0, -0.8), 1.55),
        *placed(parts.lollipop(sweets.PINK, 2.6), (-1.7, 0.1, -3), 0.26, roll=8),
        *placed(parts.swirl(SPEARMINT), (3.9, 0, -1.4), 1.5),
    ]
    for sweet, x, z, size in (
        (sweets.PINK, -3.15, 0.1, 0.45),
        (sweets.MINT, -1.25, -2.9, 0.4),
        (sweets.ORANGE, -2.2, -2.4, 0.32),
        (sweets.MINT, 3.4, 0.2, 0.5),
        (sweets.PINK, -5.1, 3.4, 0.7),
        (sweets.MINT, -4.5, 3.7, 0.4),
    ):
        model += placed(parts.gumdrop(sweet), (x, 0.05, z), size)
    return model


def _along_the_lane(z: Field, across: Field | float) -> Field:
    ahead = 0.4 * np.minimum(z - 0.3, 0) + 1j
    place = _middle_of(z) + 1j * z - 1j * across * ahead / np.abs(ahead)
    return np.stack([place.real, 0 * place.real, place.imag], axis=-1)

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

_HALF_WIDTH, _BROW = 1.9, -4.4
_PAVING = (
    Sweet(0x6020A0, 0xB860E0, 0xF0C0FF),
    Sweet(0x8C2090, 0xE068C8, 0xFFC8F0),
    Sweet(0x4828A8, 0x9068E8, 0xD8C8FF),
)
_POST, _BARROW = (-2.75, 0, -0.2), (2.7, 0.15, -0.7)


def near() -> Image.Image:
    picture, lantern = Picture(*NEAR_SIZE), (_POST[0] + 0.38, 1.32, _POST[2])
    stars = _BARROW[0], 1.1, _BARROW[2] + 0.5
    model = [
        Part(foreground.terrain(_height, _BROW - 1), SNOW),
        *_pavement(),
        *placed(shops.lamp_post(), _POST, 1.72),
        *placed(shops.barrow(), _BARROW, 1.15, -20),
        *_planting(),
    ]
    lamps = Lamp(lantern, 4, 0xFF8010, 1.15), Lamp(stars, 3, 0xFF9830, 1.1)
    foreground.stand_in(picture, model, MOONLIGHT._replace(haziness=0.04), lamps)
    sky.stars(picture, 1500, 2, fade(np.abs(picture.x - 768), 260, 320))
    picture.smudge(foreground.place_of(*lantern), 34, 30, 0xFFC878, 0.6)
    picture.pool(foreground.place_of(*lantern), 14, 16, 0xFFFFE0, 1)
    for place, size in ((975 + 50j, 10), (1040 + 30j, 13), (1090 + 62j, 8)):
        sky.twinkle(picture, place, size, 0xFFF4C0)
    picture.darken(0x4038A0, 0.85 * fade(picture.y, 170, 384))
    return picture.panorama()


def _middle_of(z: Field) -> Field:
    return np.asarray(0.35 * np.sin(0.5 * z))


def _height(x: Field, z: Field) -> Field:
    bank = fade(np.abs(x - _middle_of(z)), _HALF_WIDTH, _HALF_WIDTH + 1.4)
    drifts = 0.02 + 0.2 * np.abs(noise(np.stack([x, z], axis=-1), 1.5, 3))
    return (
        bank * drifts - 0.5 * fade(z, _BROW, _BROW - 1) - fade(np.abs(x), 3.6, 6) * fade(z, -1, -5)
    )


def _pavement() -> Model:
    """In bowed courses, with a piped kerb."""
    row, column = np.mgrid[:17, :7]
    across = (column - 3.25 + 0.5 * (row % 2)) * 0.54
    z = _BROW + 0.58 * row - 0.13 * across**2 + 0.3
    places = np.stack([across + _middle_of(z), 0 * z, z], axis=-1).reshape(-1, 3)
    kinds, sweet = (
        np.random.default_rng(1).integers(0, 3, len(places)),
        ball(1, 14).sized((0.29, 0.1, 0.32)),
    )
    model = [Part(sweet.copies(places[kinds == i]), kind) for i, kind in enumerate(_PAVING)]
    along = np.linspace(_BROW - 0.3, 5.2, 120)
    for side in (-1, 1):
        kerb = np.stack(
            [_middle_of(along) + side * (_HALF_WIDTH + 0.1), 0.06 + 0 * along, along], 1
        )
        model.append(Part(tube(kerb, 0.1 + 0.07 * np.abs(np.sin(5 * along))), sweets.SUGAR))
    return model


def _planting() -> Model:
    return [
        *placed(parts.swirl(SPEARMINT), (-3.75, 0, -0.8), 1.55),
        *placed(parts.lollipop(sweets.PINK, 3), (-3.65, 0, -2.6), 0.3, roll=-8),
        *placed(parts.gumdrop(sweets.PINK), (-3.2, 0.05, -0.3), 0.42),
        *placed(parts.swirl(SPEARMINT), (4, 0, -1.4), 1.4),
        *placed(parts.gumdrop(sweets.MINT), (3.65, 0.05, -0.3), 0.5),
        *placed(parts.gumdrop(sweets.GRAPE), (-5.3, -0.1, 4), 1.1),
        *placed(parts.gumdrop(sweets.PINK), (-4.4, -0.1, 4.6), 0.7),
        *placed(parts.gumdrop(sweets.GRAPE), (5.5, -0.1, 4.2), 0.9),
    ]

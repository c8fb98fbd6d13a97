"""The tower's windows and works, its polished floor, and the gears in front."""

import numpy as np
from PIL import Image, ImageFilter

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.trail import forms, sweets
from game.artwork.sprites.worlds import sky
from game.artwork.sprites.worlds.clockwork import things
from game.artwork.sprites.worlds.clockwork.props import DAYLIGHT
from game.artwork.sprites.worlds.clockwork.things import BRASS
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.mesh import Model, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import FAR_SIZE, MIDDLE_SIZE, NEAR_SIZE

_WINDOWS = 128, 448, 768, 1088, 1408
_GLOOM = 0x14308C


def far() -> Image.Image:
    picture = Picture(*FAR_SIZE)
    picture.wash((0x0C1858, 0x14308C, 0x2050B8), 0, 440)
    picture.darken(
        0x6070B0, fade(forms.waffle(picture.points * np.complex64(0.7 + 0.7j), 44), 0.1, -0.4) * 0.6
    )
    for x in _WINDOWS:
        _window(picture.area(x - 130, 90, x + 130, 440), x)
    gear = render(
        things.gear(BRASS, 16, 6), Camera((260, 260), 2.1, 0.5, 0, 40), DAYLIGHT, shadow=0
    )
    soft = gear.filter(ImageFilter.GaussianBlur(1.5))
    for x in _WINDOWS[:-1]:
        _pillar(picture.area(x + 130, 0, x + 190, 450), x + 160)
    for x, y, size, air in (
        (290, 150, 250, 0.62),
        (610, 120, 200, 0.62),
        (930, 170, 260, 0.62),
        (1250, 130, 230, 0.62),
        (40, 170, 300, 0.3),
        (450, 70, 150, 0.4),
        (770, 60, 170, 0.4),
        (1095, 80, 130, 0.4),
        (1490, 190, 330, 0.3),
        (590, 500, 190, 0.55),
        (960, 490, 150, 0.55),
        (280, 510, 220, 0.55),
        (1260, 510, 200, 0.55),
    ):
        picture.stand(soft, complex(x, y), size, (_GLOOM, air))
    for x in _WINDOWS:
        slant = picture.x - x - 0.55 * (picture.y - 260)
        picture.lighten(0x90D8FF, 0.24 * bell(slant, 75) * fade(picture.y, 170, 330))
    picture.area(0, 432, 1536, 512).wash((0xE8B858, 0x885020, 0x2860C8, *[0x3878D8] * 9), 432, 512)
    return picture.panorama()


def _window(part: Picture, x: float) -> None:
    points = part.points - complex(x, 400)
    opening = forms.arch(points, 78, 270)
    view = Picture(*part.shape[::-1])
    view.wash((0x48A8F8, 0x98E0FF, 0xFFE8E8), 30, 310)
    sky.cloud(view, 130 + x % 97 - 48 + 290j, (100, 80), (0xB0C8F8, 0xF8E0F8, 0xFFFFFF))
    part.darken(0x304090, fade(opening, 40, 8))
    part.paint(np.asarray(view.panorama())[..., :3] / 255, part.cover(opening))
    bars = np.minimum(np.abs(points.real), np.abs((points.imag + 45) % 90 - 45)) - 2.5
    part.fill(spread(part.y * 0, (0x3058B8, 0x3058B8)), np.maximum(bars, opening))
    part.solid(np.abs(opening - 6) - 8, sweets.Sweet(0x283888, 0x6088E0, 0xD0ECFF, 0.5))


def _pillar(part: Picture, x: float) -> None:
    across = (part.x - x) / 19
    twist = forms.stripes(part.y + 14 * np.arcsin(across.clip(-1, 1)), 46)
    tone = 0.3 + 0.35 * twist + 0.25 * bell(across + 0.4, 0.3) - 0.3 * fade(across, 0, 1)
    part.darken(0x405098, fade(np.abs(across - 0.3), 1.3, 0.9) + 0 * part.y)
    part.paint(
        spread(tone, (0x101C68, 0x2C50B8, 0x78A0E8, 0xC8E0FF)), fade(np.abs(across), 1.03, 0.97)
    )


def middle() -> Image.Image:
    """The floor is laid out as a dial."""
    picture = Picture(*MIDDLE_SIZE)
    nearness = (picture.y + 70) / 582
    across, away = (picture.x - 384) / (110 * nearness), 4.2 / nearness
    chequer = fade(
        np.sin(2.2 * (across + away)) * np.sin(2.2 * (across - away)) * nearness, -0.04, 0.04
    )
    picture.wash((0x2C64CC, 0x183C9C, 0x142C84, 0x102070), 0, 512)
    picture.lighten(0x70A8F8, 0.3 * chequer * fade(picture.y, -30, 60))
    for x in _WINDOWS:
        picture.lighten(
            0xA0DCFF,
            0.5
            * bell(picture.x - 384 - (x - 768) * (0.42 + 0.4 * picture.y / 512), 26)
            * fade(picture.y, 230, -20),
        )
    picture.pool(384 + 420j, 260, 90, 0x5088E8, 0.4)
    picture.keep(fade(picture.y, 0, 8))
    return picture.panorama()


def near() -> Image.Image:
    picture = Picture(*NEAR_SIZE)
    picture.tint(0x081048, 0.7 * fade(picture.y, 150, 384))
    brass, mint, pink = (
        render(
            placed(model, (0, 0, 0), yaw=-14),
            Camera((size, size), 2.15, 0.5, 12, 40),
            DAYLIGHT,
            shadow=0,
        )
        for model, size in (
            (things.gear(BRASS, 16, 6), 300),
            (things.peppermint(sweets.MINT), 170),
            (things.gear(sweets.PINK), 190),
        )
    )
    for image, x, y, size, air in (
        (brass, 700, 520, 250, 0.55),
        (pink, 880, 470, 170, 0.55),
        (brass, 1190, 470, 290, 0.4),
        (pink, 300, 420, 190, 0.4),
        (brass, 90, 480, 330, 0),
        (mint, 1340, 430, 170, 0),
        (pink, 1490, 380, 200, 0),
    ):
        picture.stand(image, complex(x, y), size, (_GLOOM, air))
    for model, foot in ((_clock(), 470 + 325j), (_glasses(), 1060 + 325j)):
        picture.stand(render(model, Camera((280, 280), 3.4, 0.88, 12), DAYLIGHT), foot, 280)
    return picture.panorama()


def _clock() -> Model:
    return [
        *placed(things.alarm_clock(sweets.RED), (-0.2, 0, 0), 0.9, 22),
        *placed(things.peppermint(sweets.PINK), (1.05, 0.38, 0.5), 0.42, -10, -14),
    ]


def _glasses() -> Model:
    return [
        *placed(things.hourglass(sweets.ORANGE), (0.35, 0, 0), 1.2),
        *placed(things.gear(BRASS), (-0.8, 0.48, 0.4), 0.52, 16, -14),
    ]

"""The tower's windows and works, its polished floor, and the gears in front."""

import numpy as np
from PIL import Image, ImageFilter

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.trail import forms, sweets
from game.artwork.sprites.worlds import paving, sky
from game.artwork.sprites.worlds.clockwork import things
from game.artwork.sprites.worlds.clockwork.props import DAYLIGHT
from game.artwork.sprites.worlds.clockwork.things import BRASS
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.mesh import Finish, Model, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import FAR_SIZE, MIDDLE_SIZE, NEAR_SIZE

_WINDOWS = 128, 448, 768, 1088, 1408
_GLOOM = 0x14308C
_SUNBEAM = 0xFFC878
_STEEL = Finish(sweets.Sweet(0x182078, 0x3860D0, 0xA0D8FF, 0.6), mirror=0.6)


def far() -> Image.Image:
    picture = Picture(*FAR_SIZE)
    picture.wash((0x0C1858, 0x14308C, 0x2050B8), 0, 440)
    pits = fade(forms.waffle(picture.points * np.complex64(0.7 + 0.7j), 44), 0.1, -0.4)
    picture.darken(0x6070B0, 0.4 * pits)
    for x in _WINDOWS:
        _window(picture.area(x - 130, 90, x + 130, 440), x)
    for x in _WINDOWS[:-1]:
        _pillar(picture.area(x + 130, 0, x + 190, 450), x + 160)
    _works(picture)
    for x in _WINDOWS:
        slant = picture.x - x - 0.55 * (picture.y - 260)
        picture.lighten(_SUNBEAM, 0.3 * bell(slant, 75) * fade(picture.y, 170, 330))
    picture.area(0, 432, 1536, 512).wash((0xFFD878, 0xA86020, 0x2860C8, *[0x3878D8] * 9), 432, 512)
    return picture.panorama()


def _window(part: Picture, x: float) -> None:
    points = part.points - complex(x, 400)
    opening = forms.arch(points, 78, 270)
    view = Picture(*part.shape[::-1])
    view.wash((0x58B0F8, 0xB0E0F8, 0xFFE8B0, 0xFFC878), 30, 310)
    sky.cloud(view, 130 + x % 97 - 48 + 290j, (100, 80), (0xF8B0A8, 0xFFE0C8, 0xFFFFF0))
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
    """Polished tiles, inlaid with a dial."""
    picture = Picture(*MIDDLE_SIZE)
    across, away = paving.level(picture, -50, 150, 0.5)
    chequer = fade(np.sin(2.2 * (across + away)) * np.sin(2.2 * (across - away)), -0.05, 0.05)
    picture.wash((0x2C64CC, 0x183C9C, 0x142C84, 0x102070), 0, 512)
    picture.lighten(0x70A8F8, 0.24 * chequer * fade(picture.y, -30, 60))
    inlay = across / 2.7 + 1j * (away - 21.5) / 4.6
    radius, hour = np.abs(inlay), np.abs(np.sin(6 * np.angle(inlay)))
    picture.tint(0x14288C, 0.8 * fade(radius, 1.01, 0.99))
    rings = fade(np.abs(np.abs(radius - 0.87) - 0.13), 0.024, 0.012)
    marks = fade(hour, 0.24, 0.18) * fade(np.abs(radius - 0.87), 0.085, 0.07)
    rose = fade(radius + 0.45 * hour**0.6, 0.66, 0.64)
    picture.lighten(0x3880F0, rose * (0.35 + 0.3 * fade(np.sin(12 * np.angle(inlay)), -0.2, 0.2)))
    picture.paint(
        spread(np.sin(3 * inlay.real + 1) ** 2, (0xC87828, 0xFFD060)), np.maximum(rings, marks)
    )
    for x in _WINDOWS:
        off = picture.x - 384 - (x - 768) * (0.42 + 0.4 * picture.y / 512) - 0.2 * picture.y
        picture.lighten(
            _SUNBEAM, 0.6 * bell(off / (24 + picture.y / 12), 1) * fade(picture.y, 190, -30)
        )
    picture.keep(fade(picture.y, 0, 8))
    return picture.panorama()


def near() -> Image.Image:
    picture = Picture(*NEAR_SIZE)
    brass, steel = _wheel(things.gear(BRASS, 16, 6), 260), _wheel(things.gear(_STEEL), 200)
    mint, pink = _wheel(things.peppermint(sweets.MINT), 170), _wheel(things.gear(sweets.PINK), 190)
    for image, x, y, size in (
        (steel, 650, 300, 170),
        (brass, 790, 340, 200),
        (pink, 905, 290, 120),
        (steel, 250, 330, 210),
        (brass, 80, 380, 300),
        (steel, 1300, 340, 190),
        (mint, 1475, 320, 190),
    ):
        picture.stand(image, complex(x, y), size)
    picture.darken(0x303890, 0.8 * fade(picture.y, 170, 270))
    _bench(picture.area(0, 225, 1536, 384))
    for model, foot in ((_clock(), 500 + 280j), (_glasses(), 1030 + 280j)):
        picture.stand(render(model, Camera((260, 260), 3.4, 0.88, 12), DAYLIGHT), foot, 260)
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


def _works(picture: Picture) -> None:
    steel, brass = (
        _wheel(things.gear(finish, 16, 6), 240, 0).filter(ImageFilter.GaussianBlur(1.2))
        for finish in (_STEEL, BRASS)
    )
    for x, y, size in (
        (290, 150, 250),
        (610, 120, 200),
        (930, 170, 260),
        (1250, 130, 230),
        (600, 510, 200),
        (940, 500, 160),
        (280, 510, 220),
        (1260, 510, 200),
    ):
        picture.stand(steel, complex(x, y), size, (_GLOOM, 0.25))
    for x, y, size in (
        (40, 150, 280),
        (460, 70, 150),
        (760, 60, 150),
        (1100, 80, 130),
        (1490, 160, 300),
    ):
        picture.stand(brass, complex(x, y), size, (0x802868, 0.25))


def _wheel(model: Model, size: int, yaw: float = -18) -> Image.Image:
    turned = placed(model, (0, 0, 0), yaw=yaw)
    return render(turned, Camera((size, size), 2.15, 0.5, 10, 40), DAYLIGHT, shadow=0)


def _bench(part: Picture) -> None:
    """The clockmaker's, of chocolate edged with brass."""
    part.wash((0xC88850, 0x905030, 0x743820), 225, 275)
    front = part.area(0, 275, 1536, 384)
    squares = forms.waffle(front.points - 288j, 96)
    front.paint(
        spread(0.3 - squares - (front.y - 275) / 400, (0x240C20, 0x4C2020, 0x84482C)), front.alpha
    )
    part.area(0, 268, 1536, 288).wash((0xC87818, 0xFFF0A0, 0xF0A828, 0x803810), 268, 288)
    for x in range(48, 1536, 96):
        part.around(x + 278j, 40, 40).ball(x + 278j, 6, sweets.GOLD)

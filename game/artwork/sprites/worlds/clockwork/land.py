"""The tower's windows and works, its polished floor, and the gears in front."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.shapes import bearing, turned
from game.artwork.sprites.trail import forms, sweets
from game.artwork.sprites.worlds import paving
from game.artwork.sprites.worlds.clockwork import things
from game.artwork.sprites.worlds.clockwork.props import DAYLIGHT
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.mesh import Finish
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import FAR_SIZE, MIDDLE_SIZE

_GLOOM = 0x14308C
_SUNBEAM = 0xFFC878
_STEEL = Finish(sweets.Sweet(0x182078, 0x3860D0, 0xA0D8FF, 0.6), mirror=0.6)
_FLOOR = 440


def far() -> Image.Image:
    """The round wall, which looms larger towards each side."""
    picture = Picture(*FAR_SIZE)
    picture.wash((0x0C1858, 0x14308C, 0x1C44AC), 0, _FLOOR)
    out = (picture.x - 768) / 768
    height = (_FLOOR - picture.y) / _nearness(picture.x)
    courses = forms.waffle(620 * np.arcsin(0.9 * out) + 1j * height, 52)
    picture.darken(0x6070B8, 0.55 * fade(courses, 0.1, -0.4))
    for x in (130, 560, 1406):
        _window(picture.area(x - 190, 0, x + 190, _FLOOR), x)
    for x in (345, 1190):
        _pillar(picture.area(x - 40, 0, x + 40, _FLOOR), x)
    cornice = np.abs(height - 345) - 9
    picture.paint(
        spread((height - 336) / 18, (0x984810, 0xF0A828, 0xFFF0A0)), fade(cornice, 0.6, -0.6)
    )
    _works(picture)
    for x in (130, 560):
        slant = picture.x - x - 0.9 * (picture.y - 290)
        picture.lighten(_SUNBEAM, 0.4 * bell(slant, 85) * fade(picture.y, 220, 380))
    picture.area(0, 430, 1536, 512).wash((0xFFD878, 0xA86020, *[0x182880] * 8), 430, 512)
    return picture.panorama()


def _window(part: Picture, x: float) -> None:
    """Set deep in the wall, with the dawn on its reveal."""
    scale = float(_nearness(np.array(x)))
    points = (part.points - complex(x, _FLOOR)) / scale + 36j
    mouth, pane = (
        scale * forms.arch(points, 84, 230),
        scale * forms.arch(points + 12j + (768 - x) / 50, 66, 204),
    )
    part.darken(0x304090, fade(mouth, 40, 8))
    part.fill(spread(-pane / 30 + 1, (0x8860A0, 0xFFC890)), mouth)
    dawn = spread(-points.imag / 215, (0xFFC068, 0xFFE8A8, 0xC0E8F8, 0x68B8F8))
    part.fill(dawn, pane)
    lattice = turned(points, 45)
    bars = np.minimum(np.abs(lattice.real % 46 - 23), np.abs(lattice.imag % 46 - 23)) - 1.6
    part.ink(0xB87038, np.maximum(bars, pane), 0.85)
    part.solid(np.abs(mouth - 6) - 8, sweets.Sweet(0x4848A8, 0xB8C0F8, 0xFFFFFF, 0.5))


def _pillar(part: Picture, x: float) -> None:
    across = (part.x - x) / 19
    twist = forms.stripes(part.y + 14 * np.arcsin(across.clip(-1, 1)), 46)
    tone = 0.3 + 0.35 * twist + 0.25 * bell(across + 0.4, 0.3) - 0.3 * fade(across, 0, 1)
    part.darken(0x405098, fade(np.abs(across - 0.3), 1.3, 0.9) + 0 * part.y)
    part.paint(
        spread(tone, (0x101C68, 0x2C50B8, 0x78A0E8, 0xC8E0FF)), fade(np.abs(across), 1.03, 0.97)
    )


def middle() -> Image.Image:
    """Glazed tiles, with the shape of a window in sunlight on them."""
    picture = Picture(*MIDDLE_SIZE)
    across, away = paving.level(picture, -90, 170, 0.5)
    squares = np.sin(2.2 * (across + away)) * np.sin(2.2 * (across - away))
    chequer = fade(squares, -0.05, 0.05)
    picture.wash((0x1C3CA8, 0x182C90, 0x142478), 0, 512)
    picture.tint(0x6890F0, chequer * (0.3 + 0.4 * fade(picture.y, 260, 20)))
    sun = fade(np.abs(picture.x - 330 - 0.9 * picture.y) / (55 + 0.3 * picture.y), 1.2, 0.7)
    sun = sun * fade(picture.y, 200, 60) * fade(picture.y, 0, 16)
    picture.paint(spread(chequer, (0xD88858, 0xFFE8B8)), 0.85 * sun)
    picture.darken(0x283080, 0.7 * fade(picture.y, 26, 0))
    picture.keep(fade(picture.y, 0, 4))
    return picture.panorama()


def _works(picture: Picture) -> None:
    """A train of gears, each of which meshes with the last."""
    camera = Camera((220, 220), 2.1, 0.5, 0, 40)
    kinds = (
        things.wheel(_STEEL),
        things.biscuit(sweets.SKY),
        things.wheel(things.boiled(sweets.GRAPE)),
    )
    gears = [render(kind, camera, DAYLIGHT, fineness=1.3, shadow=0) for kind in kinds]
    for place, train in (
        (
            760 + 400j,
            (
                (0, 80, 0),
                (2, 50, -20),
                (0, 72, 40),
                (1, 46, 70),
                (0, 100, 100),
                (2, 58, 160),
                (0, 66, 170),
            ),
        ),
        (290 + 30j, ((0, 110, 0), (2, 60, 95), (0, 80, 70), (1, 52, 100), (0, 70, 75))),
        (1260 + 10j, ((2, 80, 0), (0, 120, 90))),
    ):
        last = 0
        for kind, radius, degrees in train:
            place, last = place + bearing(degrees, 0.86 * (last + radius) * bool(last)), radius
            picture.smudge(place + 8 + 10j, 0.8 * radius, 0.8 * radius, 0x081048, 0.7)
            picture.stand(gears[kind], place + 1j * radius, 2 * radius, (_GLOOM, 0.4 * (kind != 1)))


def _nearness(x: Field) -> Field:
    return 1 + 0.5 * ((x - 768) / 768) ** 2

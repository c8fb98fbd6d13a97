"""A friend from each world, the road that they take, and the crown at the end of it."""

import numpy as np
from PIL import Image, ImageFilter

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import blur, fade
from game.artwork.sprites.rewards import costumes, patterns
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.faces import face
from game.artwork.sprites.rewards.stickers import candies, townsfolk
from game.artwork.sprites.rewards.town.forge import teapot
from game.artwork.sprites.trail import trimmings
from game.artwork.sprites.trail.sweets import (
    BISCUIT,
    CREAM,
    GOLD,
    GRAPE,
    HONEY,
    MINT,
    ORANGE,
    PINK,
    RED,
    ROSE,
    SKY,
    SUGAR,
)
from game.artwork.sprites.worlds import sky
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Light
from game.artwork.sprites.worlds.models.mesh import Finish, Part, skin
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, bend, block, plaque, ring, tube
from game.artwork.sprites.worlds.picture import Picture

_LIGHT = Light((-0.5, 0.7, 0.6), (0.7, 0.4, -0.5), 0xFFFCF0, 0xD0C0F4, 0x806060, 0xFFFFFF)
_GILT = Finish(GOLD, mirror=0.8)
_SPAN = 288
_CROWN_EDGE = "#8A3A08"


def _starlet(bench: Bench) -> None:
    costumes.legs(bench, 0.42j, HONEY, SKY)
    trimmings.star(bench, -0.06j, 0.9)
    face(bench, -0.02j, 0.4, "laugh")


def _puffer(bench: Bench) -> None:
    for degrees in (-115, 115):
        bench.egg(shapes.bearing(degrees, 0.76) + 0.1j, 0.17, 0.24, PINK, degrees)
    bench.cut([0.1j + corner for corner in shapes.corners(14, 0.76, 0.6)], SKY, 0.04)
    bench.ball(0.1j, 0.66, SKY)
    face(bench, 0.08j, 0.44)
    for place, radius in ((0.62 - 0.66j, 0.13), (0.8 - 0.4j, 0.08)):
        bench.ball(place, radius, SUGAR)


def _cocoa_pot(bench: Bench) -> None:
    part = bench.at(0.02 - 0.06j, 1.06)
    teapot(part, ORANGE)
    face(part, 0.36j, 0.38, "laugh")


def _bee(bench: Bench) -> None:
    townsfolk.busy_bee(bench.at(0.05j, 0.92))


# In the order of their worlds.
FRIENDS = (
    _starlet,
    _puffer,
    candies.sir_swirl,
    _cocoa_pot,
    _bee,
    candies.sweetheart,
)


def crown() -> Image.Image:
    """Outlined as Sprig is, so that it stands out from the palace."""
    turn = np.linspace(-np.pi, np.pi, 73)
    height = np.linspace(0, 1, 7)[:, None] * (1.1 - 0.5 * np.abs(np.sin(3 * turn)) ** 0.9)
    radius = 0.72 + 0.26 * height**1.5
    band = skin(np.stack([radius * np.sin(turn), height, radius * np.cos(turn)], axis=-1))
    tips = [(np.sin(one), 1.12, np.cos(one)) for one in np.radians((-60, 0, 60))]
    model = [
        Part(band.toned(0.22), _GILT),
        Part(ball(1, 20).sized((0.7, 0.52, 0.7)).at(0, 0.42), RED),
        Part(ring(0.74, 0.13, 36).toned(0.1), _GILT),
        Part(ball(0.15).copies(tips), SUGAR),
    ]
    for yaw, sweet, size in ((-54, SKY, 0.13), (0, RED, 0.19), (54, SKY, 0.13)):
        jewel = ball(size).sized((1, 1.25, 0.6)).at(0, 0.46, 0.82).turned(yaw)
        model.append(Part(jewel, sweet))
    gold = render(model, Camera((200, 168), 2.4, 0.8, 5), _LIGHT, shadow=0)
    edge = gold.getchannel("A").filter(ImageFilter.GaussianBlur(2.6))
    outlined = Image.new("RGBA", gold.size, _CROWN_EDGE)
    outlined.putalpha(edge.point(lambda level: min(255, max(0, 8 * (level - 16)))))
    outlined.alpha_composite(gold)
    return outlined


def bridge() -> Image.Image:
    """One span of a wafer bridge, cut from the middle of three so that it joins itself."""
    model = []
    for x in (-1, 0, 1):
        rope = bend((x - 0.5, 0.4, -0.3), (x, 0.16, -0.3), (x + 0.5, 0.4, -0.3), 11)
        post = tube([(x - 0.5, y, -0.3) for y in (0, 0.2, 0.42)], 0.032, 10)
        pearls = [(x + step / 10, -0.01, 0.33) for step in range(10)]
        model += [
            Part(post, Finish(SUGAR, (RED, patterns.slanted(0.11)))),
            Part(ball(0.06).at(x - 0.5, 0.45, -0.3), _GILT),
            Part(tube(rope, 0.008, 4), CREAM),
            Part(ball(0.056, 10).copies(pearls), SUGAR),
            Part(
                block((0.99, 0.17, 0.64)).at(x, -0.2), Finish(BISCUIT, None, patterns.waffle(0.1))
            ),
        ]
        for place, sweet in zip(rope[2::2], (SKY, GOLD, GRAPE, MINT), strict=False):
            flag = plaque([-0.07, -0.15j, 0.07], 0.01, 0.004)
            model.append(Part(flag.at(*place.tolist()), sweet))
        for step in range(4):
            plank = block((0.25, 0.05, 0.66), 0.02).at(x - 0.375 + step / 4, -0.05)
            model.append(Part(plank, (ROSE, PINK)[step % 2]))
    camera = Camera((3 * _SPAN // 2, _SPAN), 1.5, 0.66, 22, 900)
    return render(model, camera, _LIGHT, shadow=0).crop((_SPAN // 4, 0, 5 * _SPAN // 4, _SPAN))


def cloud() -> Image.Image:
    """A bank of these hides the seam between two worlds."""
    picture = Picture(200, 200)
    puffs = [
        (100 + 100j + 52 * np.exp(1j * turn), 34 + 6 * np.sin(5 * turn)) for turn in range(-3, 4)
    ]
    depth, edge = sky.billows(picture, [(100 + 104j, 56), *puffs])
    down, across = np.gradient(blur(depth, 3, extend=True))
    facing = (0.6 * across + 0.8 * down) / np.sqrt(1 + across**2 + down**2)
    picture.paint(
        spread(0.6 + 0.45 * facing, (0xD8A8EC, 0xFFD8F0, 0xFFFFFF)), fade(edge, 1.2, -1.2)
    )
    return picture.prop()

"""The two sides of the lane, the moon, and the night's light."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import bell, fade, noise, vectors
from game.artwork.sprites.rewards.materials import NIGHT, TEAL
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.trail.sweets import Sweet
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Lamp, Light
from game.artwork.sprites.worlds.models.mesh import Model, Place, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.picture import Picture, Sketch
from game.artwork.sprites.worlds.starlight import shops

MOONLIGHT = Light(
    (0.35, 0.75, 0.55), (-0.7, 0.5, -0.4), 0xB4A8F4, 0x5040A8, 0xB868E0, 0x5030A8, 0.13
)
SPRUCE = Sweet(0x1C2478, 0x3C78C8, 0x9CF0F0, 0.4)


def east_side() -> Image.Image:
    model = [
        *placed(shops.observatory(), (-0.15, 0, -2.2), 1.12),
        *placed(shops.sweet_shop(sweets.CREAM, sweets.GRAPE, TEAL), (-1.6, 0, -2.3), 0.8, -24),
        *placed(shops.cupcake_shop(), (-0.55, 0, -0.3), 0.82, -14),
        *placed(shops.sweet_shop(), (0.85, 0, 0.5), 1, -26),
        *placed(parts.fir(SPRUCE), (-2.35, 0, -1.9), 1.15),
        *_gumdrops((1.55, 0, 0.95), (0.12, 0, 0.5), (-2, 0, -1.2)),
        *shops.garland((-1.3, 1.25, 0.1), (0.3, 1.35, 0.35)),
    ]
    return _street(
        model, ((-1.3, 0, 0.1), 1.25, 180), [(0.4, 0.4, 1.1), (-0.5, 0.4, 0.2), (-1.8, 0.4, -1.7)]
    )


def west_side() -> Image.Image:
    model = [
        *placed(shops.sweet_shop(sweets.ROSE, NIGHT, sweets.GRAPE), (-0.85, 0, 0.4), 1.05, 28),
        *placed(shops.nightcap_cottage(), (0.62, 0, -0.4), 0.95, 14),
        *placed(shops.sweet_shop(sweets.LEMON, TEAL, sweets.PINK), (1.55, 0, -2.6), 0.85, 22),
        *placed(parts.fir(SPRUCE), (0, 0, -1.8), 2.3),
        *placed(parts.lollipop(sweets.PINK), (2.3, 0, -2), 0.33),
        *_gumdrops((-0.05, 0, 0.45), (2, 0, -1.4), (-1.55, 0, 0.9)),
        *shops.garland((-0.2, 1.35, 0.3), (1.35, 1.25, 0.1)),
    ]
    return _street(
        model, ((1.35, 0, 0.1), 1.25, 0), [(-0.75, 0.4, 1.1), (0.6, 0.4, 0.1), (1.6, 0.4, -2)]
    )


def _gumdrops(*places: Place) -> Model:
    model: Model = []
    for (x, y, z), sweet in zip(places, (sweets.MINT, sweets.PINK, sweets.GRAPE), strict=True):
        model += placed(parts.gumdrop(sweet), (x, y, z), 0.28)
        model += placed(parts.gumdrop(sweets.LILAC), (x + 0.2, y, z + 0.12), 0.17)
    return model


def _street(model: Model, post: tuple[Place, float, float], glows: list[Place]) -> Image.Image:
    """Buildings with a lamp post, over the light that they spill on the ground."""
    camera, ((x, _, z), size, yaw) = Camera((500, 420), 4.6, 0.84, 9, 10), post
    lantern = x + size * shops.LANTERN[0] * (-1 if yaw else 1), size * shops.LANTERN[1], z + 0.2
    lamps = [Lamp(place, 1.7, 0xFFA040, 1.15) for place in (*glows, lantern)]
    picture = Picture(*camera.size)
    for x, y, _ in camera.project(np.array([lamp.place for lamp in lamps]) * (1, 0, 1)).T.tolist():
        picture.smudge(complex(x, y), min(70, 0.45 * min(x, 500 - x)), 14, 0xFFB060, 0.85)
    ground = picture.prop()
    ground.alpha_composite(
        render([*model, *placed(shops.lamp_post(), *post)], camera, MOONLIGHT, lamps, fineness=1.4)
    )
    return ground


def moon() -> Image.Image:
    sketch = Sketch(200)
    points = sketch.points
    sketch.tint(0xD8A8FF, 0.55 * bell(np.abs(points), 0.62) * fade(np.abs(points), 1, 0.7))
    sketch.tint(0xFFF0C0, 0.6 * bell(np.abs(points - 0.2 - 0.1j), 0.36))
    crescent = shapes.without(
        shapes.circle(points, 0.52), shapes.circle(points + 0.24 + 0.14j, 0.45), 0.04
    )
    craters = -0.13 * fade(noise(vectors(points.real, points.imag), 22), 0.7, 1)
    sketch.solid(crescent, Sweet(0xFFB050, 0xFFE890, 0xFFFFF0, 0.5), relief=0.15 + craters)
    return sketch.sprite()


def glint() -> Image.Image:
    sketch = Sketch(48)
    sketch.sparkle(0, 0.85, 0xFFF4C8)
    return sketch.sprite()


def lamp() -> Image.Image:
    """With its halo, and its pool of light."""
    camera, picture = Camera((200, 270), 1, 0.88, 9), Picture(200, 270)
    post = render(
        placed(shops.lamp_post(), (-0.2, 0, 0)),
        camera,
        MOONLIGHT,
        [Lamp((0.02, 0.7, 0.2), 1.1, strength=1.3)],
        shadow=0,
    )
    picture.smudge(100 + 240j, 46, 12, 0xFFB860, 0.7)
    picture.smudge(104 + 86j, 44, 40, 0xFF9858, 0.75)
    picture.stand(post, 100 + 270j, 270)
    picture.smudge(104 + 86j, 19, 19, 0xFFF8C8, 0.85)
    return picture.prop()


def grove() -> Image.Image:
    model = [
        *placed(parts.fir(SPRUCE), (-0.1, 0, -0.5), 1.8),
        *placed(parts.fir(SPRUCE), (-0.75, 0, -0.1), 1.15),
        *placed(parts.lollipop(sweets.GRAPE, 2.8), (0.55, 0, -0.1), 0.3, roll=-8),
        *_gumdrops((0.1, 0, 0.4), (-0.5, 0, 0.5), (0.7, 0, 0.3)),
    ]
    return render(model, Camera((200, 170), 2.5, 0.86, 9), MOONLIGHT._replace(sunlit=0x9088E0))

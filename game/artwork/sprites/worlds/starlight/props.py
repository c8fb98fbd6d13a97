"""The two sides of the lane, the moon, and the night's light."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import bell, fade, noise, vectors
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.trail.sweets import Sweet
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Lamp, Light
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, Place, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.picture import Picture, Sketch
from game.artwork.sprites.worlds.starlight import shops

MOONLIGHT = Light(
    (0.35, 0.75, 0.55), (-0.8, 0.02, -0.4), 0xD0C0FF, 0x6850C0, 0xB868E0, 0x5030A8, 0.13
)
SPEARMINT = Sweet(0x184898, 0x38B8C0, 0xC0FFE8, 0.6)
SNOW = Sweet(0x1C3090, 0x5C60D4, 0xC0B8FF, 0.1)


def east_side() -> Image.Image:
    model = [
        *placed(shops.observatory(), (0, 0, -1.6), 1.06),
        *placed(shops.cupcake_shop(), (-1.1, 0, -0.1), 0.9, -10),
        *placed(shops.sweet_shop(), (1, 0, 0.5), 0.95, -26),
        *placed(parts.swirl(SPEARMINT), (-2, 0, -1.2), 1),
        *_gumdrops((1.6, 0, 0.95), (0.05, 0, 0.4), (-1.85, 0, 0.1)),
    ]
    return _snowed_in(model, [(0.55, 0.4, 1.2), (-1.1, 0.4, 0.55), (-0.1, 1.4, -1.7)])


def west_side() -> Image.Image:
    wafer = Finish(sweets.ROSE, relief=patterns.waffle(0.17, 45))
    model = [
        *placed(shops.sweet_shop(wafer, sweets.CHOCOLATE, sweets.GRAPE), (-0.85, 0, 0.4), 1.02, 28),
        *placed(shops.macaron_shop(), (1, 0, 0), 1, 10),
        *placed(parts.swirl(SPEARMINT), (0.1, 0, -1.8), 2),
        *_gumdrops((0, 0, 0.45), (1.65, 0, 0.1), (-1.55, 0, 0.9)),
        *shops.garland((-0.2, 1.45, 0.3), (0.75, 1.55, -0.2), 6),
    ]
    return _snowed_in(model, [(-0.75, 0.4, 1.2), (1.1, 0.4, 0.7)])


def _gumdrops(*places: Place) -> Model:
    model: Model = []
    for (x, y, z), sweet in zip(places, (sweets.MINT, sweets.PINK, sweets.GRAPE), strict=True):
        model += placed(parts.gumdrop(sweet), (x, y, z), 0.28)
        model += placed(parts.gumdrop(sweets.LILAC), (x + 0.2, y, z + 0.12), 0.17)
    return model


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
        *placed(parts.swirl(SPEARMINT), (-0.1, 0, -0.5), 1.8),
        *placed(parts.swirl(SPEARMINT), (-0.75, 0, -0.1), 1.15),
        *placed(parts.lollipop(sweets.GRAPE, 2.8), (0.55, 0, -0.1), 0.3, roll=-8),
        *_gumdrops((0.1, 0, 0.4), (-0.5, 0, 0.5), (0.7, 0, 0.3)),
    ]
    return render(model, Camera((200, 170), 2.5, 0.86, 9), MOONLIGHT._replace(sunlit=0xB0A8F0))


def _snowed_in(model: Model, glows: list[Place]) -> Image.Image:
    """Over the amber that their windows throw on the snow."""
    camera, picture = Camera((500, 420), 4.6, 0.84, 9, 10), Picture(500, 420)
    for x in (135, 250, 365):
        picture.smudge(x + 356j, 60, 15, 0x1C1878, 1)
    for x, y, _ in camera.project(np.array(glows[:2]) * (1, 0, 1)).T.tolist():
        picture.smudge(complex(x, y), 52, 13, 0xFFB860, 0.9)
    lamps = [Lamp(place, 1.6, 0xFF9020, 1.05) for place in glows]
    picture.stand(render(model, camera, MOONLIGHT, lamps, shadow=0.85), 250 + 420j, 420)
    return picture.prop()


def wishes() -> Image.Image:
    """Sugar stars on threads."""
    picture, camera = Picture(200, 200), Camera((72, 72), 2.2, 0.52, 0, 40)
    for place, size, roll in ((40 + 118j, 46, 14), (104 + 150j, 62, -10), (160 + 100j, 38, 24)):
        thread = bell(picture.x - place.real, 1) * fade(picture.y, 0, 70) * (picture.y < place.imag)
        picture.tint(0xE8D0FF, 0.8 * thread)
        picture.smudge(place, 0.42 * size, 0.42 * size, 0xFFB878, 0.7)
        star = render(
            [Part(parts.star(1).turned(roll, 0, roll), shops.STARLIGHT)],
            camera,
            MOONLIGHT._replace(sunlit=0xFFFFFF, shaded=0xFFE0C0),
            shadow=0,
        )
        picture.stand(star, place + 0.5j * size, size)
    return picture.prop()

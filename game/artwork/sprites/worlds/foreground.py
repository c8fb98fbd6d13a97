"""The near panorama as one model, so that its ground takes the shadows and light of its props."""

from collections.abc import Callable, Sequence

import numpy as np

from game.artwork.sprites.fields import Field, fade
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Lamp, Light
from game.artwork.sprites.worlds.models.mesh import Mesh, Model, skin
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import NEAR_SIZE

# An upright phone sees 3.6 units to each side, and its buttons cover the ground from z = 0 to 4.
CAMERA = Camera(NEAR_SIZE, 15, 0.49, 17, 16)


def terrain(height: Callable[[Field, Field], Field], back: float) -> Mesh:
    """From the bottom of the picture to z = `back`, with a height for each x and z."""
    x, z = np.meshgrid(np.linspace(-10.5, 10.5, 150), np.linspace(5.2, back, 44))
    return skin(np.stack([x, height(x, z), z], axis=-1))


def stand_in(picture: Picture, model: Model, light: Light, lamps: Sequence[Lamp] = ()) -> None:
    image = render(model, CAMERA, light, lamps, fineness=1.25, shadow=0)
    picture.stand(image, complex(NEAR_SIZE[0] / 2, NEAR_SIZE[1]), NEAR_SIZE[1])


def place_of(x: float, y: float, z: float) -> complex:
    return complex(*CAMERA.project(np.array([(x, y, z)], np.float32))[:2, 0])


def shadow(picture: Picture, place: tuple[float, float], radius: float, colour: int) -> None:
    """On painted ground, round an x and a z."""
    part, oval = picture.spot(place_of(place[0], 0, place[1]), 105 * radius, 30 * radius)
    part.darken(colour, fade(oval, 0.1, 0.6))

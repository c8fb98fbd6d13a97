"""Clear glass and wet syrup, which the models' light cannot give."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import Field, blur, fade
from game.artwork.sprites.trail.sweets import Sweet
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Light
from game.artwork.sprites.worlds.models.mesh import Finish, Mesh, Part
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.picture import Picture

_GLASS = Finish(Sweet(0x70C8E8, 0xB8F0FF, 0xFFFFFF, 1.3), glow=0.2, mirror=0.7)


def glass(mesh: Mesh, camera: Camera, light: Light, edge: int = 0xC8F4FF) -> Image.Image:
    """To lay over what it holds. It shows only at its edges and in its highlights."""
    image = render([Part(mesh, _GLASS)], camera, light, fineness=1.5, shadow=0)
    red, *_, alpha = np.array(image.split(), np.float32) / 255
    rim, picture = fade(blur(alpha, 4.2), 0.97, 0.6), Picture(*camera.size)
    picture.tint(0xFFFFFF, 0.1 * alpha)
    picture.tint(edge, 0.9 * alpha * rim)
    picture.tint(0xFFFFFF, 0.9 * alpha * fade(red, 0.84, 0.97))
    return picture.prop()


def pour(
    picture: Picture, shape: Field, bevel: float, colours: Sequence[int], relief: Field | float = 0
) -> None:
    """Syrup over a shape, deep in its core and glowing where it thins. `colours` start darkest."""
    shadow = np.pad(fade(shape, 0.6 * bevel, -2), ((4, 0), (3, 0)))[:-4, :-3]
    picture.darken(0x603058, 0.8 * shadow)
    swell = np.sqrt(1 - np.clip(1 + shape / bevel, 0, 1) ** 2) * bevel
    down, across = np.gradient(blur(swell + 0.9 * bevel * relief, 0.16 * bevel))
    lit = np.asarray(0.8 * across + 0.55 * down)
    thin = fade(lit, -0.2, -0.9) * fade(shape, 0, -0.2 * bevel)
    core = 0.13 * fade(shape, -0.6 * bevel, -3 * bevel)
    tone = (
        0.54 - core + 0.24 * relief + 0.14 * np.tanh(lit) + 0.5 * thin - 0.25 * fade(shape, -2.5, 0)
    )
    picture.fill(spread(tone, colours), shape)
    picture.lighten(0xFFFFF8, fade(np.abs(lit - 0.6), 0.24, 0.12) * fade(shape, -1, -3))

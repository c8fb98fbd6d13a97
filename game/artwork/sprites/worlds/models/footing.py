"""The shadows and lamplight that a prop leaves on whatever ground it is stood on."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import rgb
from game.artwork.sprites.fields import Field, bell, blur, fade
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Lamp, Light
from game.artwork.sprites.worlds.models.mesh import Mesh, floats
from game.artwork.sprites.worlds.models.raster import NOTHING, Raster

_COARSE = 4
_TOUCHING = 0.14  # What is lower than this has a tight shadow of its own.


def ground_marks(
    mesh: Mesh, camera: Camera, light: Light, lamps: Sequence[Lamp], darkness: float
) -> Image.Image:
    small = camera.finer(1 / _COARSE)
    shade = _shadow(mesh, small, light) * darkness if darkness else np.zeros(small.size[::-1])
    picture = _tinted(rgb(light.shaded) ** 2 * 0.26, shade)
    for lamp in lamps:
        if lamp.spill:
            picture.alpha_composite(_tinted(rgb(lamp.colour), _pool(lamp, small)))
    return picture.resize(camera.size, Image.Resampling.BICUBIC)


def inside(size: tuple[int, int], margin: float = 4) -> Field:
    """1, falling to 0 at a picture's edges."""
    x, y = (fade(np.arange(length, dtype=np.float32), 0, margin) for length in size)
    return np.outer(y * y[::-1], x * x[::-1])


def _shadow(mesh: Mesh, camera: Camera, light: Light) -> Field:
    height, sun = mesh.points[:, 1:2].clip(0), floats(light.sun)
    # Shortened, so that it stays inside the picture.
    cast = camera.project(mesh.points - height * (sun / sun[1] * floats((0.25, 1, 0.35))))
    low = mesh.faces[height[mesh.faces, 0].min(axis=1) < _TOUCHING]
    under = camera.project(mesh.points * floats((1, 0, 1)) + floats((0, -0.02, 0)))
    soft, tight = (
        floats(Raster(corners, faces, camera.size).nearness > NOTHING)
        for corners, faces in ((cast, mesh.faces), (under, np.vstack([low, low[:, ::-1]])))
    )
    shadow = (1.2 * blur(soft, 2)).clip(0, 0.85) + (1.6 * blur(tight, 1.3)).clip(0, 0.8)
    return np.asarray(shadow.clip(0, 1.3) * inside(camera.size, 7))


def _pool(lamp: Lamp, camera: Camera) -> Field:
    (x, y, _), (width, height) = (
        camera.project(floats([lamp.place]) * floats((1, 0, 1))),
        camera.size,
    )
    reach = 0.45 * lamp.reach * camera.scale
    oval = bell(np.arange(width) - x, reach) * bell(np.arange(height)[:, None] - y, 0.26 * reach)
    return np.asarray(lamp.spill * oval * inside(camera.size, 7))


def _tinted(colour: Field, alpha: Field) -> Image.Image:
    levels = np.dstack([np.broadcast_to(colour, (*alpha.shape, 3)), alpha.clip(0, 1)])
    return Image.fromarray((levels * 255).astype(np.uint8))

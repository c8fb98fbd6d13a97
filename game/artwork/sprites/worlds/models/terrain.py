"""Modelled ground, and the cameras that see it as a world's near and middle panoramas."""

from collections.abc import Callable
from functools import cache

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import Field, fade
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Light
from game.artwork.sprites.worlds.models.mesh import Mesh, faceted, skin
from game.artwork.sprites.worlds.models.solids import lathe

# An upright screen sees from -2 to 2 across it, and its buttons cover what is nearer than 0.
STAGE = Camera((1536, 384), 8, 0.48, 22, 14)
# It sees from 0 back to -66, where it is five times as wide.
FIELD = Camera((840, 560), 8, 1, 24, 15)

Plan = Callable[[Field, Field], Field]  # A value at each x and z.


def back_edge(x: Field) -> Field:
    """The stage is shallow in its wings, where a wide screen has its landmarks."""
    return 0.9 - 2.7 * fade(np.abs(x), 3.2, 1.8)


def stage_floor(height: Plan, tone: Plan) -> Mesh:
    x, share = np.linspace(-4.5, 4.5, 120)[None], np.linspace(0, 1, 44)[:, None]
    z = 2.6 + (back_edge(x) - 0.3 - 2.6) * share
    y = height(x, z) - 0.2 * fade(share, 0.85, 1.1)
    return skin(np.stack(np.broadcast_arrays(x, y, z), axis=-1)).toned(tone(x, z).ravel())


def ribbon(middle: Callable[[Field], Field], width: float, zs: Field) -> Mesh:
    """A level strip that winds away from the viewer."""
    z = zs[:, None]
    x = middle(z) + np.linspace(-width / 2, width / 2, 25)
    return skin(np.stack(np.broadcast_arrays(x, 0, z), axis=-1))


@cache
def tile(bevel: float = 0.14, height: float = 0.2) -> Mesh:
    """One unit square, with its top at ground level and few enough faces to pave a field."""
    corner, top = 0.5**0.5, (0.5 - bevel) * 2**0.5
    profile = [corner - 3j * height, corner - 1j * height, top, 0]
    return faceted(lathe(profile, 4).turned(45))


def on_the_level(light: Light) -> Light:
    """Level ground is seen edge on, so a rim light from above would flood it."""
    return light._replace(back=(light.back[0], -0.05, light.back[2]))


def fading_in(picture: Image.Image, rows: int = 26) -> Image.Image:
    """For a middle panorama, which lies over the foot of the far one."""
    share = fade(np.arange(picture.height, dtype=np.float32), 0, rows)[:, None]
    picture.putalpha(Image.fromarray((share * 255).astype(np.uint8)).resize(picture.size))
    return picture

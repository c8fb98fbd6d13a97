"""Paints a model: its colours, the shadows that it casts, and the halo of whatever glows."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import rgb
from game.artwork.sprites.fields import Field, blur, fade
from game.artwork.sprites.trail.sweets import Sweet
from game.artwork.sprites.worlds.models import light as lighting
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.footing import ground_marks, inside
from game.artwork.sprites.worlds.models.light import Lamp, Light, Surface
from game.artwork.sprites.worlds.models.mesh import Finish, Model, floats, joined, units
from game.artwork.sprites.worlds.models.raster import NOTHING, Indices, Raster

_TONES = np.linspace(-0.3, 1.2, 256, dtype=np.float32)
_SHADOW_MAP = 0.55  # Its detail, as a share of the picture's.
# Alpha is stored losslessly, so each of its levels costs bytes. Faint ones are needed most.
_ALPHA_STEPS = [
    round(level / 10) * 10 if level < 140 else round(level / 85) * 85 for level in range(256)
]
_WIDEST_SHADOW_MAP = 1400
_COARSE = 6  # Soft things are worked out this many times smaller.


def render(
    model: Model,
    camera: Camera,
    light: Light,
    lamps: Sequence[Lamp] = (),
    *,
    fineness: float = 2,
    shadow: float = 0.6,
) -> Image.Image:
    """`fineness` smooths edges. `shadow` is the darkness of the one on the ground beneath."""
    shot = _Shot(model, camera.finer(fineness))
    sunny = shot.softened(_sunny(shot, light, camera.scale * _SHADOW_MAP), fineness * 1.1)
    surface = Surface(shot.places, shot.normals, sunny, _hemmed(shot))
    colour, shine, glow = _colours(shot, surface, light)
    result = lighting.lit(colour, shine, surface, light, lamps, camera.axes[2])
    result += (colour - result) * glow
    if light.haziness:
        haze = 1 - np.exp(np.minimum(shot.places[2], 0) * light.haziness)
        result += (rgb(light.haze)[:, None] - result) * haze * (1 - 0.6 * glow)
    picture = ground_marks(shot.mesh, camera, light, lamps, shadow)
    picture.alpha_composite(shot.image(result, 1).resize(camera.size, Image.Resampling.HAMMING))
    if glow.any():
        picture.alpha_composite(
            _halo(shot, colour, glow).resize(camera.size, Image.Resampling.BICUBIC)
        )
    return _with_few_alphas(picture)


class _Shot:
    """What the camera sees, as a column for each covered pixel."""

    def __init__(self, model: Model, camera: Camera) -> None:
        self.camera, self.mesh = camera, joined(*(part.mesh for part in model))
        self.raster = Raster(camera.project(self.mesh.points), self.mesh.faces, camera.size)
        finishes = [f if isinstance(f, Finish) else Finish(f) for _, f in model]
        self.finishes = list(dict.fromkeys(finishes))
        counts = [len(part.mesh.points) for part in model]
        self.pixels, self._face = self.raster.seen()
        numbers = np.repeat([self.finishes.index(finish) for finish in finishes], counts)
        self.finish = numbers[self.raster.faces[0]][self._face]
        self._y, self._x = map(floats, np.divmod(self.pixels, camera.size[0]))
        self.places = camera.unproject(self._x, self._y, self.raster.nearness.take(self.pixels))
        normals = np.stack([self.blended(axis) for axis in self.mesh.normals.T])
        self.normals = normals / np.sqrt((normals * normals).sum(axis=0) + 1e-9)

    def blended(self, values: Field, among: Indices | slice = slice(None)) -> Field:
        return self.raster.blended(values, self._face[among], self._x[among], self._y[among])

    def plane(self, values: Field | float, elsewhere: float = 0) -> Field:
        plane = np.full(self.raster.nearness.size, elsewhere, np.float32)
        plane[self.pixels] = values
        return plane.reshape(self.raster.nearness.shape)

    def softened(self, values: Field, pixels: float) -> Field:
        return blur(self.plane(values, 1), pixels).take(self.pixels)

    def image(self, colour: Field, alpha: Field | float) -> Image.Image:
        levels = np.zeros(self.raster.nearness.size, "<u4")
        red, green, blue = (colour.clip(0, 1) * 255).astype(np.uint32)
        levels[self.pixels] = red | green << 8 | blue << 16 | np.uint32(alpha * 255) << 24
        return Image.frombytes("RGBA", self.camera.size, levels.tobytes())


def _sunny(shot: _Shot, light: Light, detail: float) -> Field:
    """Whether each place is the first thing that the sun meets."""
    sun = units(floats(light.sun))
    right = units(np.cross(floats((0, 1, 0)), sun))
    detail = min(detail, _WIDEST_SHADOW_MAP / float(np.ptp(shot.places, axis=1).max()))
    axes = np.stack([right * detail, np.cross(right, sun) * detail, sun])
    places = axes @ (shot.places + shot.normals * (1.5 / detail))
    corner = floats([places[0].min(), places[1].min(), 0])[:, None]
    x, y, nearness = places - corner
    size = int(x.max()) + 2, int(y.max()) + 2
    first = Raster(axes @ shot.mesh.points.T - corner, shot.mesh.faces, size).nearness
    ahead = first.take((y + 0.5).astype(np.intp) * size[0] + (x + 0.5).astype(np.intp)) - nearness
    return fade(ahead * detail, 4, 1)


def _hemmed(shot: _Shot) -> Field:
    """Creases and hollows are further off than what is round them."""
    nearness = Image.fromarray(np.where(shot.raster.nearness > NOTHING, shot.raster.nearness, 0))
    total, cover = (
        np.asarray(image.reduce(_COARSE)) for image in (nearness, Image.fromarray(shot.plane(1)))
    )
    around = Image.fromarray(blur(total, 1.6) / (blur(cover, 1.6) + 1e-5))
    smooth = np.asarray(around.resize(shot.camera.size, Image.Resampling.BILINEAR))
    behind = (smooth.take(shot.pixels) - np.asarray(nearness).take(shot.pixels)).clip(0)
    return np.asarray(behind / (behind + 22 / shot.camera.scale))


def _colours(shot: _Shot, surface: Surface, light: Light) -> tuple[Field, Field, Field]:
    """Each pixel's own colour, shine and glow."""
    finishes, normals = shot.finishes, surface.normals
    table = floats([(f.sweet.shine, f.glow, f.mirror) for f in finishes]).T
    shine, glow, mirror = table.take(shot.finish, axis=1)
    tone = (
        0.36 + 0.38 * lighting.sunshine(surface, light) + 0.1 * normals[1] - 0.42 * surface.hemmed
    )
    tone += (0.62 - tone) * glow + mirror * lighting.mirrored_sky(normals)
    tone += shot.blended(shot.mesh.tones)
    coats = []
    for number, finish in enumerate(finishes):
        if finish.coat or finish.relief:
            own = np.flatnonzero(shot.finish == number)
            x, y = (
                shot.blended(axis, own) for axis in (shot.mesh.along.real, shot.mesh.along.imag)
            )
            if finish.relief:
                tone[own] += finish.relief(x + 1j * y)
            if finish.coat:
                coats.append((own, finish.coat[0], floats(finish.coat[1](x + 1j * y))))
    step = ((tone - _TONES[0]) / (_TONES[1] - _TONES[0])).clip(0, len(_TONES) - 1).astype(np.intp)
    shades = np.hstack([_shades(finish.sweet) for finish in finishes])
    colour = shades.take(shot.finish * len(_TONES) + step, axis=1)
    for own, sweet, share in coats:
        for plane, coat in zip(colour, _shades(sweet), strict=True):
            plane[own] += (coat.take(step[own]) - plane[own]) * share
    return colour, shine, glow


@cache
def _shades(sweet: Sweet) -> Field:
    return sweet.shades(_TONES).T


def _halo(shot: _Shot, colour: Field, glow: Field) -> Image.Image:
    small = shot.image(colour**2 * glow**2, 1).convert("RGB").reduce(_COARSE)
    planes = np.moveaxis(np.asarray(small, np.float32) / 255, -1, 0)
    light = np.stack([0.7 * blur(plane, 2) + 1.5 * blur(plane, 7) for plane in planes])
    alpha = light.max(axis=0) + 1e-4
    thickness = 0.7 * np.tanh(1.3 * alpha) * (1 - 0.85 * planes[0]) * inside(small.size)
    return Image.fromarray(
        (np.dstack([*(light / alpha) ** 1.15, thickness]) * 255).astype(np.uint8)
    )


def _with_few_alphas(picture: Image.Image) -> Image.Image:
    picture.putalpha(picture.getchannel("A").point(_ALPHA_STEPS))
    return picture

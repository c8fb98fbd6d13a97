"""The game's emblem: a ray-traced brilliant."""

import numpy as np
from PIL import Image

from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, ramp, rgb
from game.artwork.sprites.fields import Field, Points, bell, fade, unit
from game.artwork.sprites.lighting import KEY_LIGHT, VIEW
from game.artwork.sprites.lights import twinkle
from game.artwork.sprites.optics import Stone, Tier, reflect, refract
from game.ui import palette

_INDEX = 2.0
_BRILLIANT = (
    Tier(1, 0, 0, 0.39),
    Tier(8, 25, 0.55, 0.39, start=22.5),
    Tier(8, 41, 1, 0.04),
    Tier(16, 49, 0.985, 0.03, start=11.25),
    Tier(16, 90, 0.98, 0, start=11.25),
    Tier(16, 130.5, 0.98, -0.02, start=11.25),
    Tier(8, 133, 1, -0.03),
)
_GLASS = {
    0.0: rgb(0x2A0873),
    0.25: rgb(0x6A17D1),
    0.48: rgb(0xC433EE),
    0.68: rgb(0xFF62C4),
    0.88: rgb(0xFFB8EA),
    1.1: WHITE,
}
_LAMP = unit(np.array([-0.6, -0.7, 0.25], np.float32))
_FIRES = (((0.8, 0.1, -0.5), 0x2CF5E0), ((-0.7, -0.5, -0.3), palette.GOLD))
_TWINKLES = ((-0.6 - 0.5j, 0.3), (0.72 - 0.1j, 0.18), (0.74 - 0.82j, 0.12), (-0.66 + 0.6j, 0.1))


def emblem(size: int = 512) -> Image.Image:
    canvas = Canvas(size, reach=1.2)
    stone = Stone.cut(_BRILLIANT).rotated(2, 12).rotated(0, 72).rotated(2, -9)
    inside, surface, normals = _front(stone, canvas.points + 0.22j)
    colour = np.zeros((*inside.shape, 3), np.float32)
    colour[inside > 0] = _glass(stone, surface, normals)
    halo = canvas.blur(inside, 0.12) * fade(np.abs(canvas.points), 1.2, 0.95)
    canvas.paint(ramp(halo, {0.0: _GLASS[0.25], 0.5: _GLASS[0.48]}), 1.1 * halo)
    canvas.paint(colour, inside)
    canvas.paint(rgb(0xFFE4F8), 0.7 * _edges(canvas, inside, normals))
    bloom = canvas.blur(fade(colour[..., 1], 0.55, 1), 0.035)
    canvas.paint(WHITE, 0.45 * bloom)
    for place, radius in _TWINKLES:
        canvas.paint(WHITE, twinkle(canvas.points - place, radius))
    return canvas.image()


def _front(stone: Stone, points: Points) -> tuple[Field, Field, Field]:
    """The stone's mask, and the place and normal of its surface at each pixel in the mask."""
    origins = np.stack([points.real, points.imag, 0 * points.real], axis=-1).reshape(-1, 3)
    towards_viewer = np.tile(VIEW, (len(origins), 1))
    facets, front = stone.next_facet(origins, towards_viewer)
    _, back = stone.next_facet(origins, -towards_viewer)
    hit = front > -back
    surface = origins[hit] + VIEW * front[hit, None]
    return hit.reshape(points.shape).astype(np.float32), surface, stone.normals[facets[hit]]


def _glass(stone: Stone, surface: Field, normals: Field) -> Field:
    tone = np.zeros(len(surface), np.float32)
    fires = np.zeros((len(_FIRES), len(surface)), np.float32)
    lamps = unit(np.array([direction for direction, _ in _FIRES], np.float32))
    rays = refract(-VIEW, normals, 1 / _INDEX)
    for leaving, share in stone.escapes(surface, rays, _INDEX, bounces=4):
        # Lamps near the stone, not at infinity, put a gradient across every facet.
        leaving = unit(leaving + 0.4 * surface)
        tone += share * np.sin(4 * (leaving @ KEY_LIGHT))
        fires += share * fade(lamps @ leaving.T, 0.8, 0.95)
    core = bell(np.hypot(surface[:, 0], surface[:, 1] - 0.3), 0.5)
    colour = ramp(0.3 + 0.36 * tone + 0.24 * (normals @ KEY_LIGHT) + 0.3 * core, _GLASS)
    for fire, (_, tint) in zip(fires, _FIRES, strict=True):
        flame = ramp(fire + 0.2 * tone, {0.45: rgb(tint), 1.5: WHITE})
        colour += (flame - colour) * fade(fire, 0.15, 0.6)[:, None]
    return colour + (WHITE - colour) * _reflection(surface, normals)[:, None]


def _reflection(surface: Field, normals: Field) -> Field:
    """A soft lamp mirrored in the outer facets, which makes them read as a hard surface."""
    mirrored = unit(reflect(-VIEW, normals) + 0.55 * surface)
    return 0.75 * fade(mirrored @ _LAMP, 0.78, 1)


def _edges(canvas: Canvas, inside: Field, normals: Field) -> Field:
    """Thin lines wherever one facet meets another or the air."""
    facing = np.zeros((*inside.shape, 3), np.float32)
    facing[inside > 0] = normals
    changes = (facing != np.roll(facing, 1, axis=0)) | (facing != np.roll(facing, 1, axis=1))
    seams = np.asarray(changes.any(axis=-1), np.float32)
    return np.minimum(3 * canvas.blur(seams, canvas.pixel * 1.3), 1)

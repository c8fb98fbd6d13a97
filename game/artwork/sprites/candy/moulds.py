"""Each colour's silhouette, and the pattern pressed into it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import Field, Points, bell, fade

_RIBS = ((0.22, -0.18), (0.34, 0.2), (0.36, 0.58))  # Each vein's reach, and where it starts.


@dataclass(frozen=True)
class Mould:
    outline: Callable[[Points], Field]
    pattern: Callable[[Points], tuple[Field, Field]]  # Added height, and added tone.
    engraving: Callable[[Points], Field] | None = None  # Bold lines for when it is a tiny mark.

    def shape(self, points: Points, scale: float) -> Field:
        return self.outline(points / scale) * scale


def _heart(points: Points) -> Field:
    side = shapes.mirrored(points) - 0.63j
    lobe = 0.37 - 0.9j
    along = np.clip((side / lobe).real + 0.3 * np.abs((side / lobe).imag), 0, 1)
    radius = 0.15 + 0.33 * np.sin(along * np.pi / 2)
    return np.asarray(np.abs(side - along * lobe) - radius)


def _heart_pattern(points: Points) -> tuple[Field, Field]:
    inner = _heart((points - 0.02j) / 0.52) * 0.52
    return 0.008 * fade(inner, 0.05, -0.05), 0.2 * fade(inner, 0.012, -0.012) * fade(
        points.imag, 0.9, -0.3
    )


def _wedge_frame(points: Points) -> Points:
    """Centred on the middle of the cut edge, with the rind below."""
    return shapes.turned(points + (-0.15 + 0.3j), 33)


def _wedge(points: Points) -> Field:
    local = _wedge_frame(points)
    disc = shapes.circle(local - 0.08j, 0.88)
    return shapes.without(disc, local.imag + 0.17 - 0.04 * local.real**2, 0.3)


def _wedge_pattern(points: Points) -> tuple[Field, Field]:
    local = _wedge_frame(points) + 0.02j
    radius, sector = np.abs(local), np.pi / 4
    gap = radius * np.abs(np.sin((np.angle(local) + sector / 2) % sector - sector / 2))
    flesh = shapes.without(radius - 0.7, shapes.union(gap - 0.022, local.imag - 0.03), 0.09)
    pith = fade(radius, 0.785, 0.76) * fade(flesh, -0.012, 0.012) * fade(local.imag, -0.07, 0)
    return 0.016 * fade(flesh, 0.02, -0.1), 0.42 * pith + 0.06 * (radius < 0.77)


def _wedge_spokes(points: Points) -> Field:
    side = shapes.mirrored(_wedge_frame(points))
    spokes = ([0.3j, 0.72j], [0.25 + 0.19j, 0.58 + 0.42j])
    return shapes.union(*(shapes.stroke(side, spoke, 0.065) for spoke in spokes))


def _leaf(points: Points) -> Field:
    local = shapes.turned(points, 47)
    local = local - 0.07 * np.sin(2.6 * local.imag)
    centre = -0.46 + 0.0j
    sides = shapes.circle(local - centre, 1.11), shapes.circle(local + np.conj(centre), 1.11)
    blade = -shapes.blend(-sides[0], -sides[1], 0.14) - 0.05 * local.imag
    stalk = shapes.stroke(local + 0.07, [0.1 + 0.7j, 0.11 + 1.04j], 0.075)
    return shapes.blend(np.maximum(blade, local.imag - 0.95), stalk, 0.08)


def _leaf_pattern(points: Points) -> tuple[Field, Field]:
    local = shapes.turned(points, 47)
    local = shapes.mirrored(local - 0.07 * np.sin(2.6 * local.imag))
    ribs = [shapes.stroke(local, [y * 1j, x + (y - x) * 1j], 0) for x, y in _RIBS]
    veins = shapes.union(shapes.stroke(local, [-0.66j, 0.95j], 0.012), *ribs)
    return -0.014 * bell(veins, 0.08), 0.3 * bell(veins, 0.028)


def _leaf_rib(points: Points) -> Field:
    return shapes.stroke(shapes.turned(points, 47), [-0.45j, 0.6j], 0.07)


def _flower(points: Points) -> Field:
    folded = np.abs(points.real) + 1j * np.abs(points.imag)
    return shapes.blend(
        shapes.circle(folded - (0.42 + 0.415j), 0.405), shapes.circle(points, 0.45), 0.04
    )


def _flower_pattern(points: Points) -> tuple[Field, Field]:
    radius = np.abs(points)
    fold = np.minimum(np.abs(points.real), np.abs(points.imag))
    pearl = np.sqrt(np.maximum(0.23**2 - radius**2, 0))
    hollow = 0.2 * bell(radius, 0.36) + 0.05 * bell(fold, 0.08) * fade(radius, 0.2, 0.32)
    tone = 0.42 * fade(radius, 0.23, 0.205) - 0.14 * bell(radius - 0.25, 0.04)
    return 0.8 * pearl - 0.6 * hollow, tone - 0.12 * bell(fold, 0.03) * (radius > 0.25)


def _flower_eye(points: Points) -> Field:
    return shapes.circle(points, 0.2)


def _drop(points: Points) -> Field:
    return shapes.circle(points, 0.82)


def _drop_pattern(points: Points) -> tuple[Field, Field]:
    radius = np.abs(points)
    wave = np.sin(3 * np.angle(points) + 9 * radius)
    within = fade(radius, 0.8, 0.6)
    streak = fade(wave * within, 0.3, 0.45)
    return 0.012 * wave * within * fade(radius, 0, 0.3), 0.34 * streak - 0.02


def _drop_curl(points: Points) -> Field:
    path = [shapes.bearing(degrees, 0.06 + degrees / 1000) for degrees in range(0, 500, 20)]
    return shapes.stroke(points, path, 0.075)


def _star(points: Points) -> Field:
    arms = shapes.polygon(points - 0.06j, shapes.corners(10, 0.73, 0.41))
    return shapes.blend(arms - 0.15, shapes.circle(points - 0.06j, 0.53), 0.08)


def _star_pattern(points: Points) -> tuple[Field, Field]:
    inner = shapes.polygon(points - 0.06j, shapes.corners(10, 0.4, 0.19)) - 0.05
    return 0.018 * fade(inner, 0.05, -0.08), 0.04 + 0.2 * fade(inner, 0.012, -0.012)


MOULDS = {
    "red": Mould(_heart, _heart_pattern),
    "orange": Mould(_wedge, _wedge_pattern, _wedge_spokes),
    "green": Mould(_leaf, _leaf_pattern, _leaf_rib),
    "blue": Mould(_flower, _flower_pattern, _flower_eye),
    "purple": Mould(_drop, _drop_pattern, _drop_curl),
    "yellow": Mould(_star, _star_pattern),
}

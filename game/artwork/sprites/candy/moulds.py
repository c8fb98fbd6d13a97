"""Each colour's silhouette, and the pattern pressed into it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import Field, Points, bell, fade


@dataclass(frozen=True)
class Mould:
    outline: Callable[[Points], Field]
    pattern: Callable[[Points], tuple[Field, Field]]  # Added height, and added tone.

    def shape(self, points: Points, scale: float) -> Field:
        return self.outline(points / scale) * scale


def _heart(points: Points) -> Field:
    def half(side: Points) -> Field:
        along = np.clip(((side - 0.66j) / (0.39 - 0.95j)).real, 0, 1)
        radius = 0.12 + 0.34 * along + 0.16 * along * (1 - along) ** 2
        return np.asarray(np.abs(side - 0.66j - along * (0.39 - 0.95j)) - radius)

    lobes = shapes.circle(shapes.mirrored(points) - (0.39 - 0.29j), 0.46)
    return shapes.union(lobes, half(shapes.mirrored(points)))


def _heart_pattern(points: Points) -> tuple[Field, Field]:
    inner = _heart((points - 0.02j) / 0.52) * 0.52
    return 0.016 * fade(inner, 0.06, -0.08), 0.15 * fade(inner, 0.02, -0.04)


def _wedge_frame(points: Points) -> Points:
    """Centred on the middle of the cut edge, with the rind below."""
    return shapes.turned(points + (0.17 + 0.25j), -32)


def _wedge(points: Points) -> Field:
    local = _wedge_frame(points)
    disc = shapes.circle(local - 0.05j, 0.9)
    return shapes.without(disc, local.imag + 0.13 - 0.04 * local.real**2, 0.3)


def _wedge_pattern(points: Points) -> tuple[Field, Field]:
    local = _wedge_frame(points) + 0.02j
    radius, sector = np.abs(local), np.pi / 4
    gap = radius * np.abs(np.sin((np.angle(local) + sector / 2) % sector - sector / 2))
    flesh = shapes.without(radius - 0.7, shapes.union(gap - 0.022, local.imag - 0.03), 0.09)
    pith = fade(radius, 0.785, 0.76) * fade(flesh, -0.012, 0.012) * fade(local.imag, -0.07, 0)
    return 0.016 * fade(flesh, 0.02, -0.1), 0.42 * pith + 0.06 * (radius < 0.77)


def _leaf(points: Points) -> Field:
    local = shapes.turned(points, 42)
    local = local - 0.07 * np.sin(2.6 * local.imag)
    centre = -0.53 + 0.05j
    sides = shapes.circle(local - centre, 1.12), shapes.circle(local + np.conj(centre), 1.12)
    blade = -shapes.blend(-sides[0], -sides[1], 0.14) - 0.05 * local.imag
    stalk = shapes.stroke(local + 0.07, [0.1 + 0.7j, 0.09 + 1.02j], 0.075)
    return shapes.blend(np.maximum(blade, local.imag - 0.92), stalk, 0.08)


def _leaf_pattern(points: Points) -> tuple[Field, Field]:
    local = shapes.turned(points, 42)
    local = shapes.mirrored(local - 0.07 * np.sin(2.6 * local.imag))
    ribs = [shapes.stroke(local, [y * 1j, x + (y - x) * 1j], 0) for x, y in _RIBS]
    veins = shapes.union(shapes.stroke(local, [-0.66j, 0.95j], 0.012), *ribs)
    return -0.014 * bell(veins, 0.08), 0.3 * bell(veins, 0.028)


_RIBS = ((0.22, -0.18), (0.34, 0.2), (0.36, 0.58))


def _flower(points: Points) -> Field:
    folded = np.abs(points.real) + 1j * np.abs(points.imag)
    return shapes.blend(
        shapes.circle(folded - (0.405 + 0.385j), 0.39), shapes.circle(points, 0.5), 0.06
    )


def _flower_pattern(points: Points) -> tuple[Field, Field]:
    radius = np.abs(points)
    fold = np.minimum(np.abs(points.real), np.abs(points.imag))
    pearl = np.sqrt(np.maximum(0.23**2 - radius**2, 0))
    hollow = 0.2 * bell(radius, 0.36) + 0.05 * bell(fold, 0.08) * fade(radius, 0.2, 0.32)
    tone = 0.42 * fade(radius, 0.23, 0.205) - 0.14 * bell(radius - 0.25, 0.04)
    return 0.8 * pearl - hollow, tone - 0.12 * bell(fold, 0.03) * (radius > 0.25)


def _drop(points: Points) -> Field:
    return shapes.circle(points, 0.8)


def _drop_pattern(points: Points) -> tuple[Field, Field]:
    radius = np.abs(points)
    wave = np.sin(3 * np.angle(points) + 9 * radius)
    within = fade(radius, 0.8, 0.6)
    streak = fade(wave, 0.25, 0.6) * within
    return 0.012 * wave * within * fade(radius, 0, 0.3), 0.3 * streak - 0.03


def _star(points: Points) -> Field:
    arms = shapes.polygon(points - 0.06j, shapes.corners(10, 0.74, 0.385))
    return shapes.blend(arms - 0.15, shapes.circle(points - 0.06j, 0.53), 0.08)


def _star_pattern(points: Points) -> tuple[Field, Field]:
    inner = shapes.polygon(points - 0.06j, shapes.corners(10, 0.4, 0.19)) - 0.05
    return 0.018 * fade(inner, 0.05, -0.08), 0.06 + 0.2 * fade(inner, 0.02, -0.02)


MOULDS = {
    "red": Mould(_heart, _heart_pattern),
    "orange": Mould(_wedge, _wedge_pattern),
    "green": Mould(_leaf, _leaf_pattern),
    "blue": Mould(_flower, _flower_pattern),
    "purple": Mould(_drop, _drop_pattern),
    "yellow": Mould(_star, _star_pattern),
}

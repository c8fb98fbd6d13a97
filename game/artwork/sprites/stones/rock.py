"""Opaque stone, coloured by its surface alone."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from game.artwork.sprites.colours import WHITE, mix, rgb, spread
from game.artwork.sprites.fields import Field, fade, noise
from game.artwork.sprites.lighting import KEY_LIGHT, softbox
from game.artwork.sprites.stones.solid import Patch

_BACKLIGHT = rgb(0x9DB8FF)


@dataclass(frozen=True)
class Rock:
    colours: tuple[int, ...]  # From the deepest shadow to the brightest light.
    grain: Callable[[Patch], Field]  # A change of tone around zero.
    polish: float
    backlight: float = 0.5  # A dark stone needs more, to stand out from a dark board.

    def shades(self, tone: Field) -> Field:
        return spread(tone, self.colours, 1.2)

    def colour(self, patch: Patch) -> Field:
        lit = 0.2 + 0.72 * (patch.normals @ KEY_LIGHT) + 0.2 * (patch.places @ KEY_LIGHT)
        colour = self.shades(lit + self.grain(patch))
        behind = patch.normals[:, 0] + 0.3 * patch.normals[:, 1] + 0.5 * patch.places[:, 0]
        colour = mix(colour, _BACKLIGHT, self.backlight * fade(behind, 1 - self.backlight / 2, 1.5))
        return mix(colour, WHITE, self.polish * softbox(patch.places, patch.normals))


def ripples(patch: Patch) -> Field:
    """The shell-like rings that volcanic glass breaks in, from a different point on each face."""
    struck = patch.places - 0.9 * np.roll(patch.normals, 1, axis=1)
    distance = np.linalg.norm(struck, axis=1)
    return np.asarray(0.06 * np.sin(44 * distance) + 0.18 * np.sin(7 * distance))


def speckles(patch: Patch) -> Field:
    flecks = noise(patch.resting_places, 60)
    mottling = 0.05 * noise(patch.resting_places, 8)
    return np.asarray(mottling + 0.16 * fade(flecks, 1, 1.8) - 0.2 * fade(flecks, -1, -1.8))


def strata(patch: Patch) -> Field:
    places = patch.resting_places
    layers = places @ np.array([-0.3, -1, 0.5], np.float32) + 0.035 * noise(places, 6)
    return np.asarray(0.2 * (7 * layers % 1 - 0.5) + 0.025 * noise(places, 30))

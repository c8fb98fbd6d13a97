"""Clear stone, coloured by tracing light through it."""

from dataclasses import dataclass

import numpy as np

from game.artwork.sprites.colours import WHITE, mix, ramp, rgb, spread
from game.artwork.sprites.fields import Field, bell, fade, unit
from game.artwork.sprites.lighting import KEY_LIGHT, VIEW, softbox, underglow
from game.artwork.sprites.optics import refract
from game.artwork.sprites.stones.solid import Patch

_INDEX = 1.9
_FIRE_LAMPS = unit(np.array([[0.8, 0.1, -0.5], [-0.7, -0.5, -0.3]], np.float32))
_RAINBOW = (0xFF2E7E, 0xFF8A1E, 0xFFE52E, 0x2EF08A, 0x1FD0FF, 0x4D63FF, 0xC23CFF, 0xFF2E7E)


@dataclass(frozen=True)
class Glass:
    colours: tuple[int, ...]  # From the deepest shadow to the last colour before white.
    fires: tuple[int, int]  # The colours that flash in it.
    iridescence: float = 0  # How far in from the rim the rainbow reaches; 1 is the centre.

    def shades(self, tone: Field) -> Field:
        return spread(tone, (*self.colours, 0xFFFFFF), 1.2)

    def colour(self, patch: Patch) -> Field:
        pattern, fires = _trace(patch)
        tone = _body_tone(patch) + 0.31 * pattern
        colour = self.shades(tone)
        if self.iridescence:
            inwards = 1 - np.hypot(patch.places[:, 0], patch.places[:, 1]) + 0.25 * pattern
            share = fade(inwards - self.iridescence, 0.15, -0.15)
            colour = mix(colour, _rainbow(patch, pattern, tone), share)
        for fire, tint in zip(fires, self.fires, strict=True):
            flame = ramp(fire + 0.2 * pattern, {0.45: rgb(tint), 1.7: WHITE})
            colour = mix(colour, flame, fade(fire, 0.2, 0.7))
        colour = mix(colour, self.shades(tone + 0.5), _table_sheen(patch))
        return mix(colour, WHITE, 0.72 * softbox(patch.places, patch.normals))


def _trace(patch: Patch) -> tuple[Field, Field]:
    """The light and dark of the inner reflections, around zero, and each fire lamp's share."""
    pattern = np.zeros(len(patch.places), np.float32)
    fires = np.zeros((len(_FIRE_LAMPS), len(pattern)), np.float32)
    rays = refract(-VIEW, patch.normals, 1 / _INDEX)
    for bounce, (leaving, share) in enumerate(patch.stone.escapes(patch.places, rays, _INDEX, 3)):
        # Lamps near the stone, not at infinity, put a gradient across every facet.
        leaving = unit(leaving + 0.4 * patch.places)
        # The pavilion lets no light out, but its facets should still show through the table.
        pattern += (share + 0.3 * (bounce == 0)) * np.sin(4 * (leaving @ KEY_LIGHT))
        fires += share * fade(_FIRE_LAMPS @ leaving.T, 0.76, 0.94)
    # Some cuts return light far more evenly than others, and would look flat beside them.
    return (pattern - pattern.mean()) / (1.3 * pattern.std() + 0.15), fires


def _body_tone(patch: Patch) -> Field:
    """The broad light and shade, which keeps the form readable when the stone is small."""
    x, y, _ = patch.places.T
    core = bell(np.hypot(x - 0.08, y - 0.18), 0.48)
    pool = underglow(patch.normals) * fade(y + 0.4 * x, 0.3, 1.1)
    return np.asarray(0.15 + 0.44 * (patch.normals @ KEY_LIGHT) + 0.27 * core + 0.3 * pool)


def _table_sheen(patch: Patch) -> Field:
    """A window mirrored in the facets that face the viewer, which slides over them in a turn."""
    across = patch.places[:, 0] + patch.places[:, 1] + 1.6 * patch.normals[:, 0]
    window = fade(across, -0.06, -0.1) * fade(across, -1.5, 0.2)
    return 0.45 * window * fade(patch.normals[:, 2], 0.93, 0.955)


def _rainbow(patch: Patch, pattern: Field, tone: Field) -> Field:
    """Hues that wheel round the stone, and move on as it turns."""
    around = np.arctan2(patch.places[:, 1], patch.places[:, 0]) / (2 * np.pi)
    hues = spread((around + 0.13 * pattern + patch.degrees / 70 + 0.4) % 1, _RAINBOW)
    shaded = mix(hues, hues**2 * rgb(0x8C50C0), fade(tone, 0.36, -0.15))
    return mix(shaded, WHITE, fade(tone, 0.55, 1.5))

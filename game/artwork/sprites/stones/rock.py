"""Opaque stone, coloured by its surface alone."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from game.artwork.sprites.colours import WHITE, mix, rgb, spread
from game.artwork.sprites.fields import Field, bell, fade, noise
from game.artwork.sprites.lighting import KEY_LIGHT, softbox
from game.artwork.sprites.stones.solid import Patch

_EMBERS = (0x7A1080, 0xF04830, 0xFF9A20, 0xFFE880)
_MICA = (0xB87410, 0xFFCC38, 0xFFFBD8)


@dataclass(frozen=True)
class Rock:
    colours: tuple[int, ...]  # From the deepest shadow to the brightest light.
    # Its colour, given its shades and how brightly each place is lit.
    figure: Callable[["Rock", Patch, Field], Field]
    polish: float
    backlight: int

    def shades(self, tone: Field) -> Field:
        return spread(tone, self.colours, 1.2)

    def colour(self, patch: Patch) -> Field:
        lit = 0.2 + 0.72 * (patch.normals @ KEY_LIGHT) + 0.2 * (patch.places @ KEY_LIGHT)
        behind = patch.normals[:, 0] + 0.3 * patch.normals[:, 1] + 0.4 * patch.places[:, 0]
        colour = mix(
            self.figure(self, patch, lit), rgb(self.backlight), 0.8 * fade(behind, 0.75, 1.35)
        )
        return mix(colour, WHITE, self.polish * softbox(patch.places, patch.normals))


def volcanic(rock: Rock, patch: Patch, lit: Field) -> Field:
    """Glass that has broken in shell-like rings, with fire still in its foot and its cracks."""
    places = patch.resting_places
    struck = np.linalg.norm(patch.places - 0.9 * np.roll(patch.normals, 1, axis=1), axis=1)
    colour = rock.shades(lit + 0.025 * np.sin(40 * struck) + 0.3 * np.sin(5.5 * struck) - 0.06)
    low = fade(places[:, 1], -1.1, 0.5)
    crack = np.abs(noise(places, 4.4, seed=9)) + 0.05 * noise(places, 22)
    heat = low * (0.75 * bell(crack, 0.11) + 0.3 * bell(crack, 0.3))
    heat += 0.6 * fade(places[:, 1] + 0.45 * patch.normals[:, 1], 0.2, 1.2)
    return mix(colour, spread(heat, _EMBERS, 1.15), fade(heat, 0.05, 0.5))


def crystalline(rock: Rock, patch: Patch, lit: Field) -> Field:
    """Grains of black and white, and flakes of gold mica that flash as it turns."""
    places, normals = patch.resting_places, patch.normals
    grains, flakes = noise(places, 34), noise(places, 21, seed=2)
    facets = 0.16 * np.sin(9 * normals[:, 0] + 7 * normals[:, 1])
    speckle = 0.3 * fade(grains, 0.9, 1.15) - 0.42 * fade(grains, -0.95, -1.2)
    colour = rock.shades(1.05 * lit - 0.1 + facets + speckle)
    flash = 0.35 * np.sin(patch.degrees + 11 * places[:, 0] + 7 * places[:, 1])
    return mix(colour, spread(0.3 + 0.6 * lit + flash, _MICA, 1.1), fade(flakes, 1.2, 1.35))


def layered(rock: Rock, patch: Patch, lit: Field) -> Field:
    """Beds of blue, with a bright seam between each and the next."""
    places = patch.resting_places
    beds = 3.4 * (places @ np.array([-0.3, -1, 0.5], np.float32) + 0.03 * noise(places, 5))
    colour = rock.shades(lit + 0.26 * (beds % 1 - 0.5) + 0.02 * noise(places, 30))
    return mix(colour, rgb(0x8CF8FF), 0.9 * bell(beds % 1 - 0.9, 0.075))

"""The stuff that the mascot is made of: a wet jelly that light passes through."""

from typing import NamedTuple

import numpy as np

from game.artwork.sprites import lighting, shapes
from game.artwork.sprites.colours import WHITE, mix, rgb, spread
from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.trail import forms
from game.artwork.sprites.trail.studio import Studio
from game.ui.look.mascot.parts import BOXES

# One to one at density 3 on a mascot 175 pixels tall.
_PIXELS_TO_A_UNIT = 5.2
# Those that are soft, or never large.
_COARSE = {"shadow": 2, "speech": 3, "cheek": 3, "tail": 4, "scarf/end": 4.4}
_CONTOUR = 0.7


class Jelly(NamedTuple):
    contour: int
    # From its deepest shadow to where it glows.
    tones: tuple[int, ...]


LIME = Jelly(0x064A3A, (0x02664C, 0x069A55, 0x22C653, 0x68E556, 0xBDF968, 0xF4FFB4))
BERRY = Jelly(0x7A0B45, (0x9C0F52, 0xD01E6C, 0xF83C88, 0xFF6FA6, 0xFFA3C4, 0xFFDDE8))
FOAM = Jelly(0x4F7A62, (0x9FC79A, 0xCFE3B4, 0xF3F3D2, 0xFFFBE8, 0xFFFFF8, 0xFFFFFF))
CREAM = Jelly(0x7A0B45, (0xC7809E, 0xE9B4C6, 0xFBE2E6, 0xFFF6F0, 0xFFFFFF, 0xFFFFFF))
GOLD = Jelly(0x8A4208, (0xC2650A, 0xEC9410, 0xFFC21F, 0xFFDE52, 0xFFF29A, 0xFFFFE0))
WATER = Jelly(0x1A4C9C, (0x2A78D8, 0x3FA2F2, 0x6CC8FF, 0xA2E4FF, 0xD4F6FF, 0xFFFFFF))


class Mould(Studio):
    """A canvas the size of a part's box, with 0 at its pivot."""

    def __init__(self, part: str) -> None:
        box, density = BOXES[part], _COARSE.get(part, _PIXELS_TO_A_UNIT)
        width, height = (round(side * density) for side in (box.width, box.height))
        super().__init__(width, height, reach=min(box.width, box.height) / 2)
        self.points = self.points + np.complex64(complex(*box.centre))

    def pour(
        self,
        shape: Field,
        jelly: Jelly,
        relief: Field | float = 0,
        contour: Field | float = 1,
        stripes: tuple[Jelly, Field] | None = None,
    ) -> Field:
        """A rounded lump inside a dark contour, which tells on any backdrop. Returns its tones."""
        shape = shape.astype(np.float32)
        edge, depth = self.evened(shape), -float(shape.min())
        normals = self._normals(shape, depth)
        across, down = normals[..., 0], normals[..., 1]
        towards_lamp = -0.5 * across - 0.85 * down
        # Light gathers inside the far edge, and the jelly is darkest just short of that.
        glow = fade(-towards_lamp, 0.3, 0.92) * fade(edge, -0.3, -1.5)
        tone = 0.58 + 0.08 * towards_lamp - 0.52 * (1 - normals[..., 2]) + 0.7 * glow + relief
        tone -= 0.2 * fade(edge, -min(1.6, 0.3 * depth), 0)
        colour = spread(tone, jelly.tones)
        if stripes:
            colour = mix(colour, spread(tone, stripes[0].tones), stripes[1])
        sky = fade(towards_lamp, 0.2, 0.9) * bell(edge + 0.75, 0.42)
        colour = mix(colour, WHITE, 0.5 * sky + 0.26 * lighting.gloss(normals, 0.16))
        self.paint(rgb(jelly.contour), self.cover(edge - _CONTOUR) * contour)
        self.fill(colour, edge)
        return np.asarray(tone)

    def wash(self, colour: int, shape: Field, softness: float, opacity: Field | float = 1) -> None:
        self.tint(colour, opacity * fade(shape, softness, -softness))

    def glint(self, place: complex, long: float, wide: float, degrees: float = 0) -> None:
        """The lamp, mirrored in the wet skin. It bows to follow the surface."""
        part = self.at(place, long + 0.5, degrees)
        points = part.points * (long + 0.5)
        spot = forms.oval(points - 0.16j * points.real**2 / long, long, wide)
        part.tint(0xFFFFFF, fade(spot, 0.12, -0.15) * (0.9 - 0.2 * points.imag / wide).clip(0, 1))

    def bubbles(self, *bubbles: tuple[complex, float]) -> None:
        """Air caught in the jelly, which shows that it is clear."""
        for place, radius in bubbles:
            part = self.at(place, radius)
            inside = part.cover(shapes.circle(part.points, 1))
            rim = fade(np.abs(part.points + 0.2 + 0.3j), 0.6, 1.25)
            part.tint(0xF4FFD0, inside * (0.12 + 0.6 * rim))
            part.tint(0xFFFFFF, 0.85 * part.cover(shapes.circle(part.points + 0.3 + 0.35j, 0.26)))

"""A floor of chocolate squares, and the molten river that crosses it."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import Field, Points, bell, fade
from game.artwork.sprites.trail.sweets import CREAM, Sweet
from game.artwork.sprites.worlds.forge import smithy
from game.artwork.sprites.worlds.forge.smithy import (
    BRASS,
    DARK,
    EMBERS,
    ENAMEL,
    MILK,
)
from game.artwork.sprites.worlds.models import terrain
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import (
    Finish,
    Mesh,
    Model,
    Part,
    faceted,
    floats,
    placed,
    skin,
)
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, block, lathe, tube

_FIRELIGHT = 0xFF6818
_LIGHT = terrain.on_the_level(EMBERS)
_FLOOR = Sweet(0x200C14, 0x542C1C, 0xB07C54, 0.3)
_RIVER = Sweet(0x40180C, 0x98582C, 0xFFE0B0, 1)
_TRUFFLE = Finish(
    MILK, (CREAM, lambda at: 0.8 * fade(np.sin(13 * at.imag + np.sin(3 * at.real)), 0.75, 0.9))
)


def middle() -> Image.Image:
    across, back = np.meshgrid(np.arange(-22, 22) + 0.5, np.arange(-1, 62, 1.5))
    seen = np.abs(across) < 5 + 0.27 * back
    places = np.column_stack([across[seen], 0 * back[seen], -back[seen]])
    corner = 0.5**0.5
    square = lathe([corner - 0.2j, 0.84 * corner - 0.04j, 0.76 * corner, 0], 4).turned(45)
    model = [
        Part(_moulded(faceted(square, 0.15).sized((1, 1, 1.5))).copies(places), _FLOOR),
        *_river(),
    ]
    lamps = [Lamp((x, 2, z), 10, _FIRELIGHT, 0.5) for x, z in ((-3, -38), (4, -34))]
    light = _LIGHT._replace(haziness=0.008)
    return terrain.fading_in(render(model, terrain.FIELD, light, lamps, fineness=1.5, shadow=0))


def _river() -> Model:
    """It passes under the crucible of an upright screen, and comes from the volcano."""
    back = floats(np.linspace(-1, 62, 160))
    x = 0.3 * np.sin(back / 3.2 - 1.3) * fade(back, 30, 20) + 1.4 * fade(back, 18, 34) * fade(
        back, 62, 40
    )
    line = np.column_stack([x, 0 * x + 0.02, -back])
    surface = skin(line[:, None] + np.outer(np.linspace(-0.62, 0.62, 9), (1, 0, 0)))
    banks = [tube(line + floats((side, 0, 0)), 0.08).toned(-0.2) for side in (-0.66, 0.66)]
    return [
        Part(surface, Finish(_RIVER, relief=_flow)),
        *(Part(bank, smithy.WAFER) for bank in banks),
    ]


def _flow(points: Points) -> Field:
    """Wet gleams that are drawn out downstream. Folds across it would look like ribs."""
    across = points.real + 0.09 * np.sin(0.9 * points.imag + 2 * points.real)
    gleam = bell(across - 0.36, 0.06) + 0.7 * bell(across - 0.88, 0.04)
    swell = fade(np.sin(0.8 * points.imag + 6 * across), -0.6, 0.8)
    return np.asarray(0.6 * gleam * swell + 0.05 * np.sin(12 * across) - 0.16)


def _moulded(square: Mesh) -> Mesh:
    """With a sheen across its top and a dark front, or rows would run together like planks."""
    x, _, z = (square.points / np.ptp(square.points, axis=0)).T
    return square.toned(
        -0.1 - 0.4 * square.normals[:, 2] - 0.3 * square.normals[:, 0] - 0.1 * (x + z)
    )


def near() -> Image.Image:
    x, z = (a.ravel() for a in np.meshgrid(np.arange(-4.55, 4.6, 0.7), np.arange(-1.4, 3, 0.7)))
    seen = z > terrain.back_edge(x) + 0.1
    places, tones = np.column_stack([x, 0 * x - 0.11, z])[seen], (0.04 - 0.07 * z.clip(0))[seen]
    truffles = [(1.85, 0.1, 1.9), (1.3, 0, 2.2), (3.7, 0.1, 1.8)]
    model = [
        Part(_moulded(block((0.68, 0.11, 0.68), 0.025, 0.07)).copies(places, tones=tones), _FLOOR),
        Part(block((0.72, 0.3, 0.72)).at(0, -0.29).copies(places, tones=-0.2), DARK),
        *placed(_conveyor(), (0.03, 0, -0.5)),
        *placed(smithy.anvil(), (-1.3, 0, 0.05), 0.7, 14),
        *placed(smithy.ingots(3), (1.5, 0, -0.2), 0.64, -28),
        Part(
            ball(1, 24).copies(truffles, [0.42, 0.26, 0.4], (0.5, 1, 0.3), -0.15),
            _TRUFFLE,
        ),
    ]
    glows = (-1.3, 0.85, 0.35), (-1.2, 0.9, -0.1), (1.1, 0.6, 0.2), (-3, 0.5, 2)
    lamps = [Lamp(place, 1.6, _FIRELIGHT, 0.9) for place in glows]
    return render(model, terrain.STAGE, _LIGHT, lamps, fineness=1.5, shadow=0)


def _conveyor() -> Model:
    """It carries the new bars away from the river's end."""
    kinds = (-0.44, MILK), (0, CREAM), (0.44, BRASS)
    return [
        Part(block((1.5, 0.26, 0.8), 0.1).at(0, 0.02), ENAMEL),
        Part(block((1.4, 0.04, 0.66)).at(0, 0.26), smithy.WAFER),
        *(
            part
            for x in (-1.5, -0.5, 0.5, 1.5)
            for part in placed(smithy.cog(0.12, 8), (0.36 * x, 0.15, 0.41))
        ),
        *(part for x, kind in kinds for part in placed(smithy.bar(kind), (x, 0.3, 0), 0.62, -12)),
    ]

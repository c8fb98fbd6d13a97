"""Terraces of chocolate squares, and the molten river that falls from one to the next."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import Field, Points, bell, fade
from game.artwork.sprites.trail.sweets import BISCUIT, CREAM
from game.artwork.sprites.worlds.forge import smithy
from game.artwork.sprites.worlds.forge.smithy import (
    BRASS,
    DARK,
    EMBERS,
    ENAMEL,
    MILK,
    MOLTEN,
)
from game.artwork.sprites.worlds.models import terrain
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import Finish, Mesh, Model, Part, floats, placed, skin
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, block, tube

_FIRELIGHT = 0xFF6818
_LIGHT = terrain.on_the_level(EMBERS)
# How far back each terrace starts, and how high a step is.
_STEPS, _RISE = (6, 14, 22), 0.55
_SQUARE = 1.5, 2
_TRUFFLE = Finish(
    MILK, (CREAM, lambda at: 0.8 * fade(np.sin(13 * at.imag + np.sin(3 * at.real)), 0.75, 0.9))
)


def middle() -> Image.Image:
    across, back = np.meshgrid(
        np.arange(-15, 15) * _SQUARE[0] + 0.75, np.arange(-1, 60, _SQUARE[1])
    )
    seen = np.abs(across) < 6 + 0.27 * back
    x, back = across[seen], back[seen]
    level = np.digitize(back + 2 * (np.abs(x) > 3) * (np.sin(1.3 * x) > -0.3), _STEPS)
    places = np.column_stack([x, _RISE * level, -back])
    edges = places[(back > 3) & (back < 26)]
    slab = terrain.tile(0.01, 0.01).sized((_SQUARE[0], 1, _SQUARE[1]))
    model = [
        Part(
            _moulded(terrain.tile(0.1, 0.13).sized((_SQUARE[0], 1, _SQUARE[1]))).copies(places),
            DARK,
        ),
        Part(slab.sized((1, 6, 1)).at(0, -0.3).copies(edges, tones=-0.1), BISCUIT),
        Part(slab.sized((1, 10, 1)).at(0, -0.44).copies(edges), MILK),
        *_river(),
    ]
    glows = (-3, 1, -5), (2.5, 2, -11), (-3, 3, -22), (3, 3, -25)
    lamps = [Lamp(place, 4 - place[2] / 6, _FIRELIGHT, 0.7) for place in glows]
    light = _LIGHT._replace(haziness=0.009)
    return terrain.fading_in(render(model, terrain.FIELD, light, lamps, fineness=1.5, shadow=0))


def _river() -> Model:
    """It starts under the crucible of an upright screen."""
    back = floats(np.linspace(-1, 25, 150))
    x = 0.3 * np.sin(back / 3.2 - 1.3) + 0.7 * fade(back, 14, 24)
    y = 0.05 + sum(_RISE * fade(back, step - 1.2, step - 0.2) for step in _STEPS)
    line = np.column_stack([x, y, -back])
    surface = skin(line[:, None] + np.outer(np.linspace(-0.62, 0.62, 9), (1, 0, 0)))
    banks = [tube(line + floats((side, 0, 0)), 0.08).toned(-0.12) for side in (-0.66, 0.66)]
    return [
        Part(surface, Finish(MOLTEN.sweet, relief=_flow)),
        *(Part(bank, ENAMEL) for bank in banks),
    ]


def _flow(points: Points) -> Field:
    """Broad wet gleams, drawn out downstream."""
    across = points.real + 0.07 * np.sin(1.3 * points.imag)
    gleam = bell(across - 0.36, 0.09) + 0.5 * bell(across - 0.9, 0.05)
    swell = 0.6 + 0.4 * np.sin(1.7 * points.imag + 5 * across)
    return np.asarray(0.95 * gleam * swell + 0.06 * np.sin(9 * across) - 0.3)


def _moulded(square: Mesh) -> Mesh:
    """With a sheen across its top and a dark front, or rows would run together like planks."""
    x, _, z = (square.points / np.ptp(square.points, axis=0)).T
    return square.toned(-0.1 - 0.45 * square.normals[:, 2] - 0.12 * (x + z))


def near() -> Image.Image:
    x, z = (a.ravel() for a in np.meshgrid(np.arange(-4.55, 4.6, 0.7), np.arange(-1.4, 3, 0.7)))
    seen = z > terrain.back_edge(x) + 0.1
    places, tones = np.column_stack([x, 0 * x - 0.11, z])[seen], (0.04 - 0.07 * z.clip(0))[seen]
    truffles = [(1.85, 0.1, 1.9), (1.3, 0, 2.2), (3.7, 0.1, 1.8)]
    model = [
        Part(_moulded(block((0.68, 0.11, 0.68), 0.025, 0.07)).copies(places, tones=tones), DARK),
        Part(block((0.72, 0.3, 0.72)).at(0, -0.29).copies(places, tones=-0.2), DARK),
        *placed(_conveyor(), (0.15, 0, -0.65)),
        *placed(smithy.anvil(), (-1.25, 0, 0.05), 0.76, 14),
        *placed(smithy.ingots(3), (1.42, 0, -0.15), 0.66, -28),
        Part(
            ball(1, 24).copies(truffles, [0.42, 0.26, 0.4], (0.5, 1, 0.3), -0.15),
            _TRUFFLE,
        ),
    ]
    glows = (-1.25, 0.95, 0.3), (1.1, 0.6, 0.2), (-3, 0.5, 2)
    lamps = [Lamp(place, 1.6, _FIRELIGHT, 0.9) for place in glows]
    return render(model, terrain.STAGE, _LIGHT, lamps, fineness=1.5, shadow=0)


def _conveyor() -> Model:
    """It carries the new bars away from the river's end."""
    kinds = (-0.66, MILK), (-0.22, DARK), (0.22, CREAM), (0.66, BRASS)
    return [
        Part(block((1.9, 0.26, 0.8), 0.1).at(0, 0.02), ENAMEL),
        Part(block((1.8, 0.04, 0.66)).at(0, 0.26), smithy.WAFER),
        *(
            part
            for x in range(-2, 3)
            for part in placed(smithy.cog(0.12, 8), (0.36 * x, 0.15, 0.41))
        ),
        *(part for x, kind in kinds for part in placed(smithy.bar(kind), (x, 0.3, 0), 0.62, -12)),
    ]

"""Terraces of chocolate squares, and the molten river that runs between them."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import Field, Points, fade
from game.artwork.sprites.trail.sweets import CREAM, TOFFEE
from game.artwork.sprites.worlds.forge import smithy
from game.artwork.sprites.worlds.forge.smithy import CANE, DARK, EMBERS, HEAT, MOLTEN, WAFER
from game.artwork.sprites.worlds.models import terrain
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import Finish, Mesh, Model, Part, floats, placed, skin
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, block, tube

Course = Callable[[Field], Field]  # The river's x at each z.

_FIRELIGHT = 0xFF6818
_BANK = Finish(TOFFEE, relief=lambda at: -0.25 * fade(np.cos(14 * at.imag), 0.8, 1))
_LIGHT = terrain.on_the_level(EMBERS)


def middle() -> Image.Image:
    def course(z: Field) -> Field:
        return np.asarray(0.45 * np.sin(z / 3.4 + 0.9) + 0.7 * fade(z, -12, -26))

    x, z = (axis.ravel() for axis in np.meshgrid(np.arange(-24, 24, 1.2), np.arange(-72, 2, 1.6)))
    seen = np.abs(x) < 5.5 - 0.27 * z
    y = 0.3 * np.digitize(np.abs(x) + z / 14, (1.4, 4)) * (np.abs(x) > 2) - 0.2
    squares = _moulded(terrain.tile(0.13, 0.16).sized((1.2, 1.2, 1.5)))
    model = [
        Part(squares.copies(np.column_stack([x, y, z])[seen]), DARK),
        *_river(course, 1.25, floats(np.linspace(1, -72, 200))),
    ]
    glows = (-1.5, -5), (2.5, -12), (-3, -22), (3, -27)
    lamps = [Lamp((x, 1.5, z), 4 - z / 6, _FIRELIGHT, 0.6) for x, z in glows]
    light = _LIGHT._replace(haziness=0.008)
    return terrain.fading_in(render(model, terrain.FIELD, light, lamps, fineness=1.5, shadow=0))


def near() -> Image.Image:
    def course(z: Field) -> Field:
        return np.asarray(0.2 * np.sin(1.3 * z + 1.4))

    x, z = (
        axis.ravel() for axis in np.meshgrid(np.arange(-4.55, 4.6, 0.7), np.arange(-1.4, 3, 0.7))
    )
    seen = z > terrain.back_edge(x) + 0.1
    places, tones = np.column_stack([x, 0 * x - 0.3, z])[seen], (0.06 - 0.07 * z.clip(0))[seen]
    places[np.abs(places[:, 0]) > 0.8, 1] = -0.11
    seep = ball(1, 24).sized((0.75, 0.07, 0.7))
    hot = [(x, -0.1, z) for x, z in ((-1.5, 1.05), (1.5, 0.35), (-2.8, 1.75), (2.8, 1.75))]
    model = [
        Part(_moulded(block((0.66, 0.11, 0.64), 0.025, 0.07)).copies(places, tones=tones), DARK),
        Part(block((0.72, 0.3, 0.72)).at(0, -0.28).copies(places, tones=-0.2), DARK),
        Part(seep.toned(9 * seep.points[:, 1] - 0.55).copies(hot), HEAT),
        *_river(course, 1.25, floats(np.linspace(2.8, -1.3, 70))),
        *placed(_bridge(), (0, 0, -1), 1.1),
        *placed(smithy.anvil(), (-1.36, 0, -0.2), 0.72, 14),
        *placed(smithy.ingots(3), (1.45, 0, -0.45), 0.64, -32),
        *placed(smithy.ingots(2), (3.4, 0, 1.6), 0.5, 25),
    ]
    glows = (-1.25, 1, 0.1), (0.1, 0.6, -0.2), (1.3, 0.3, 0.6), (-3, 0.5, 2)
    lamps = [Lamp(place, 1.4, _FIRELIGHT, 0.7) for place in glows]
    return render(model, terrain.STAGE, _LIGHT, lamps, fineness=1.75, shadow=0)


def _moulded(square: Mesh) -> Mesh:
    """Darker in front, or rows of squares would run together like planks."""
    return square.toned(-0.08 - 0.55 * square.normals[:, 2])


def _river(course: Course, width: float, zs: Field) -> Model:
    """Sunk between kerbs of toffee."""
    flow = Finish(MOLTEN.sweet, (CREAM, smithy.marbling), _sheen)
    model = [Part(terrain.ribbon(course, width, zs).at(0, -0.12), flow)]
    for side in (-1, 1):
        section = (-0.09, -0.2), (-0.09, 0), (-0.07, 0.02), (0.07, 0.02), (0.09, 0), (0.09, -0.2)
        rows = [
            np.column_stack([course(zs) + (side / 2 + x) * width, 0 * zs + y, zs])
            for x, y in section
        ]
        model.append(Part(skin(np.swapaxes(rows, 0, 1)).toned(-0.08), _BANK))
    return model


def _sheen(points: Points) -> Field:
    """Slow folds that bow downstream, each with a wet gleam on its crest."""
    across = points.real / 1.25 - 0.5
    fold = np.sin(7.5 * points.imag + 13 * across**2 + 1.2 * np.sin(9 * across + 2.3 * points.imag))
    gleam = fade(fold, 0.8, 1) * fade(np.sin(7 * across + 1.7 * points.imag), 0, 0.8)
    return np.asarray(0.1 * fold + 0.5 * gleam - 0.1 - 0.9 * across**2)


def _bridge() -> Model:
    x = np.linspace(-0.8, 0.8, 13)
    rise = 0.34 - 0.5 * x**2
    rows = [
        np.column_stack([x, rise + drop, 0 * x + z])
        for drop, z in ((-0.12, 0.26), (-0.02, 0.26), (0, 0.24), (0, -0.25))
    ]
    posts = [(x[i], rise[i], z) for i in (1, 4, 8, 11) for z in (-0.22, 0.22)]
    return [
        Part(skin(rows), WAFER),
        *(
            Part(tube(np.column_stack([x, rise + 0.2, 0 * x + z])[1:-1], 0.028), CANE)
            for z in (-0.22, 0.22)
        ),
        Part(tube([(0, 0, 0), (0, 0.2, 0)], 0.025).copies(posts), CREAM),
        Part(ball(0.045, 8).at(0, 0.23).copies(posts), smithy.BRASS),
    ]

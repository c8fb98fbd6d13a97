"""How a world's light falls on a surface. Vectors and colours are in rows, a column to a pixel."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.artwork.sprites.colours import rgb
from game.artwork.sprites.fields import Field, fade
from game.artwork.sprites.worlds.models.mesh import Place, floats, units


class Light(NamedTuple):
    # Towards the key light, which casts the shadows, and towards the light behind.
    sun: Place
    back: Place
    # What colours are multiplied by in the sun and in shade, and the colour of a lit edge.
    sunlit: int
    shaded: int
    rim: int
    # The colour of distance, and how much of it each unit behind the origin adds.
    haze: int
    haziness: float = 0


class Lamp(NamedTuple):
    place: Place
    reach: float
    colour: int = 0xFFB050
    strength: float = 1
    # How brightly it lights the ground under a prop, which is not part of the model.
    spill: float = 0


class Surface(NamedTuple):
    places: Field
    normals: Field
    # From 0 to 1: in sight of the sun, and hemmed in by nearer things.
    sunny: Field
    hemmed: Field


def sunshine(surface: Surface, light: Light) -> Field:
    return fade(units(floats(light.sun)) @ surface.normals, -0.25, 0.85) * surface.sunny


def mirrored_sky(normals: Field) -> Field:
    """The bands of light and dark that make a surface read as polished."""
    return np.asarray(0.3 * np.sin(6 * normals[0] + 4.4 * normals[1] + 4.6) - 0.02)


def lit(
    colour: Field, shine: Field, surface: Surface, light: Light, lamps: Sequence[Lamp], eye: Field
) -> Field:
    normals, open_air = surface.normals, 1 - surface.hemmed
    shaded, sunlit = rgb(light.shaded)[:, None], rgb(light.sunlit)[:, None]
    result = colour * (shaded + (sunlit - shaded) * sunshine(surface, light))
    behind = fade(units(floats(light.back)) @ normals, 0, 0.7)
    edge = behind * fade(eye @ normals, 0.75, 0.1) * open_air
    result += rgb(light.rim)[:, None] * edge * (0.45 + 0.45 * colour)
    facing = units(units(floats(light.sun)) + eye) @ normals
    gloss = 0.7 * fade(facing, 0.965, 0.988) + 0.2 * fade(facing, 0.8, 1)
    result += (sunlit - result) * (gloss * shine * (0.25 + 0.75 * surface.sunny))
    for lamp in lamps:
        _add_lamp(result, colour, surface, lamp)
    return np.asarray(result)


def _add_lamp(result: Field, colour: Field, surface: Surface, lamp: Lamp) -> None:
    near = np.flatnonzero(np.abs(surface.places[0] - lamp.place[0]) < lamp.reach)
    towards = floats(lamp.place)[:, None] - surface.places.take(near, axis=1)
    distance = np.sqrt((towards * towards).sum(axis=0)) + 1e-4
    facing = fade((towards * surface.normals.take(near, axis=1)).sum(axis=0) / distance, -0.4, 0.8)
    amount = lamp.strength * facing * np.maximum(1 - distance / lamp.reach, 0) ** 2
    for plane, own, share in zip(result, colour, rgb(lamp.colour), strict=True):
        plane[near] += share * amount * (0.4 + own[near])

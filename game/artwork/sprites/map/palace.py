"""The Candy Palace, at the end of the Trail."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import INK, spread
from game.artwork.sprites.fields import fade
from game.artwork.sprites.map.gates import crown
from game.artwork.sprites.rewards import patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.materials import RAINBOW
from game.artwork.sprites.rewards.town import lights, masonry
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    CREAM,
    GOLD,
    GRAPE,
    LEMON,
    LILAC,
    MINT,
    PINK,
    RED,
    ROSE,
    SKY,
    SUGAR,
    Sweet,
)
from game.artwork.sprites.worlds.picture import Sketch


def palace(size: int = 720) -> Image.Image:
    """Square, with its doorstep 0.93 of the way down."""
    bench = Sketch(size)
    _rainbow(bench)
    draw_palace(bench)
    ground = np.hypot((bench.points.real - 0.03) / 0.95, (bench.points.imag - 0.78) / 0.14)
    bench.underlay(INK, 0.35 * fade(ground, 1, 0.75))
    return bench.sprite()


def draw_palace(bench: Bench) -> None:
    for side in (-1, 1):
        _turret(bench, side * 0.27 + 0.2j, 0.07, 0.62, SKY, None)
        _turret(bench, side * 0.5 + 0.5j, 0.095, 0.68, GRAPE, LILAC)
        masonry.wall(bench, side * 0.6 + 0.77j, 0.2, 0.28, CREAM, patterns.waffle(0.05, 45))
        for step in range(4):
            trimmings.gumdrop(bench, side * (0.5 + 0.07 * step) + 0.5j, 0.036, RAINBOW[step])
    _tier(bench, 0.83j, 0.5, 0.44, ROSE, SUGAR)
    _tier(bench, 0.43j, 0.35, 0.36, MINT, PINK)
    _tier(bench, 0.1j, 0.22, 0.3, LEMON, SUGAR)
    masonry.tower(bench, -0.17j, 0.125, 0.3, SUGAR, ROSE)
    masonry.onion(bench, -0.44j, 0.19, PINK)
    crown(bench, -0.88j, 0.075)
    lights.window(bench, -0.3j, 0.055)
    lights.windows(bench, 0.01j, 0.125, 3, 0.048)
    lights.windows(bench, 0.32j, 0.13, 5, 0.05)
    for side in (-1, 1):
        lights.windows(bench, side * 0.33 + 0.67j, 0.13, 2, 0.058)
        _turret(bench, side * 0.77 + 0.84j, 0.115, 0.56, PINK, MINT)
        bench.rod([side * 0.56 + 0.85j, side * 0.56 + 0.7j], 0.01, SUGAR)
        things.lollipop(bench, side * 0.56 + 0.68j, 0.062, RED if side < 0 else SKY)
    _porch(bench)
    for place, radius in ((-0.42 - 0.72j, 0.05), (0.4 - 0.8j, 0.04), (0.84 - 0.3j, 0.04)):
        bench.sparkle(place, radius)


def _rainbow(bench: Bench) -> None:
    away = np.abs(bench.points - 0.12j)
    colours = spread((0.93 - away) / 0.2, [sweet.body for sweet in RAINBOW])
    arc = fade(np.abs(away - 0.83), 0.115, 0.09) * fade(bench.points.imag, 0.2, -0.25)
    bench.paint(0.25 + 0.75 * colours, 0.8 * arc)


def _turret(
    bench: Bench, foot: complex, radius: float, height: float, dome: Sweet, bands: Sweet | None
) -> None:
    top = foot - 1j * height
    masonry.tower(bench, foot, radius, height, CREAM, bands)
    trimmings.flag(bench, top - 2.9j * radius, 0.11, GOLD)
    masonry.onion(bench, top + 0.01j, 1.4 * radius, dome)
    bench.slab(top + 0.01j, 1.2 * radius, 0.018, GOLD)
    lights.window(bench, top + 0.15j, 0.5 * radius)
    if height < 0.6:
        lights.window(bench, top + 0.37j, 0.5 * radius)


def _tier(
    bench: Bench, foot: complex, radius: float, height: float, sponge: Sweet, icing: Sweet
) -> None:
    """A cake, with pearls round its foot and cherries round its top."""
    masonry.tower(bench, foot, radius, height, sponge)
    top = foot - 1j * height
    trimmings.icing(bench.at(top, 0.5), 0, 2 * radius, 0.12, icing)
    count = round(34 * radius)
    for index in range(count + 1):
        turn = np.exp(1j * np.pi * index / count).item()
        rim = radius * complex(turn.real, forms.TILT * turn.imag)
        bench.ball(foot + rim - 1j * forms.TILT * radius, 0.022, GOLD)
        if index % 2:
            bench.ball(top + 0.88 * rim - 0.015j, 0.024, RED)


def _porch(bench: Bench) -> None:
    for step in (2, 1, 0):
        bench.slab(0.83j + 0.028j * step, 0.17 + 0.035 * step, 0.024, SUGAR, 0.02)
    part = bench.near(0.66j, 0.26)
    arch = forms.arch(part.points - 0.16j, 0.14, 0.34)
    frame = np.maximum(arch - 0.035, part.points.imag - 0.16)
    part.solid(frame, SUGAR, 0.03, coat=(RED, forms.twist(shapes.mirrored(part.points), 0.07)))
    lights.door(bench, 0.82j, 0.31, GOLD)
    trimmings.heart(bench, 0.45j, 0.065, RED)

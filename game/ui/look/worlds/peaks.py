"""Honey Peaks."""

from game.ui.look.worlds.world import Mote, Motion, Prop, Spot, World

WORLD = World(
    "peaks",
    middle=(
        Prop("summit", 25 / 24, [Spot(0.12, 0.1, 0.44)], [Spot(0.12, 0.32, 0.84)]),
        Prop("falls", 25 / 24, [Spot(0.78, 0.125, 0.52)], [Spot(0.87, 0.34, 0.84)]),
    ),
    motes=(
        Mote(
            Motion("bee", 9, fading=0, sway=(0.04, 0.015)),
            [Spot(0.55, -0.2, 0.07), Spot(0.93, -0.22, 0.055), Spot(0.36, 0.8, 0.08)],
            [Spot(0.06, -0.7, 0.07), Spot(0.95, -0.7, 0.06), Spot(0.14, 0.72, 0.08)],
        ),
    ),
)

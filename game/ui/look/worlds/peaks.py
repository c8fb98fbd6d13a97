"""Honey Peaks."""

from game.ui.look.worlds.world import Mote, Motion, Prop, Spot, World

WORLD = World(
    "peaks",
    middle=(
        Prop("summit", 25 / 24, [Spot(0.12, 0.11, 0.46)], [Spot(0.12, 0.5, 0.84)]),
        Prop("falls", 25 / 24, [Spot(0.78, 0.15, 0.53)], [Spot(0.87, 0.44, 0.8)]),
        Prop(
            "crag",
            13 / 11,
            [Spot(0.14, 0.36, 0.4), Spot(0.92, 0.52, -0.54)],
            [Spot(0.55, 0.34, 0.36)],
        ),
    ),
    motes=(
        Mote(
            Motion("bee", 9, fading=0, sway=(0.04, 0.012)),
            [Spot(0.53, -0.18, 0.07), Spot(0.42, 0.04, 0.05), Spot(0.4, 0.78, 0.08)],
            [Spot(0.8, -0.4, 0.07), Spot(0.96, -0.3, 0.06), Spot(0.17, 0.62, 0.08)],
        ),
    ),
)

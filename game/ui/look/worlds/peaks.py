"""Honey Peaks."""

from game.ui.look.worlds.world import Mote, Motion, Prop, Spot, World

WORLD = World(
    "peaks",
    middle=(
        Prop("summit", 25 / 24, [Spot(0.14, 0.11, 0.44)], [Spot(0.12, 0.6, 0.78)]),
        Prop("falls", 25 / 24, [Spot(0.77, 0.15, 0.52)], [Spot(0.87, 0.5, 0.8)]),
        Prop("crag", 13 / 11, [Spot(0.14, 0.4, 0.4)], [Spot(0.62, 0.26, -0.3)]),
    ),
    motes=(
        Mote(
            Motion("bee", 9, fading=0, sway=(0.04, 0.012)),
            [Spot(0.56, -0.22, 0.07), Spot(0.45, 0.04, 0.055)],
            [Spot(0.8, -0.4, 0.07), Spot(0.96, -0.4, 0.06), Spot(0.2, 0.56, 0.08)],
        ),
    ),
)

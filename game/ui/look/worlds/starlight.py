"""Starlight Lane."""

from game.ui.look.worlds.world import Mote, Motion, Prop, Spot, World

WORLD = World(
    "starlight",
    middle=(
        Prop("moon", 1, [Spot(0.27, -0.16, 0.3)], [Spot(0.88, -0.42, 0.48)]),
        Prop("west_side", 25 / 21, [Spot(0.13, 0.12, 0.48)], [Spot(0.13, 0.42, 0.84)]),
        Prop("east_side", 25 / 21, [Spot(0.76, 0.14, 0.6)], [Spot(0.86, 0.42, 0.84)]),
    ),
    motes=(
        Mote(
            Motion("glint", 4),
            [Spot(0.08, -0.42, 0.05), Spot(0.58, -0.4, 0.04), Spot(0.93, -0.45, 0.05)],
            [Spot(0.05, -0.85, 0.05), Spot(0.17, -0.7, 0.04), Spot(0.96, -0.9, 0.04)],
        ),
    ),
)

"""Starlight Lane."""

from game.ui.look.worlds.world import Mote, Motion, Prop, Spot, World

WORLD = World(
    "starlight",
    middle=(
        Prop("moon", 1, [Spot(0.62, -0.13, 0.18)], [Spot(0.835, -0.34, 0.32)]),
        Prop(
            "wishes", 1, [Spot(0.24, -0.18, 0.22)], [Spot(0.95, -0.4, 0.3), Spot(0.3, -0.55, -0.32)]
        ),
        Prop(
            "grove",
            20 / 17,
            [Spot(0.1, 0.26, 0.26), Spot(0.9, 0.44, -0.36)],
            [Spot(0.35, 0.14, 0.15), Spot(0.64, 0.28, -0.2)],
        ),
        Prop(
            "lamp",
            20 / 27,
            [Spot(0.54, 0.045, -0.06), Spot(0.38, 0.09, 0.11), Spot(0.64, 0.33, -0.15)],
            [Spot(0.53, 0.08, -0.06), Spot(0.44, 0.16, 0.1), Spot(0.57, 0.3, -0.16)],
        ),
    ),
    near=(
        Prop("west_side", 25 / 21, [Spot(0.15, 0.115, 0.42)], [Spot(0.12, 0.7, 0.72)]),
        Prop("east_side", 25 / 21, [Spot(0.78, 0.135, 0.48)], [Spot(0.87, 0.44, 0.72)]),
    ),
    motes=(
        Mote(
            Motion("glint", 4),
            [
                Spot(0.06, -0.26, 0.05),
                Spot(0.68, -0.28, 0.045),
                Spot(0.4, -0.3, 0.04),
                Spot(0.76, 0.76, 0.05),
            ],
            [
                Spot(0.02, -0.9, 0.05),
                Spot(0.97, -0.3, 0.05),
                Spot(0.88, -0.5, 0.04),
                Spot(0.22, 0.4, 0.04),
            ],
        ),
    ),
)

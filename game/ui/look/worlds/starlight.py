"""Starlight Lane."""

from game.ui.look.worlds.world import Mote, Motion, Prop, Spot, World

WORLD = World(
    "starlight",
    middle=(
        Prop("moon", 1, [Spot(0.59, -0.13, 0.23)], [Spot(0.8, -0.36, 0.4)]),
        Prop("west_side", 25 / 21, [Spot(0.13, 0.12, 0.44)], [Spot(0.13, 0.46, 0.76)]),
        Prop("east_side", 25 / 21, [Spot(0.79, 0.14, 0.52)], [Spot(0.86, 0.46, 0.78)]),
        Prop(
            "grove",
            20 / 17,
            [Spot(0.1, 0.24, 0.26), Spot(0.93, 0.44, -0.36)],
            [Spot(0.35, 0.1, 0.15), Spot(0.66, 0.3, -0.24)],
        ),
        Prop(
            "lamp",
            20 / 27,
            [
                Spot(0.44, 0.04, 0.06),
                Spot(0.39, 0.095, 0.11),
                Spot(0.66, 0.24, -0.19),
                Spot(0.1, 0.5, 0.27),
            ],
            [Spot(0.55, 0.06, -0.06), Spot(0.43, 0.13, 0.1), Spot(0.56, 0.27, -0.16)],
        ),
    ),
    motes=(
        Mote(
            Motion("glint", 4),
            [
                Spot(0.06, -0.26, 0.05),
                Spot(0.38, -0.33, 0.045),
                Spot(0.27, -0.3, 0.04),
                Spot(0.74, 0.76, 0.05),
            ],
            [
                Spot(0.02, -0.9, 0.05),
                Spot(0.97, -0.6, 0.05),
                Spot(0.9, -0.5, 0.04),
                Spot(0.1, 0.6, 0.04),
            ],
        ),
    ),
)

"""Plum Orchard."""

from game.ui.look.worlds.world import Mote, Motion, Prop, Spot, World

WORLD = World(
    "orchard",
    middle=(
        Prop("rows", 860 / 164, [Spot(0.36, 0.1, 1.3)], [Spot(0.5, 0.33, 2.7)]),
        Prop(
            "lit-tree",
            1,
            [Spot(1.03, 0.07, 0.34), Spot(0.03, 0.5, 0.55)],
            [Spot(0.2, 0.2, 0.45), Spot(0.02, 0.22, -0.5)],
        ),
        Prop("cottage", 600 / 420, [Spot(0.665, 0.15, 0.66)], [Spot(0.86, 0.3, 0.74)]),
    ),
    near=(
        Prop(
            "picked-tree",
            432 / 450,
            [Spot(0.06, 0.14, -0.44), Spot(0.98, 0.6, 0.6)],
            [Spot(0.11, 0.8, 0.66)],
        ),
    ),
    motes=(
        Mote(
            Motion("firefly", 8, sway=(0.05, 0.02)),
            [
                Spot(0.3, -0.1, 0.04),
                Spot(0.76, -0.25, 0.05),
                Spot(0.9, 0.06, 0.06),
                Spot(0.1, 0.74, 0.06),
                Spot(0.33, 0.83, 0.05),
                Spot(0.88, 0.76, 0.07),
            ],
            [
                Spot(0.05, 0.5, 0.05),
                Spot(0.19, 0.7, 0.06),
                Spot(0.2, 0.2, 0.04),
                Spot(0.8, 0.1, 0.04),
                Spot(0.96, -0.1, 0.05),
                Spot(0.94, 0.6, 0.06),
            ],
        ),
    ),
)

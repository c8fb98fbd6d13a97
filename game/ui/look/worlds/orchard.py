"""Plum Orchard."""

from game.ui.look.worlds.world import Mote, Motion, Prop, Spot, World

WORLD = World(
    "orchard",
    middle=(
        Prop("rows", 860 / 164, [Spot(0.4, 0.1, 1.3)], [Spot(0.5, 0.33, 2.7)]),
        Prop(
            "lit-tree",
            1,
            [Spot(0.05, 0.135, 0.46), Spot(1, 0.55, 0.6)],
            [Spot(0.02, 0.3, 0.66), Spot(0.76, 0.36, 0.45)],
        ),
        Prop(
            "picked-tree",
            432 / 450,
            [Spot(0.98, 0.15, 0.5), Spot(0, 0.62, -0.65)],
            [Spot(0.13, 0.62, -0.7)],
        ),
        Prop("cottage", 600 / 420, [Spot(0.55, 0.17, 0.7)], [Spot(0.87, 0.52, 0.8)]),
    ),
    motes=(
        Mote(
            Motion("firefly", 7, sway=(0.05, 0.02)),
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

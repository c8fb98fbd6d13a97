"""Soda Bay."""

from game.ui.look.worlds.world import Mote, Motion, Prop, Spot, World

_BEACON = Motion("beacon", 4), Spot(0.48, 0.165, 0.2)

WORLD = World(
    "bay",
    near=(
        Prop("spring", 10 / 9, [Spot(0.48, 0.11, 0.44)], [Spot(0.12, 0.44, 0.6)]),
        Prop("lighthouse", 1, [Spot(0.85, 0.15, 0.45)], [Spot(0.87, 0.46, 0.72)], [_BEACON]),
        Prop("boat", 5 / 6, [Spot(0.7, 0.025, 0.1)], [Spot(0.52, 0.26, -0.22)]),
    ),
    motes=(
        Mote(
            Motion("bubble", 8, travel=(0, -0.22), sway=(0.02, 0)),
            [
                Spot(0.44, 0.06, 0.06),
                Spot(0.62, 0.04, 0.04),
                Spot(0.95, 0.06, 0.07),
                Spot(0.06, 0.8, 0.05),
            ],
            [
                Spot(0.04, 0.6, 0.06),
                Spot(0.2, 0.5, 0.04),
                Spot(0.97, 0.2, 0.06),
                Spot(0.8, 0.1, 0.05),
            ],
        ),
    ),
)

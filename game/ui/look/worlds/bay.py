"""Soda Bay."""

from game.ui.look.worlds.world import Mote, Motion, Prop, Spot, World

_BEACON = Motion("beacon", 4, fading=0.8), Spot(0.5, 0.17, 0.26)

WORLD = World(
    "bay",
    middle=(
        Prop("spring", 10 / 9, [Spot(0.2, 0.115, 0.44)], [Spot(0.13, 0.48, 0.7)]),
        Prop("lighthouse", 1, [Spot(0.78, 0.16, 0.52)], [Spot(0.87, 0.42, 0.74)], [_BEACON]),
        Prop("boat", 5 / 6, [Spot(0.48, 0.115, 0.16)], [Spot(0.62, 0.3, -0.24)]),
        Prop("floats", 22 / 13, [Spot(0.55, 0.79, 0.22)], [Spot(0.46, 0.44, 0.26)]),
    ),
    motes=(
        Mote(
            Motion("bubble", 8, travel=(0, -0.22), sway=(0.02, 0)),
            [
                Spot(0.38, 0.06, 0.06),
                Spot(0.58, 0.04, 0.04),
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

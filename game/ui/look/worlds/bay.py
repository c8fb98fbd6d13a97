"""Soda Bay."""

from game.ui.look.worlds.world import Mote, Motion, Prop, Spot, World

_BEACON = Motion("beacon", 4, fading=0.8), Spot(0.5, 0.17, 0.26)

WORLD = World(
    "bay",
    middle=(
        Prop("spring", 10 / 9, [Spot(0.2, 0.115, 0.44)], [Spot(0.13, 0.36, 0.8)]),
        Prop("lighthouse", 1, [Spot(0.78, 0.16, 0.52)], [Spot(0.87, 0.38, 0.84)], [_BEACON]),
        Prop("boat", 5 / 6, [Spot(0.47, 0.115, 0.16)], [Spot(0.62, 0.3, -0.24)]),
        Prop("floats", 22 / 13, [Spot(0.2, 0.5, 0.3)], [Spot(0.36, 0.44, 0.26)]),
    ),
    motes=(
        Mote(
            Motion("bubble", 8, travel=(0, -0.24), sway=(0.02, 0)),
            [Spot(0.4, 0.06, 0.05), Spot(0.56, 0.04, 0.035), Spot(0.95, 0.06, 0.06)],
            [Spot(0.04, -0.3, 0.06), Spot(0.18, -0.4, 0.04), Spot(0.96, -0.3, 0.05)],
        ),
    ),
)

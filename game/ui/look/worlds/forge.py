"""Cocoa Forge."""

from game.ui.look.worlds.world import Mote, Motion, Prop, Spot, World

_SMOKE = Motion("smoke", 6, travel=(0.05, -0.12))
_EMBER = Motion("ember", 4, travel=(0.02, -0.16), sway=(0.012, 0))

WORLD = World(
    "forge",
    middle=(
        Prop(
            "crucible",
            540 / 480,
            [Spot(0.74, 0.15, 0.53)],
            [Spot(0.865, 0.36, 0.72)],
            [(_EMBER, Spot(0.55, 0.62, 0.07)), (_EMBER, Spot(0.8, 0.6, 0.09))],
        ),
    ),
    near=(
        Prop(
            "works",
            1,
            [Spot(0.3, 0.11, -0.42)],
            [Spot(0.125, 0.76, 0.7)],
            [
                (_SMOKE, Spot(0.28, 0.17, 0.2)),
                (_SMOKE, Spot(0.78, 0.2, 0.17)),
                (_SMOKE, Spot(0.56, 0.12, 0.18)),
            ],
        ),
    ),
    motes=(
        Mote(
            _EMBER,
            [Spot(0.14, 0.76, 0.05), Spot(0.93, 0.76, 0.04)],
            [Spot(0.05, 0.65, 0.05), Spot(0.1, 0.7, 0.035), Spot(0.96, 0.8, 0.04)],
        ),
    ),
)

"""Time Attack's world."""

from game.ui.look.worlds.world import Motion, Prop, Spot, World

_MINT = Motion("mint_gear", 12, fading=0, turn=1), Spot(0.2, 0.41, 0.15)
_PENDULUM = Motion("pendulum", 2, fading=0, swing=0.4), Spot(0.49, 0.69, 0.4)

WORLD = World(
    "clockwork",
    near=(
        Prop("great_hourglass", 0.7, [Spot(0.44, 0.085, 0.21)], [Spot(0.07, 0.7, 0.34)]),
        Prop(
            "great_clock",
            1,
            [Spot(0.77, 0.125, 0.44)],
            [Spot(0.87, 0.36, 0.72)],
            [_MINT, _PENDULUM],
        ),
    ),
)

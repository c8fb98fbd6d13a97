"""Time Attack's world."""

from game.ui.look.worlds.world import Motion, Prop, Spot, World

_MINT = Motion("mint_gear", 12, fading=0, turn=1), Spot(0.83, 0.41, 0.15)
_PENDULUM = Motion("pendulum", 2, fading=0, swing=0.4), Spot(0.5, 0.69, 0.4)

WORLD = World(
    "clockwork",
    middle=(
        Prop("great_hourglass", 0.7, [Spot(0.42, 0.085, 0.21)], [Spot(0.14, 0.5, 0.36)]),
        Prop(
            "great_clock",
            1,
            [Spot(0.76, 0.125, 0.46)],
            [Spot(0.87, 0.36, 0.72)],
            [_MINT, _PENDULUM],
        ),
    ),
)

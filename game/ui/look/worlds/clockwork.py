"""Time Attack's world."""

from game.ui.look.worlds.world import Motion, Prop, Spot, World

_MINT = Motion("mint_gear", 16, fading=0, turn=1), Spot(0.21, 0.6, 0.19)
_BRASS = Motion("brass_gear", 20, fading=0, turn=-1), Spot(0.84, 0.47, 0.16)

WORLD = World(
    "clockwork",
    middle=(
        Prop("great_hourglass", 23 / 24, [Spot(0.2, 0.1, 0.4)], [Spot(0.12, 0.52, 0.72)]),
        Prop(
            "great_clock",
            25 / 24,
            [Spot(0.72, 0.15, 0.52)],
            [Spot(0.87, 0.42, 0.74)],
            [_MINT, _BRASS],
        ),
    ),
)

"""Time Attack's world."""

from game.ui.look.worlds.world import Motion, Prop, Spot, World

_MINT = Motion("mint_gear", 16, fading=0, turn=1), Spot(0.2, 0.66, 0.2)
_BRASS = Motion("brass_gear", 20, fading=0, turn=-1), Spot(0.86, 0.48, 0.18)

WORLD = World(
    "clockwork",
    middle=(
        Prop("great_hourglass", 23 / 24, [Spot(0.2, 0.1, 0.4)], [Spot(0.12, 0.36, 0.78)]),
        Prop(
            "great_clock",
            25 / 24,
            [Spot(0.72, 0.145, 0.54)],
            [Spot(0.87, 0.36, 0.84)],
            [_MINT, _BRASS],
        ),
    ),
)

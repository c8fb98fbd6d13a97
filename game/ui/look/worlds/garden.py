"""Bonbon Garden."""

from game.ui.look.worlds.world import Mote, Motion, Prop, Spot, World

_GLINT = Motion("glint", 3)

WORLD = World(
    "garden",
    middle=(
        Prop(
            "palace",
            660 / 520,
            [Spot(0.6, 0.13, 0.6)],
            [Spot(0.86, 0.22, 0.7)],
            [(_GLINT, Spot(0.48, 0.17, 0.07)), (_GLINT, Spot(0.67, 0.31, 0.06))],
        ),
        Prop(
            "topiary",
            152 / 320,
            [Spot(0.97, 0.14, 0.12), Spot(0.03, 0.14, -0.12)],
            [Spot(0.025, 0.5, 0.22)],
        ),
    ),
    near=(
        Prop(
            "fountain",
            380 / 400,
            [],
            [Spot(0.16, 0.78, 0.5)],
            [(_GLINT, Spot(0.3, 0.66, 0.12))],
        ),
    ),
    motes=(
        Mote(
            Motion("butterfly", 9, 0, sway=(0.07, 0.02)),
            [Spot(0.86, -0.26, 0.06)],
            [Spot(0.93, -0.35, 0.07), Spot(0.2, 0.5, 0.06)],
        ),
    ),
)

"""Bonbon Garden."""

from game.ui.look.worlds.world import Mote, Motion, Prop, Spot, World

_GLINT = Motion("glint", 3)

WORLD = World(
    "garden",
    middle=(
        Prop("parterre", 1020 / 187, [Spot(0.5, 0.1, 1.3)], [Spot(0.5, 0.4, 2.8)]),
        Prop(
            "palace",
            660 / 520,
            [Spot(0.54, 0.145, 0.68)],
            [Spot(0.865, 0.42, 0.8)],
            [(_GLINT, Spot(0.48, 0.17, 0.07)), (_GLINT, Spot(0.67, 0.31, 0.06))],
        ),
        Prop(
            "fountain",
            380 / 400,
            [Spot(0.91, 0.17, 0.27)],
            [Spot(0.12, 0.62, 0.58)],
            [(_GLINT, Spot(0.3, 0.66, 0.12))],
        ),
        Prop(
            "topiary",
            152 / 320,
            [Spot(0.05, 0.16, 0.15)],
            [Spot(0.015, 0.5, 0.26)],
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

"""The gate into each land, with its name over the arch."""

from math import cos

from game.levels.chapters import CHAPTER_NAMES
from game.messages import _
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point
from game.ui.look import theme
from game.ui.screens.map import road
from game.ui.screens.map.view import View
from game.ui.shell.registry import SCREENS

PALACE_NAME = SCREENS["ending"].title
_NAMES = (*CHAPTER_NAMES, PALACE_NAME)
# Sizes, and heights above the threshold.
_ARCH, _ARCH_MIDDLE = (230, 200), 84
_DOOR, _DOOR_MIDDLE = (46, 110), 52
_NAME_HEIGHT, _NAME_ROOM, _NAME_SIZE = 125, 138, 19
# In radians.
_WIDE_OPEN = 1.3


def name_of(land: int) -> str:
    return _(_NAMES[land - 1])


def doorway_of(view: View, land: int) -> Point:
    return view.point(road.gate_of(land) + 1j * _DOOR_MIDDLE)


def draw_gate(canvas: Canvas, view: View, land: int, opening: float) -> None:
    """`opening` runs from 0 for shut to 1."""
    foot, scale = road.gate_of(land), view.scale
    if not view.shows(foot.imag + _ARCH_MIDDLE, _ARCH[1] / 2) or not canvas.has(f"gate/{land}"):
        return
    (x, y), width = doorway_of(view, land), _DOOR[0] * cos(_WIDE_OPEN * opening) * scale
    for side in (-1, 1):
        hinge = x + side * (_DOOR[0] - 1.5) * scale
        canvas.sprite("gate/door", hinge - side * width / 2, y, -side * width, _DOOR[1] * scale)
    if not opening:
        canvas.stamp("node/padlock", x, y + 8 * scale, 32 * scale)
    size = _ARCH[0] * scale, _ARCH[1] * scale
    canvas.stamp(f"gate/{land}", *view.point(foot + 1j * _ARCH_MIDDLE), *size)
    font = theme.CARD_TITLE.sized(round(_NAME_SIZE * scale))
    canvas.text(name_of(land), view.point(foot + 1j * _NAME_HEIGHT), font, room=_NAME_ROOM * scale)

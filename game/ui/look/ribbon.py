"""The ribbon that carries a candy panel's title, wrapped round its edges."""

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.style import Surface, flat
from game.ui.look import theme

_SHADOW = flat(0x8A4A1C, 0.22)
_TOP, _HEIGHT, _OVERHANG, _FOLD = 9, 52, 7, 9


def draw_ribbon(canvas: Canvas, panel: Rect, cloth: Surface) -> None:
    band = panel.band(_TOP, _HEIGHT).inset(-_OVERHANG, 0)
    canvas.fill(panel.band(_TOP + _HEIGHT - 4, _FOLD), _SHADOW)
    for x in (band.x + 1, panel.right):
        fold = Rect(x, band.centre.y, _OVERHANG - 1, _HEIGHT / 2 + _FOLD)
        canvas.fill(fold, flat(theme.INK), _OVERHANG)
    canvas.surface(band, cloth)
    canvas.fill(band.inset(9, 5).band(0, _HEIGHT * 0.36), theme.GLOSS, cloth.radius, 0.8)

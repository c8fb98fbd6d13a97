"""The sweet shop round every reward screen: a padded wall, and an awning with the title on it."""

from math import ceil

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.style import Face, Font, Paint, flat
from game.ui.look import theme

_TITLE = Font(Face.DISPLAY, 24, theme.WHITE)
_AWNING_SHADOW = Paint(theme.INK, 0.55, theme.INK, 0)
_STUD = flat(0xFFE08A, 0.6)
_DIAMOND, _STRIPE = 76, 34
# How far the scallops hang over the page.
OVERHANG = 14


def draw_wall(canvas: Canvas, screen: Rect, colour: Paint) -> None:
    """For a still."""
    with canvas.soft():
        canvas.fill(screen, colour)
        canvas.sprite("glow/white", *screen.centre, 1.2 * max(screen[2:]), alpha=0.2)
    reach = ceil(screen.width / _DIAMOND / 2)
    for row in range(ceil(2 * screen.height / _DIAMOND) + 1):
        for column in range(-reach, reach + 1):
            x, y = screen.centre.x + (column + row % 2 / 2) * _DIAMOND, row * _DIAMOND / 2
            canvas.stamp("showcase/quilt", x, y, _DIAMOND + 2, alpha=0.6)
            canvas.fill(Rect(x - 2, y - _DIAMOND / 2 - 2, 4, 4), _STUD, 2)


def draw_awning(canvas: Canvas, rect: Rect) -> None:
    """It hides all of `rect`, so that a list can slide out of sight beneath it."""
    canvas.fill(rect.band(rect.height - 4, 2 * OVERHANG), _AWNING_SHADOW)
    canvas.fill(rect, flat(0x8C0F56))
    height, reach = round((rect.height + OVERHANG) * 1.22), ceil(rect.width / _STRIPE / 2)
    for number in range(-reach, reach + 1):
        x, y = rect.centre.x + number * _STRIPE, rect.bottom + OVERHANG - height * 0.41
        canvas.stamp(f"awning/{number % 2}", x, y, _STRIPE + 4, height)


def draw_signboard(title: str, canvas: Canvas, room: Rect) -> None:
    font = canvas.type.fitted(title, _TITLE, room.width - 28)
    board = Rect.around(
        room.centre, min(room.width, canvas.type.width(title, font) + 52), room.height
    )
    canvas.fill(board.moved(0, 3), theme.CARD_SHADOW, 16)
    canvas.surface(board, theme.NAME_PLATE._replace(radius=16, rim_width=3))
    canvas.text(title, board.centre, font)

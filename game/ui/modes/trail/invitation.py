"""How the last level's panel differs: it is gilded, and invites the player to the palace."""

from game.levels.chapters import LEVEL_COUNT
from game.messages import _, in_turn
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import Surface, fade
from game.ui.look import theme
from game.ui.look.worlds.catalogue import world_of
from game.ui.widgets.picture import Picture

ROYAL = theme.CANDY._replace(
    dialog=Surface(fade(0xFFFBE0, 0xFFE39A), fade(0xFFE470, 0xD07808), 26, 7),
    ribbon=Surface(fade(0xF0305C, 0xA80C3C), theme.GOLD_TRIM, 12, 2.5),
    heading=theme.CANDY.heading._replace(outline=0x700828),
)
_DUSK = Surface(fade(0x1C0E60, 0x9A2CA0), theme.GOLD_TRIM, 20, 3)
_PALACE, _PALACE_ASPECT = world_of(LEVEL_COUNT).sprite("palace"), 660 / 520
# Shares of the plaque's width and height, and a size.
_SPARKS = (0.07, 0.24, 20), (0.36, 0.2, 14), (0.94, 0.2, 18)


def invitation(is_tight: bool) -> Picture:
    won, to_come = _("Trail complete!"), _("The palace is waiting for you")

    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.surface(rect, _DUSK)
        for across, down, size in _SPARKS:
            canvas.sprite("spark", rect.x + across * rect.width, rect.y + down * rect.height, size)
        height = rect.height - 4 if canvas.has(_PALACE) else 0
        width, y = height * _PALACE_ASPECT, rect.centre.y
        if height:
            canvas.sprite(_PALACE, rect.x + 7 + width / 2, y - 1, width, height)
        x, room = rect.centre.x + width / 2, rect.width - width - 22
        canvas.text(won, Point(x, y - 0.16 * rect.height), theme.MODELLED_GOLD, room=room)
        canvas.text(to_come, Point(x, y + 0.23 * rect.height), theme.SKY_NOTE, room=room)

    return Picture(paint, 60 if is_tight else 84, in_turn((won, to_come)))

"""The opening of a chest, over the whole screen. Its prizes are already saved."""

from collections.abc import Callable

from game.progress.rewards.chest import Chest
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.screens.rewards.calendar.burst import Burst
from game.ui.widgets.button import Button
from game.ui.widgets.dialog import Dialog

_WIDEST, _WIDEST_ON_ITS_SIDE, _TALLEST = 400, 860, 600
_LINE_HEIGHT, _BUTTON_WIDTH = 54, 180
_LOOK = theme.CANDY._replace(heading=theme.CANDY.banner)


class ChestOpening(Dialog):
    """It has no slab, so that the rays can fill the screen."""

    def __init__(self, kit: Kit, chest: Chest, close: Callable[[], None]) -> None:
        title = "Grand chest!" if chest.is_grand else "Star chest!"
        super().__init__(kit, title, (), close, look=_LOOK)
        self.burst = Burst(kit, chest.reward)
        self.focus = self._ok = Button(kit, "OK", close, look=theme.PRIMARY_BUTTON)
        self.children = (self.burst, self._title, self._ok)

    def layout(self, viewport: Viewport) -> None:
        self.rect, safe = viewport.full, viewport.safe.inset(10)
        widest = _WIDEST_ON_ITS_SIDE if viewport.is_landscape else _WIDEST
        room = Rect.around(safe.centre, min(safe.width, widest), min(safe.height, _TALLEST))
        self._panel, foot = room, room.band(room.height - _LINE_HEIGHT, _LINE_HEIGHT)
        self._title.place(room.band(0, _LINE_HEIGHT))
        self.burst.place(room.inset(0, _LINE_HEIGHT))
        self._ok.place(Rect.around(foot.centre, _BUTTON_WIDTH, foot.height))

    def draw(self, canvas: Canvas) -> None:
        with canvas.group(self._panel.centre, alpha=self.presence.value):
            canvas.fill(self.rect, theme.CHEST_SCRIM)
            for child in self.children:
                child.draw(canvas)

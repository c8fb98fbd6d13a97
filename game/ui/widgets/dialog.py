"""A titled panel of rows above the scene. It takes columns, then scrolls, when space is short."""

from collections.abc import Callable, Sequence
from typing import Protocol

from game.messages import _
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.geometry import Point, Rect, Viewport, lerp
from game.ui.core.host_events import Key
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node, flag
from game.ui.core.style import Look
from game.ui.look import theme
from game.ui.look.confetti import Confetti
from game.ui.look.ribbon import draw_ribbon
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Flanked
from game.ui.widgets.control import Control
from game.ui.widgets.scroll_list import ScrollList
from game.ui.widgets.text import Label
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Layer, Widget

_WIDTH, _WIDTH_IN_COLUMNS = 350, 640
_MARGIN = 10
_TITLE_HEIGHT = 66
_PADDING, _FOOT = 6, 14


Rows = Sequence[Widget] | Callable[[], Sequence[Widget]]


class Ornament(Protocol):
    """Something outside a dialog's panel, in whatever room the panel does not need."""

    def fit(self, panel: Rect, room: Rect) -> Rect:
        """Returns the panel, which it may have moved."""

    def draw(self, canvas: Canvas) -> None: ...


class Dialog(Layer):
    """Rows that come from a function follow the date and the profile.

    One that animates should be made once, outside that function.
    """

    is_modal = True

    def __init__(
        self,
        kit: Kit,
        title: str,
        rows: Rows,
        dismiss: Callable[[], None],
        most_columns: int = 2,
        has_close_button: bool = True,
        look: Look = theme.NEON,
    ) -> None:
        super().__init__()
        self.presence = Tween(kit.clock, theme.DIALOG_TIME)
        self._kit = kit
        self._dismiss = dismiss
        self._most_columns = most_columns
        self._panel = Rect()
        self._surface, self._ribbon = look.dialog, look.ribbon
        self.confetti: Confetti | None = None
        self.ornament: Ornament | None = None
        # Drawn under the title and the rows, for light that would be cut at the list's edge.
        self.backlight: Callable[[Canvas], None] | None = None
        self._title = Label(kit, title, look.heading, role="heading")
        self._rows, self._is_stale = rows, False
        self._list = ScrollList(kit, rows() if callable(rows) else rows)
        self._close = Button(kit, _("Close"), dismiss, "close", look.button)
        self._close.is_visible = has_close_button
        self.children = (self._title, self._list, self._close)
        # Not a text field, which would bring up the phone's keyboard unasked.
        stops = [stop for stop in self.focusable() if not isinstance(stop, TextField)]
        asides = [row.children[-1] for row in self._list.children if isinstance(row, Flanked)]
        self.focus = next((stop for stop in stops if stop not in asides), None)

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        room = viewport.safe.inset(_MARGIN)
        self._list.columns, width = 1, min(_WIDTH, room.width)
        if viewport.is_landscape and self.height_for(width) > room.height:
            self._list.columns, width = self._most_columns, min(_WIDTH_IN_COLUMNS, room.width)
        self._panel = Rect.around(room.centre, width, min(self.height_for(width), room.height))
        if self.ornament:
            self._panel = self.ornament.fit(self._panel, room)

        header, side = self._panel.band(2, _TITLE_HEIGHT), theme.TOUCH_TARGET
        self._title.place(header.inset(side + 18 if self._close.is_visible else 18, 8))
        self._close.place(Rect.around(Point(header.right - 38, header.centre.y), side, side))
        body_height = self._panel.height - _TITLE_HEIGHT - _FOOT
        self._list.place(self._panel.inset(_PADDING, 0).band(_TITLE_HEIGHT, body_height))

    def height_for(self, width: float) -> float:
        return _TITLE_HEIGHT + self._list.height_for(width - 2 * _PADDING) + _FOOT

    def back(self) -> None:
        self._dismiss()

    def refresh(self) -> None:
        """It waits for the next frame, so that a touch lands on what the player saw."""
        self._is_stale = True

    def key(self, key: Key) -> bool:
        return self._list.key(key)

    def describe(self) -> tuple[Node, ...]:
        name, states = self._title.text, (flag("modal", True),)
        return (Node(self.id, "dialog", name, self._panel, "", states, super().describe()),)

    def draw(self, canvas: Canvas) -> None:
        if self._is_stale and callable(self._rows):
            self._renew(self._rows())
        if sum(row.catch_up() for row in self._list.children):
            self.lay_out_again()
        presence = self.presence.value
        swell = self._kit.motion(lerp(-0.12, 0, presence) + 0.3 * presence**4 * (1 - presence))
        with canvas.group(self._panel.centre, scale=1 + swell, alpha=presence):
            canvas.surface(self._panel, self._surface)
            if self.backlight:
                with canvas.clip(self._panel.inset(self._surface.rim_width)):
                    self.backlight(canvas)
            if self._ribbon:
                draw_ribbon(canvas, self._panel, self._ribbon)
            super().draw(canvas)
            if self.ornament:
                self.ornament.draw(canvas)
        if self.confetti:
            with canvas.group(self._panel.centre, alpha=presence):
                self.confetti.draw(canvas, self.rect)

    def _renew(self, rows: Sequence[Widget]) -> None:
        self._is_stale = False
        if _wording(rows) != _wording(self._list.children):
            focused = self.focus.name if isinstance(self.focus, Control) else None
            self._list.children = rows
            self.lay_out_again()
            controls = (one for one in self.focusable() if isinstance(one, Control))
            self.focus = next((one for one in controls if one.name == focused), None)


def _wording(rows: Sequence[Widget]) -> list[object]:
    return [(node.name, node.value, node.states) for row in rows for node in row.describe()]

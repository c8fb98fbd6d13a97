"""A titled panel of rows above the scene. It takes columns, then scrolls, when space is short."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from game.messages import _
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.clock import Tween
from game.ui.core.geometry import Point, Rect, Viewport, clamp, lerp
from game.ui.core.host_events import Key
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node, flag
from game.ui.core.style import Look
from game.ui.look import candy_panel, theme
from game.ui.look.confetti import Confetti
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
# A candy dialog is enlarged on a large screen. It leaves room above itself, more for an ornament.
_MOST_ZOOM, _MOST_OF_WIDTH, _HEADROOM, _ORNAMENT_ROOM = 1.5, 0.7, 110, 200
# Its Close button is a small one, in the corner that the ribbon leaves.
_CLOSE_SIZE, _CORNER = 0.82, 36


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
        self.visibility = Tween(kit.clock, theme.DIALOG_TIME)
        self._kit = kit
        self._dismiss = dismiss
        self._most_columns = most_columns
        self._panel = self._header = Rect()
        self._surface, self._ribbon, self._menu = look.dialog, look.ribbon, look.menu
        self._zoom, self._middle = 1.0, Point(0, 0)
        self._frame_memo = Memo()
        self.confetti: Confetti | None = None
        self.ornament: Ornament | None = None
        # Drawn under the title and the rows, for light that would be cut at the list's edge.
        self.backlight: Callable[[Canvas], None] | None = None
        self._title = Label(kit, title, look.heading, role="heading")
        self._rows, self._is_stale = rows, False
        self._next_focus: Control | None = None
        self._list = ScrollList(kit, rows() if callable(rows) else rows)
        # Translators: A verb, on a button.
        self._close = Button(kit, _("Close"), dismiss, "close", look.button)
        self._close.is_visible = has_close_button
        self._close.size = _CLOSE_SIZE if look.ribbon else 1
        self._restyle_rows()
        self.children = (self._title, self._list, self._close)
        self.focus = self._first_stop()

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        room = viewport.safe.inset(_MARGIN)
        self._list.columns, width = 1, min(_WIDTH, room.width)
        if viewport.is_landscape and self.height_for(width) > room.height:
            self._list.columns, width = self._most_columns, min(_WIDTH_IN_COLUMNS, room.width)
        self._panel = Rect.around(room.centre, width, min(self.height_for(width), room.height))
        self._zoom, self._middle = self._zoom_in(room), room.centre
        room = self._scaled(room.inset(0, _MARGIN * 5 * (self._zoom - 1)), 1 / self._zoom)
        if self.ornament:
            self._panel = self.ornament.fit(self._panel, room)
        self._place_header()
        body_height = self._panel.height - _TITLE_HEIGHT - _FOOT
        self._list.place(self._panel.inset(_PADDING, 0).band(_TITLE_HEIGHT, body_height))

    def height_for(self, width: float) -> float:
        return _TITLE_HEIGHT + self._list.height_for(width - 2 * _PADDING) + _FOOT

    def local(self, point: Point) -> Point:
        return self._scaled(Rect(*point), 1 / self._zoom).centre

    def back(self) -> None:
        self._dismiss()

    def refresh(self, focus: Control | None = None) -> None:
        """It waits for the next frame, so that a touch lands on what the player saw."""
        self._is_stale, self._next_focus = True, focus or self._next_focus

    def key(self, key: Key) -> bool:
        return self._list.key(key)

    def describe(self) -> tuple[Node, ...]:
        name, states = self._title.text, (flag("modal", True),)
        node = Node(self.id, "dialog", name, self._panel, "", states, super().describe())
        return (node if self._zoom == 1 else self._enlarged(node),)

    def draw(self, canvas: Canvas) -> None:
        if self._is_stale and callable(self._rows):
            self._renew(self._rows())
        if sum(row.catch_up() for row in self._list.children):
            self._restyle_rows()
            self.lay_out_again()
        visibility = self.visibility.value
        swell = self._kit.motion(
            lerp(-0.12, 0, visibility) + 0.3 * visibility**4 * (1 - visibility)
        )
        with (
            canvas.group(self._middle, self._zoom),
            canvas.group(self._panel.centre, scale=1 + swell, alpha=visibility),
        ):
            self._draw_panel(canvas)
            super().draw(canvas)
            if self.ornament:
                self.ornament.draw(canvas)
        if self.confetti:
            with canvas.group(self._panel.centre, alpha=visibility):
                self.confetti.draw(canvas, self.rect)

    def _draw_panel(self, canvas: Canvas) -> None:
        panel = self._panel
        if not self._ribbon:
            canvas.surface(panel, self._surface)
            return
        frame = partial(
            candy_panel.draw_frame, frame=candy_panel.frame_of(panel), surface=self._surface
        )
        canvas.again(self._frame_memo, panel, frame)
        if self.backlight:
            with canvas.clip(candy_panel.tray_of(panel)):
                self.backlight(canvas)
        candy_panel.draw_ribbon(canvas, self._header, self._ribbon)

    def _place_header(self) -> None:
        panel, side, has_close = self._panel, theme.TOUCH_TARGET, self._close.is_visible
        if self._ribbon:
            self._header = candy_panel.ribbon_on(panel, _CORNER if has_close else 0)
            self._title.place(self._header.inset(8))
            close = Point(panel.right - 15, self._header.centre.y + 6)
        else:
            self._header = panel.band(2, _TITLE_HEIGHT)
            self._title.place(self._header.inset(side + 18 if has_close else 18, 8))
            close = Point(panel.right - 38, self._header.centre.y)
        self._close.place(Rect.around(close, side, side))

    def _zoom_in(self, room: Rect) -> float:
        """Never with a text field, since the page's input over it would not grow too."""
        if not self._ribbon or any(isinstance(stop, TextField) for stop in self.focusable()):
            return 1
        height = self._panel.height + (_ORNAMENT_ROOM if self.ornament else _HEADROOM)
        most = min(room.width * _MOST_OF_WIDTH / self._panel.width, room.height / height)
        return clamp(most, 1, _MOST_ZOOM)

    def _scaled(self, rect: Rect, by: float) -> Rect:
        left, top = (rect.x - self._middle.x) * (by - 1), (rect.y - self._middle.y) * (by - 1)
        return Rect(rect.x + left, rect.y + top, rect.width * by, rect.height * by)

    def _enlarged(self, node: Node) -> Node:
        children = tuple(map(self._enlarged, node.children))
        return node._replace(rect=self._scaled(node.rect, self._zoom), children=children)

    def _restyle_rows(self) -> None:
        if self._menu:
            for widget in self._list.walk():
                widget.restyle(self._menu)

    def _first_stop(self) -> Widget | None:
        """Not a text field, which would bring up the phone's keyboard unasked."""
        stops = [stop for stop in self.focusable() if not isinstance(stop, TextField)]
        asides = [row.children[-1] for row in self._list.children if isinstance(row, Flanked)]
        return next((stop for stop in stops if stop not in asides), None)

    def _renew(self, rows: Sequence[Widget]) -> None:
        wanted, self._next_focus, self._is_stale = self._next_focus or self.focus, None, False
        if _wording(rows) != _wording(self._list.children):
            before = self.focusable()
            self._list.children = rows
            self._restyle_rows()
            self.lay_out_again()
            self.focus = self._in_place_of(wanted, before) if wanted else None

    def _in_place_of(self, focus: Widget, before: list[Widget]) -> Widget | None:
        """Itself, or else one of its name, or else the one that now stands where it stood."""
        stops = self.focusable()
        if focus in stops:
            return focus
        name = focus.name if isinstance(focus, Control) else None
        in_its_place = stops[before.index(focus) :][:1] if focus in before else []
        namesakes = [one for one in stops if isinstance(one, Control) and one.name == name]
        heirs = (one for one in (*namesakes, *in_its_place) if isinstance(one, Control))
        return next(heirs, self._first_stop())


def _wording(rows: Sequence[Widget]) -> list[object]:
    return [(node.name, node.value, node.states) for row in rows for node in row.describe()]

"""A dialog whose rows follow the date and the profile, as the scene under it does."""

from collections.abc import Callable, Sequence

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Viewport
from game.ui.core.kit import Kit
from game.ui.core.style import Look
from game.ui.look import theme
from game.ui.widgets.control import Control
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.widget import Widget


class RefreshingDialog(Dialog):
    """A row that animates should be made once, outside `make_rows`."""

    def __init__(
        self,
        kit: Kit,
        title: str,
        make_rows: Callable[[], Sequence[Widget]],
        dismiss: Callable[[], None],
        has_close_button: bool = True,
        look: Look = theme.NEON,
    ) -> None:
        super().__init__(
            kit, title, make_rows(), dismiss, has_close_button=has_close_button, look=look
        )
        self._make_rows = make_rows
        self._viewport: Viewport | None = None
        self._is_stale = False

    def layout(self, viewport: Viewport) -> None:
        self._viewport = viewport
        super().layout(viewport)

    def refresh(self) -> None:
        """It waits for the next frame, so that a touch lands on what the player saw."""
        self._is_stale = True

    def draw(self, canvas: Canvas) -> None:
        if self._is_stale and self._viewport:
            self._is_stale = False
            self._renew(self._viewport)
        super().draw(canvas)

    def _renew(self, viewport: Viewport) -> None:
        rows = self._make_rows()
        if _wording(rows) == _wording(self._list.children):
            return
        focused = self.focus.name if isinstance(self.focus, Control) else None
        self._list.children = rows
        self.layout(viewport)
        same = (one for one in self.focusable() if isinstance(one, Control) and one.name == focused)
        self.focus = next(same, None)


def _wording(rows: Sequence[Widget]) -> list[object]:
    return [(node.name, node.value, node.states) for row in rows for node in row.describe()]

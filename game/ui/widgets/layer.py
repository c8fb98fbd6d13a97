"""A root of the widget tree: a scene, or a dialog above it. Only the top layer takes input."""

from game.ui.geometry import Viewport
from game.ui.widgets.widget import Widget


class Layer(Widget):
    # A modal layer keeps Tab to itself.
    is_modal = False

    def __init__(self) -> None:
        super().__init__()
        self.focus: Widget | None = None

    def layout(self, viewport: Viewport) -> None:
        self.rect = viewport.full

    def back(self) -> None:
        """Escape, or the browser's or the phone's Back."""

    def notice_input(self) -> None:
        """A touch or a key has begun, whichever widget it is for."""

    def refresh(self) -> None:
        """Another tab, an import or time spent away may have changed what this layer shows."""

    def focusable(self) -> list[Widget]:
        return [widget for widget in self.walk() if widget.takes_input]

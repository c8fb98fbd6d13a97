"""A dialog with words that change as answers come."""

from collections.abc import Callable, Sequence

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Viewport
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Font
from game.ui.look import theme
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.text import Label, Paragraph
from game.ui.widgets.widget import Widget


class Report(Paragraph):
    """It keeps room for two lines, so that buttons seldom move under a finger."""

    def __init__(self, kit: Kit, read: Callable[[], tuple[str, Font]]) -> None:
        super().__init__(kit, *read())
        self._read = read

    def catch_up(self) -> bool:
        before, (self.text, self.font) = (self.text, self.font), self._read()
        return (self.text, self.font) != before

    def height_for(self, width: float) -> float:
        two_lines = 2 * Label.height_for(self, width) * theme.BODY.size / self.font.size
        return max(super().height_for(width), two_lines)

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "text", "", self.rect, self.text, (("live", "polite"),)),)


class LiveDialog(Dialog):
    def __init__(
        self, kit: Kit, title: str, rows: Sequence[Widget], dismiss: Callable[[], None]
    ) -> None:
        super().__init__(kit, title, rows, dismiss)
        self._reports = [row for row in rows if isinstance(row, Report)]
        self._viewport: Viewport | None = None

    def layout(self, viewport: Viewport) -> None:
        self._viewport = viewport
        super().layout(viewport)

    def draw(self, canvas: Canvas) -> None:
        if sum(report.catch_up() for report in self._reports) and self._viewport:
            self.layout(self._viewport)
        super().draw(canvas)

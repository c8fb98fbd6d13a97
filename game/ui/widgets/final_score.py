"""The score on an end panel, which counts up from nothing."""

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Look
from game.ui.look import theme
from game.ui.widgets.widget import Widget


class FinalScore(Widget):
    fixed_height = 48

    def __init__(self, kit: Kit, score: int, look: Look = theme.NEON) -> None:
        super().__init__()
        self._kit = kit
        self._score = score
        self._font = look.final_score
        self._shown = Tween(kit.clock, theme.FINAL_COUNT_TIME, score - kit.motion(score))
        self._shown.to(score)

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "output", "Score", self.rect, str(self._score)),)

    def draw(self, canvas: Canvas) -> None:
        font = self._kit.type.fitted(f"{self._score:,}", self._font, self.rect.width)
        canvas.text(f"{round(self._shown.value):,}", self.rect.centre, font)

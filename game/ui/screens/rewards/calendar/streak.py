"""The win streak: a flame for each head start, and the figures under them."""

from math import sin

from game.progress.rewards.bundle import Item
from game.progress.rewards.streak import HEAD_STARTS, Streak
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.screens.rewards.items import ITEMS, caption_of
from game.ui.widgets.widget import Widget

_STEP_HEIGHT, _FIGURE_HEIGHT, _GAP, _FLAME = 116, 48, 7, 56


class Flames(Widget):
    fixed_height = _STEP_HEIGHT + _GAP + _FIGURE_HEIGHT
    note = "Win levels in a row to start with special candies. A shield saves it from one loss."

    def __init__(self, kit: Kit, streak: Streak) -> None:
        super().__init__()
        self.streak = streak
        self._kit = kit
        self._steps: list[Rect] = []
        self._wells: list[Rect] = []

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self._steps = rect.band(0, _STEP_HEIGHT).columns(len(HEAD_STARTS), _GAP)
        self._wells = rect.band(_STEP_HEIGHT + _GAP, _FIGURE_HEIGHT).columns(3, _GAP)

    def describe(self) -> tuple[Node, ...]:
        steps = (
            Node(f"{self.id}-{item}", "text", "", step, self._step_in_words(wins, item))
            for wins, (item, step) in enumerate(zip(HEAD_STARTS, self._steps, strict=True), 1)
        )
        figures = (
            Node(f"{self.id}-{number}", "output", name, well, str(value))
            for number, (name, value, well) in enumerate(self._figures())
        )
        return (*steps, *figures)

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.rect, self.streak), self._draw)
        for number, step in enumerate(self._steps[: self.streak.wins]):
            lick = 2.5 * sin(self._kit.clock.drift() * 5 + 2 * number)
            x, y = _flame_at(step)
            canvas.sprite("streak/flame", x, y - lick / 2, _FLAME - lick, _FLAME + lick)

    def _step_in_words(self, wins: int, item: Item) -> str:
        return f"{_wins(wins)}: {ITEMS[item][1]}" + ". Earned" * (wins <= self.streak.wins)

    def _figures(self) -> list[tuple[str, int, Rect]]:
        streak, names = self.streak, ("In a row", "Best", "Shields")
        return list(
            zip(names, (streak.wins, streak.best, streak.shields), self._wells, strict=True)
        )

    def _draw(self, canvas: Canvas) -> None:
        for wins, (item, step) in enumerate(zip(HEAD_STARTS, self._steps, strict=True), 1):
            self._draw_step(canvas, wins, item, step)
        fitted = self._kit.type.fitted
        for name, value, well in self._figures():
            (x, y), figure, room = well.centre, f"{value:,}", well.width - 12
            canvas.surface(well, theme.GOAL_WELL)
            canvas.text(figure, Point(x, y - 8), fitted(figure, theme.CARD_TITLE, room))
            canvas.text(name, Point(x, y + 12), fitted(name, theme.PRIZE_NAME, room))

    def _draw_step(self, canvas: Canvas, wins: int, item: Item, step: Rect) -> None:
        is_lit, x, fitted = wins <= self.streak.wins, step.centre.x, self._kit.type.fitted
        canvas.surface(step, theme.TODAY_TILE if is_lit else theme.DAY_TILE)
        title = _wins(wins)
        canvas.text(title, Point(x, step.y + 15), fitted(title, theme.TILE_NAME, step.width - 8))
        if is_lit:
            canvas.stamp("tick", step.right - 7, step.y + 7, 22)
        else:
            canvas.stamp("streak/ember", *_flame_at(step), _FLAME)
        sprite, name = ITEMS[item][0], f"+ {caption_of(item)}"
        canvas.stamp(sprite, x + 21, step.y + 70, 38)
        canvas.text(
            name, Point(x, step.bottom - 15), fitted(name, theme.PRIZE_NAME, step.width - 8)
        )


def _flame_at(step: Rect) -> Point:
    return Point(step.centre.x - 14, step.y + 54)


def _wins(count: int) -> str:
    return "1 win" if count == 1 else f"{count} wins"

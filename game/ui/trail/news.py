"""All that a level brought besides its stars, as a few lines on its one panel."""

from collections.abc import Sequence

from game.progress.rewards.streak import Streak
from game.progress.rewards.summary import Line
from game.rules.trail.head_start import HeadStart
from game.ui import theme
from game.ui.draw import Canvas
from game.ui.geometry import Point, Rect
from game.ui.kit import Kit
from game.ui.mirror import Node
from game.ui.widgets.widget import Widget

_ICONS = {
    "calendar": "feature/rewards",
    "chest": "feature/rewards",
    "streak": "streak/flame",
    "race": "feature/events",
}
_LINE, _ICON, _PADDING = 27, 25, 5


class News(Widget):
    def __init__(self, kit: Kit, lines: Sequence[Line]) -> None:
        super().__init__()
        self._type = kit.type
        self._lines = lines

    def height_for(self, width: float) -> float:
        return _LINE * len(self._lines) + 2 * _PADDING

    def describe(self) -> tuple[Node, ...]:
        words = ". ".join(line.text for line in self._lines)
        return (Node(self.id, "output", "News", self.rect, words),)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, theme.GOAL_WELL)
        room = self.rect.width - _ICON - 28
        fonts = [self._type.fitted(line.text, theme.CANDY.body, room) for line in self._lines]
        widest = max(map(self._type.width, (line.text for line in self._lines), fonts))
        block = Rect.around(self.rect.centre, _ICON + 8 + widest, _LINE * len(self._lines))
        for line, font, row in zip(self._lines, fonts, block.rows(len(fonts), 0), strict=True):
            icon = _ICONS.get(line.feature, f"feature/{line.feature}")
            if canvas.has(icon):
                canvas.stamp(icon, row.x + _ICON / 2, row.centre.y, _ICON)
            canvas.text(line.text, Point(row.x + _ICON + 8, row.centre.y), font, align=0)


def cost_of_leaving(streak: Streak) -> str:
    """A sentence, or nothing if the attempt can be left for free."""
    if not streak.is_at_stake:
        return ""
    if streak.shields:
        return f"Giving up spends a shield, to keep your win streak of {streak.wins}."
    return f"Giving up ends your win streak of {streak.wins}."


def head_start_in_words(head_start: HeadStart) -> str:
    gifts = [special.replace("_", " ") for special in dict.fromkeys(head_start.specials)]
    gifts += [f"{head_start.extra_moves} extra moves"] * bool(head_start.extra_moves)
    return f"Head start: {', '.join(gifts)}" if gifts else ""

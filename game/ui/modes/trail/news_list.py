"""What an attempt brought, as a few lines with an icon each."""

from collections.abc import Sequence

from game.messages import _, as_sentences
from game.progress.rewards.summary import Headline
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.look import theme
from game.ui.widgets.picture import Picture

_ICONS = {
    "calendar": "feature/rewards",
    "chest": "feature/rewards",
    "streak": "streak/flame",
    "race": "feature/events",
}
_LINE, _ICON, _PADDING = 27, 25, 5


def news_list(lines: Sequence[Headline]) -> Picture:
    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.surface(rect, theme.GOAL_WELL)
        room = rect.width - _ICON - 28
        fonts = [canvas.type.fitted(line.text, theme.CANDY.body, room) for line in lines]
        widest = max(map(canvas.type.width, (line.text for line in lines), fonts))
        block = Rect.around(rect.centre, _ICON + 8 + widest, _LINE * len(lines))
        for line, font, row in zip(lines, fonts, block.rows(len(fonts), 0), strict=True):
            icon = _ICONS.get(line.feature, f"feature/{line.feature}")
            if canvas.has(icon):
                canvas.stamp(icon, row.x + _ICON / 2, row.centre.y, _ICON)
            canvas.text(line.text, Point(row.x + _ICON + 8, row.centre.y), font, align=0)

    words = as_sentences(line.text for line in lines)
    # Translators: Spoken: the heading of what a level has just earned.
    return Picture(paint, _LINE * len(lines) + 2 * _PADDING, words, "output", _("News"))

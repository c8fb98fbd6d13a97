"""The sign over the map: the chapter in view, and the stars won in it."""

from game.levels.chapters import CHAPTER_LENGTH, CHAPTER_NAMES, levels_of
from game.messages import _
from game.progress.profile import MOST_STARS, Profile
from game.progress.trail.standing import stars_in
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.widgets.widget import Widget


class ChapterSign(Widget):
    chapter = 1
    _name = _stars = ""

    def show(self, profile: Profile, chapter: int) -> None:
        self.chapter, self._name = chapter, _(CHAPTER_NAMES[chapter - 1])
        self._stars = f"{stars_in(profile, levels_of(chapter))} / {MOST_STARS * CHAPTER_LENGTH}"

    def describe(self) -> tuple[Node, ...]:
        # Translators: {won} is like "12 / 60".
        words = _("{chapter}, {won} stars", chapter=self._name, won=self._stars)
        return (Node(self.id, "heading", "", self.rect, words),)

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.rect, self._name, self._stars), self._draw)

    def _draw(self, canvas: Canvas) -> None:
        x, y = self.rect.centre
        canvas.surface(self.rect, theme.CANDY.panel)
        canvas.text(self._name, Point(x, y - 9), theme.GOAL_COUNT, room=self.rect.width - 20)
        canvas.stamp("star/full", x - 28, y + 12, 18)
        canvas.text(self._stars, Point(x - 16, y + 12), theme.CANDY.label, align=0)

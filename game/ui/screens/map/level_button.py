"""One level's button on the map."""

from collections.abc import Callable
from contextlib import nullcontext

from game.levels.campaign import level_numbered
from game.messages import _
from game.progress.profile import MOST_STARS
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import ROVING, Node, flag
from game.ui.core.style import Face, Font, Surface, fade, flat
from game.ui.look import theme
from game.ui.look.palette import GOLD
from game.ui.widgets.control import Control

_NODE_NUMBER = Font(Face.DISPLAY, 27, theme.WHITE, outline=0x6A1050)
_HARD_BADGE = Surface(fade(0x8A1FB8, 0x55107A), flat(GOLD), 999, 1.5)
SIZE = 72
_STAR = 26
_SMALL_NUMBER = _NODE_NUMBER.sized(22)


class LevelButton(Control):
    def __init__(self, kit: Kit, number: int, action: Callable[[], None]) -> None:
        super().__init__(kit, _("Level {number}", number=number), action)
        self.number, self.stars, self.is_locked = number, 0, True

    def describe(self) -> tuple[Node, ...]:
        stars = _("{stars} of {most} stars", stars=self.stars, most=MOST_STARS)
        standing = _("locked") if self.is_locked else stars
        words = _("{standing}, hard", standing=standing) if self._is_hard else standing
        states = (flag("disabled", self.is_locked), ("description", words), ROVING)
        return (Node(self.id, "button", self.name, self.rect, states=states),)

    def draw(self, canvas: Canvas) -> None:
        x, y = self.rect.centre
        scale = 1 + self.kit.motion(0.06 * self.hovered.value - 0.1 * self.pressed.value)
        with canvas.group(self.rect.centre, scale) if scale != 1 else nullcontext():
            canvas.stamp(f"node/{self._face}", x, y, SIZE)
            font = _NODE_NUMBER if self.number < 100 else _SMALL_NUMBER
            canvas.text(str(self.number), Point(x, y - 2), font, alpha=1 - 0.2 * self.is_locked)
            if self.is_locked:
                canvas.stamp("node/padlock", x + SIZE * 0.33, y + SIZE * 0.24, 24)
        for place in (-1, 1, 0) if self.stars else ():
            sprite = "star/full" if place + 1 < self.stars else "star/empty"
            canvas.stamp(sprite, x + place * 22, y + 33 - 6 * abs(place), _STAR)
        if self._is_hard:
            tag = Rect.around(Point(x, y - SIZE * 0.46), 50, 20)
            canvas.surface(tag, _HARD_BADGE)
            canvas.text(_("HARD"), tag.centre, theme.HARD_TAG)
        self.draw_focus(canvas, SIZE / 2)

    @property
    def _is_hard(self) -> bool:
        return level_numbered(self.number).is_hard

    @property
    def _face(self) -> str:
        if self.is_locked:
            return "locked"
        return "hard" if self._is_hard else "done" if self.stars else "open"

"""One level's button on the map."""

from collections.abc import Callable
from contextlib import nullcontext

from game.levels.campaign import level_numbered
from game.messages import _
from game.progress.profile import MOST_STARS
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_in, ease_out, part
from game.ui.core.geometry import Point
from game.ui.core.kit import Kit
from game.ui.core.mirror import ROVING, Node, flag
from game.ui.core.style import Face, Font
from game.ui.look import theme
from game.ui.widgets.control import Control

# In map pixels, as are all the sizes here.
SIZE = 58.7
_FACE, _STAR, _PADLOCK, _TAG = 68, 23, 20, (54, 22)
_NEXT = 1.16
_NUMBER = Font(Face.DISPLAY, 25, theme.WHITE, outline=0x6A1050)
_LOCKED_NUMBER = Font(Face.DISPLAY, 25, theme.WHITE, outline=0x40306C)


class LevelButton(Control):
    def __init__(self, kit: Kit, number: int, action: Callable[[], None]) -> None:
        super().__init__(kit, _("Level {number}", number=number), action)
        self.number, self.stars = number, 0
        # How far it is past the furthest that is open.
        self.lead = 0
        # From 0 to 1 through a journey: its stars coming down, and its padlock coming off.
        self.stars_landed = self.unlocking = 1.0

    @property
    def is_locked(self) -> bool:
        return self.lead > 0

    def describe(self) -> tuple[Node, ...]:
        stars = _("{stars} of {most} stars", stars=self.stars, most=MOST_STARS)
        standing = _("locked") if self.is_locked else stars
        # Translators: Spoken for a difficult level. {standing} is its stars, or "locked".
        words = _("{standing}, hard", standing=standing) if self._is_hard else standing
        states = (flag("disabled", self.is_locked), ("description", words), ROVING)
        return (Node(self.id, "button", self.name, self.rect, states=states),)

    def draw(self, canvas: Canvas) -> None:
        scale = self.rect.width / SIZE
        swell = self.kit.motion(0.06 * self.hovered.value - 0.1 * self.pressed.value)
        swell += 0.2 * arch(self.unlocking)
        with canvas.group(self.rect.centre, 1 + swell) if swell else nullcontext():
            is_next = not (self.lead or self.stars) and self.unlocking
            self._draw_face(canvas, scale * _NEXT if is_next else scale)
        if self.stars:
            self._draw_stars(canvas, scale)
        if 0 < self.unlocking < 1:
            self._draw_unlocking(canvas, scale)
        self.draw_focus(canvas, self.rect.width / 2)

    def _draw_face(self, canvas: Canvas, scale: float) -> None:
        (x, y), is_shut = self.rect.centre, self.is_locked or not self.unlocking
        face = "hard" if self._is_hard else "done" if self.stars else "open"
        canvas.stamp(f"node/{'locked' if is_shut else face}", x, y, _FACE * scale)
        font = _LOCKED_NUMBER if is_shut else _NUMBER
        size = round(scale * (font.size if self.number < 100 else 20))
        canvas.text(str(self.number), Point(x, y - 2 * scale), font.sized(size))
        if is_shut and self.lead <= 1:
            canvas.stamp("node/padlock", x + 22 * scale, y + 17 * scale, _PADLOCK * scale)
        if self._is_hard:
            word, at = _("HARD"), Point(x, y - 28 * scale)
            width = max(_TAG[0], round(1.3 * canvas.type.width(word, theme.HARD_TAG)))
            canvas.stamp("node/tag", *at, width, _TAG[1])
            canvas.text(word, at, theme.HARD_TAG)

    def _draw_stars(self, canvas: Canvas, scale: float) -> None:
        (x, y), size = self.rect.centre, _STAR * scale
        canvas.stamp("shadow", x, y + 29 * scale, 84 * scale, 34 * scale)
        for star in (0, 2, 1):
            at = x + (star - 1) * 20 * scale, y + (30 if star == 1 else 25) * scale
            landed = part(self.stars_landed, 0.22 * star, 0.22 * star + 0.55)
            is_won = star < self.stars
            canvas.stamp("star/full" if is_won and landed == 1 else "star/empty", *at, size)
            if is_won and 0 < landed < 1:
                aloft = 1 - ease_in(landed)
                place = at[0] + (star - 1) * 22 * aloft, at[1] - 64 * aloft
                alpha = min(1, 4 * landed)
                canvas.sprite("star/full", *place, size * (1 + 1.3 * aloft), None, alpha, aloft)

    def _draw_unlocking(self, canvas: Canvas, scale: float) -> None:
        (x, y), t = self.rect.centre, self.unlocking
        canvas.sprite("ring/yellow", x, y, (70 + 110 * ease_out(t)) * scale, alpha=1 - t)
        place = x + (22 + 34 * t) * scale, y + (17 - 90 * t + 100 * t * t) * scale
        canvas.sprite("node/padlock", *place, _PADLOCK * scale * (1 + t), None, 1 - t**3, 2 * t)

    @property
    def _is_hard(self) -> bool:
        return level_numbered(self.number).is_hard

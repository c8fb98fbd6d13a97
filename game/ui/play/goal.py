"""The next score to aim for, and the bar that fills on the way to it."""

from typing import NamedTuple

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, part
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Look, fade, flat
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.look.prize import Prize, show_prize
from game.ui.play.listener import Listener
from game.ui.widgets.figure import Card, Figure

_FILL = fade(theme.YELLOW, 0xFFA81F)
_TRACK_HEIGHT = 6
# Any narrower, and there is no room for what has been reached.
_NARROWEST_WITH_BOTH = 210
_SMALLEST_WORDS = 11


class Aim(NamedTuple):
    words: str
    # For where the words do not fit.
    short_words: str = ""
    # The scores at the bar's two ends, and the sprites there.
    span: tuple[int, int] | None = None
    reached: str = ""
    ahead: str = ""


class GoalBar(Card):
    def __init__(self, kit: Kit, name: str, look: Look) -> None:
        super().__init__()
        self.aim = Aim("")
        # The figure that it follows, once there is a HUD.
        self.score: Figure | None = None
        # In a HUD that frames it, the channel that its bar fills. It then has no panel.
        self.channel: Rect | None = None
        self._kit, self._name, self._look = kit, name, look
        self._bump = Animation(kit.clock, theme.BOUNCE_TIME)

    def show(self, aim: Aim) -> None:
        if self.aim.words and aim != self.aim:
            self._bump.start()
        self.aim = aim

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "output", self._name, self.rect, self.aim.words),)

    def draw_panel(self, canvas: Canvas) -> None:
        if not self.channel:
            canvas.surface(self.rect, self._look.panel)

    def draw(self, canvas: Canvas) -> None:
        span = self.aim.span
        share = part(self.score.shown_value, *span) if span and self.score else 0
        key = self.rect, self.aim, share, self._bump.progress
        canvas.again(self.memo, key, lambda canvas: self._draw(canvas, share))

    def _draw(self, canvas: Canvas, share: float) -> None:
        rect, aim, size = self.rect, self.aim, round(min(self.rect.height - 4, 40))
        is_wide, end = rect.width >= _NARROWEST_WITH_BOTH, size + 10
        left = end if is_wide else 12
        inside = rect._replace(x=rect.x + left, width=rect.width - left - end)
        track = inside.band(rect.height * 0.74 - _TRACK_HEIGHT / 2, _TRACK_HEIGHT)
        words = Point(inside.centre.x, rect.y + rect.height * 0.37)
        if self.channel:
            track, words = self.channel.inset(self.channel.height * 0.17), inside.centre
        canvas.fill(track, flat(self._look.label.colour, 0.25), track.height)
        if share:
            width = max(track.height, track.width * share)
            canvas.fill(track._replace(width=width), _FILL, track.height)
        self._draw_words(canvas, words, inside.width)
        swollen = size * (1 + self._kit.motion(0.4 * arch(self._bump.progress)))
        draw = canvas.stamp if swollen == size else canvas.sprite
        if aim.reached and is_wide:
            draw(aim.reached, rect.x + end / 2, rect.centre.y, swollen)
        if aim.ahead:
            draw(aim.ahead, rect.right - end / 2, rect.centre.y, swollen)

    def _draw_words(self, canvas: Canvas, at: Point, room: float) -> None:
        font, words = self._look.figure.sized(self._look.label.size + 2), self.aim.words
        if self._kit.type.fitted(words, font, room).size < _SMALLEST_WORDS:
            words = self.aim.short_words or words
        canvas.text(words, at, font, room=room)


class Goal(Listener):
    """It keeps a bar up to date, which the HUD places and draws."""

    def __init__(self, kit: Kit, effects: Effects, name: str, look: Look) -> None:
        self.bar = GoalBar(kit, name, look)
        self._kit, self._effects = kit, effects

    def celebrate(self, rays: str, words: str, grandeur: float, board: Rect) -> None:
        """What has just been reached rises over the board, and lands at the start of the bar."""
        bar, at = self.bar.rect, Point(board.centre.x, board.y + board.height * 0.22)
        start, end = (Point(x, bar.centre.y) for x in (bar.right - 20, bar.x + 20))
        prize = Prize(self.bar.aim.reached, rays, words, grandeur, start, at, end, board.width)
        show_prize(self._kit, self._effects, prize)

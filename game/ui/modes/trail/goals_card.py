"""The level's name and goals, as an attempt with no lesson opens."""

from game.messages import translated
from game.rules.trail.level import Level
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import ease_in, overshoot, part
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.style import fade
from game.ui.look import candy_panel, theme
from game.ui.look.mascot.acts import Mood
from game.ui.look.mascot.placement import HEADROOM, TO_SCARF, Placement
from game.ui.look.mascot.rig import Mascot
from game.ui.modes.trail.goals import Goals, goals_in_words
from game.ui.widgets.text import Paragraph

OPENING_CARD_TIME = 2.2
_WIDTH, _PADDING = 330, 16
# As a share of the card's width.
_MASCOT = 0.37
_ARCH = theme.CANDY.dialog._replace(fill=fade(0xFFF6E0, 0xFFC2DE), radius=999)


class GoalsCard:
    """It slides across a new board, and never holds up a move."""

    def __init__(self, kit: Kit, level: Level) -> None:
        self._kit = kit
        self._name = translated(level.name)
        self._goals = Goals(kit, level, level.goals)
        self._words = Paragraph(kit, goals_in_words(level.goals), theme.CANDY.body)
        self._rect = Rect()
        self._mascot = Mascot(kit.clock, Mood.WAVE, is_lively=False)
        self.passage = Animation(kit.clock, OPENING_CARD_TIME)

    def place(self, centre: Point, room: float) -> None:
        width = min(_WIDTH, room)
        words = self._words.height_for(width - 2 * _PADDING)
        self._rect = Rect.around(centre, width, 44 + 66 + words + _PADDING)
        inside = self._rect.inset(_PADDING, 0)
        self._goals.place(inside.band(42, 66))
        self._words.place(inside.band(108, words))

    def draw(self, canvas: Canvas) -> None:
        t, rect = self.passage.progress, self._rect
        if t == 1:
            return
        coming, going = part(t, 0.08, 0.26), part(t, 0.86, 1)
        across = self._kit.motion(rect.width * (overshoot(coming) - 1 + ease_in(going)))
        with canvas.group(rect.centre, alpha=min(1, 3 * coming) - going, across=across):
            self._draw_mascot(canvas)
            candy_panel.draw_frame(canvas, rect.inset(-4), theme.CANDY.dialog)
            at = Point(rect.centre.x, rect.y + 28)
            canvas.text(self._name, at, theme.CARD_TITLE, room=rect.width - 2 * _PADDING)
            self._goals.draw(canvas)
            self._words.draw(canvas)

    def _draw_mascot(self, canvas: Canvas) -> None:
        """In an arch, since it would be lost among the candies."""
        if Mascot.has_arrived(canvas):
            edge = Point(self._rect.centre.x, self._rect.y)
            height = min(_MASCOT * self._rect.width, edge.y / (HEADROOM - TO_SCARF))
            placement = Placement.behind(edge, height)
            side = height * 1.16
            canvas.surface(Rect.around(placement.face, side, side), _ARCH)
            placement.draw(canvas, self._mascot)

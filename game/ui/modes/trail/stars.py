"""A level's three stars, as a row of a panel."""

from functools import partial

from game.messages import _
from game.progress.profile import MOST_STARS
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, ease_in, part
from game.ui.core.geometry import Point, lerp
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.widgets.widget import Widget

_STAR_TIME = 0.24
# Each star's place from the middle and its size, in heights of the row, and its tilt.
_PLACES = ((-0.8, 0.1, 0.76, -0.25), (0, -0.02, 0.94, 0), (0.8, 0.1, 0.76, 0.25))
# The share of a star's time that it takes to land.
_LANDING = 0.6


class Stars(Widget):
    def __init__(self, kit: Kit, count: int, height: float) -> None:
        super().__init__()
        self._kit = kit
        self._count = count
        self._height = height
        self._award = Animation(kit.clock, _STAR_TIME * (count + 1))

    def award(self) -> None:
        """Bring them in one by one."""
        self._award.start()
        for number in range(1, self._count + 1):
            landing = _STAR_TIME * (number - 0.5 + _LANDING)
            self._kit.clock.after(landing, partial(self._kit.play, f"star-{number}"))

    def height_for(self, width: float) -> float:
        return self._height

    def describe(self) -> tuple[Node, ...]:
        # Translators: It follows the number of stars won.
        states = (("description", _("of {most}", most=MOST_STARS)),)
        return (Node(self.id, "output", _("Stars"), self.rect, str(self._count), states),)

    @property
    def _unit(self) -> float:
        return min(self._height, self.rect.width / 2.6)

    @property
    def _moment(self) -> float:
        """How many stars have come in."""
        return self._award.progress * (self._count + 1) - 0.5

    def draw_rays(self, canvas: Canvas) -> None:
        turn, alpha = self._kit.clock.drift() * 0.3, part(self._moment, 0, 1)
        canvas.sprite("rays", *self.rect.centre, self._unit * 2.4, alpha=alpha, angle=turn)

    def draw(self, canvas: Canvas) -> None:
        (x, y), unit, moment = self.rect.centre, self._unit, self._moment
        for number, (across, down, size, tilt) in enumerate(_PLACES):
            at = Point(x + across * unit, y + down * unit)
            canvas.sprite("star/empty", *at, unit * size, angle=tilt)
            if number < self._count and (t := part(moment, number, number + 1)):
                falling, bounce = ease_in(part(t, 0, _LANDING)), arch(part(t, _LANDING, 1))
                scale = 1 + self._kit.motion(lerp(1.2, 0, falling) - 0.12 * bounce)
                canvas.sprite("star/full", *at, unit * size * scale, alpha=falling, angle=tilt)

"""A labelled jewel that drifts and turns in depth: a mode's over its island, or a small one.

It never leaves its own rectangle, so labels cannot overlap and a finger or a screen reader always
finds it in the same place.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import cos, sin

from game.messages import ngettext
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, ease_in, part, wobble
from game.ui.core.geometry import Point, Rect, clamp
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.look.turning_gem import draw_turned
from game.ui.screens.home import plaque
from game.ui.widgets.badge import draw_count
from game.ui.widgets.control import Control

# It drifts less than a device pixel in a step, so there is nothing to repaint in between.
_STEPS_A_SECOND = 20
_ZOOM = 3.5
_WIDEST_ISLAND, _WIDEST_PLAQUE = 150, 146
# In widths of an island: the stone over it, its own height, and how far down that its icing lies.
_STONE, _ISLAND, _ICING = 0.88, 0.75, 0.16
# Likewise, from the stone's top to the icing, and from there to the plaque, at least and most.
_ABOVE, _LEAST_BELOW, _MOST_BELOW = 0.87, 0.3, 0.58


class Jewel(Control):
    """As it is, a small one for a corner."""

    # How far it drifts, as a share of its size.
    drift = 0.03
    summary = ""

    def __init__(
        self, kit: Kit, name: str, sprite: str, colour: str, action: Callable[[], None]
    ) -> None:
        super().__init__(kit, name, action)
        # How many things wait behind it, for its badge.
        self.waiting = 0
        self.is_day = False
        # Sets its rhythm apart from its neighbours'.
        self.phase = 0.0
        # Those whose words are of the same size as its own.
        self.group: Sequence[Jewel] = (self,)
        self.sprite, self.colour = sprite, colour
        self.stone = self.label = Rect()
        self._bounce = Animation(kit.clock, theme.BOUNCE_TIME)
        self._zoom = Animation(kit.clock, theme.JEWEL_POP_TIME + theme.CURTAIN_TIME)
        self._is_zooming = False
        self._setting = Memo()

    @property
    def words(self) -> plaque.Words:
        return plaque.Words(self.name)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self.label = rect.band(rect.height - plaque.TAG_HEIGHT, plaque.TAG_HEIGHT)
        size = rect.height - plaque.TAG_HEIGHT + 5
        self.stone = Rect(rect.centre.x - size / 2, rect.y - 2, size, size)
        self._setting = Memo()

    def describe(self) -> tuple[Node, ...]:
        note = (
            ngettext("{count} waiting", "{count} waiting", self.waiting)
            if self.waiting
            else self.note
        )
        states = (("description", note),) if note else ()
        return (Node(self.id, "button", self.name, self.rect, states=states),)

    def hover(self, point: Point | None) -> None:
        if point and not self.hovered.target:
            self._bounce.start()
        super().hover(point)

    def activate(self, part: str = "") -> None:
        self.kit.play("pop")
        self.action()

    def burst(self, effects: Effects, zooms: bool) -> None:
        centre, size = self.stone.centre, self.stone.width
        effects.shatter(f"shard/{self.colour}", centre, size * 0.6, count=14)
        effects.swell(f"ring/{self.colour}", centre, size * 0.7, size * 2)
        effects.sparkle(self.stone, count=5, size=40)
        self._is_zooming = zooms
        (self._zoom if zooms else self._bounce).start()

    def draw_glow(self, canvas: Canvas) -> None:
        """It is too soft to be seen to stand still, so it can go in the backdrop."""
        glow = "glow/white" if self.is_day else f"glow/{self.colour}"
        canvas.sprite(glow, *self.stone.centre, self.stone.width * 2, alpha=0.7)

    def draw(self, canvas: Canvas) -> None:
        time = int((self.kit.clock.drift() + self.phase) * _STEPS_A_SECOND) / _STEPS_A_SECOND
        motion = time, self._bounce.progress, self._zoom.progress
        art = canvas.has(self.sprite), canvas.has(f"{self.sprite}/0")
        canvas.again(self._setting, art, self.draw_setting)
        key = self.appearance, motion, art, self.waiting
        canvas.again(self.memo, key, partial(self._draw_at, time))

    def draw_setting(self, canvas: Canvas) -> None:
        """All that holds still. It is drawn afresh whenever the jewel is placed."""
        group = [jewel.words for jewel in self.group]
        plaque.draw_tag(canvas, self.label, self.words, group, self.is_day)

    def _draw_at(self, time: float, canvas: Canvas) -> None:
        # A visit's first screen shows it at rest, so it takes a second to get going.
        sway = self.kit.motion(clamp(time - self.phase, 0, 1))
        reach = sway * self.drift * self.stone.width
        stone = self.stone.moved(reach * 0.5 * sin(time * 0.53), reach * cos(time * 1.3))
        turn, size = sway * sin(time * 0.8), stone.width * self._scale(time, sway)
        if canvas.has(self.sprite):
            draw_turned(canvas, self.sprite, stone.centre, size, turn)
        if self.waiting:
            draw_count(canvas, self.waiting, Point(self.rect.right - 13, self.rect.y + 7), size=22)
        self.draw_focus(canvas, 18)

    def _scale(self, time: float, sway: float) -> float:
        depth = sway * (0.03 * sin(time * 0.43) - 0.03)
        touch = 0.14 * wobble(self._bounce.progress, 2) + 0.05 * self.hovered.value
        if self._is_zooming:
            t = self._zoom.progress
            touch += 0.3 * arch(part(t, 0, 0.4)) + _ZOOM * ease_in(part(t, 0.3, 1))
        return 1 + self.kit.motion(depth + touch) - 0.1 * self.pressed.value


class ModeJewel(Jewel):
    drift = 0.05
    _island = Rect()
    _is_narrow = False

    @property
    def words(self) -> plaque.Words:
        return plaque.Words(self.name, plaque.lines_of(self.summary, self._is_narrow), self.note)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self._is_narrow = bool(rect.width < plaque.ROOM_FOR_A_LINE)
        summaries = (plaque.lines_of(one.summary, self._is_narrow) for one in self.group)
        words = plaque.height_of(max(map(len, summaries)))
        room, x = rect.height - words, rect.centre.x
        width = min(rect.width * 0.86, room / (_ABOVE + _LEAST_BELOW), _WIDEST_ISLAND)
        height = min(room, width * (_ABOVE + _MOST_BELOW))
        top, size = rect.y + (room - height) / 2, width * _STONE
        self.stone = Rect(x - size / 2, top + width * 0.02, size, size)
        self._island = Rect(x - width / 2, top + width * (_ABOVE - _ICING), width, width * _ISLAND)
        across = clamp(
            rect.width * 0.94, min(rect.width - 2, plaque.ROOM_FOR_A_LINE), _WIDEST_PLAQUE
        )
        self.label = Rect(x - across / 2, top + height, across, words)

    def describe(self) -> tuple[Node, ...]:
        return (*super().describe(), Node(f"{self.id}-summary", "text", "", Rect(), self.summary))

    def draw_setting(self, canvas: Canvas) -> None:
        island = self._island
        if canvas.has(sprite := f"{self.sprite}/island"):
            canvas.stamp(sprite, *island.centre, island.width, island.height)
        group = [jewel.words for jewel in self.group]
        plaque.draw_plaque(canvas, self.label, self.words, group, self.is_day)

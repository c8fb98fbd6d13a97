"""A labelled jewel that drifts and turns in depth.

It never leaves its own rectangle, so labels cannot overlap and a finger or a screen reader always
finds it in the same place.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, cos, sin

from game.messages import _
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, ease_in, part, wobble
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Face, Font, Paint, Surface, fade, flat
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.look.palette import GOLD
from game.ui.look.turning_gem import draw_turned
from game.ui.widgets.badge import draw_count
from game.ui.widgets.control import Control

_JEWEL_NOTE = Font(Face.BODY, 12, GOLD)
_NIGHT_PLAQUE = Surface(flat(0x140C3C, 0.82), Paint(0xCFC4FF, 0.6, theme.VIOLET, 0.4), 18, 1.5)
_DAY_PLAQUE = Surface(fade(theme.WHITE, theme.CREAM), flat(theme.SUN_GOLD), 18, 2)
_DAY_JEWEL_NAME = theme.JEWEL_NAME._replace(colour=theme.INDIGO)
# Orange-red, darkened until small text in it can be read on cream.
_DAY_JEWEL_NOTE = _JEWEL_NOTE._replace(colour=0xC53500)
_DRIFT = 7
# It drifts less than a device pixel in a step, so there is nothing to repaint in between.
_STEPS_A_SECOND = 20
_PLAQUE_HEIGHT, _NOTE_HEIGHT = 32, 13
_LARGEST = 148
_ZOOM = 3.5
# Every other column hangs lower, by up to this much, so that the jewels float and do not queue.
_STAGGER = 44
# What a jewel needs besides its stone, and the least that its name needs.
_BESIDE, _BELOW, _NARROWEST = 18, 54, 96


class Jewel(Control):
    def __init__(
        self, kit: Kit, name: str, sprite: str, colour: str, action: Callable[[], None]
    ) -> None:
        super().__init__(kit, name, action)
        self.note = ""
        # How many things wait behind it, for its badge.
        self.waiting = 0
        self.is_day = False
        # Sets its rhythm apart from its neighbours'.
        self.phase = 0.0
        self._sprite, self._colour = sprite, colour
        self._bounce = Animation(kit.clock, theme.BOUNCE_TIME)
        self._zoom = Animation(kit.clock, theme.JEWEL_POP_TIME + theme.CURTAIN_TIME)
        self._is_zooming = False

    def describe(self) -> tuple[Node, ...]:
        note = _("{count} waiting", count=self.waiting) if self.waiting else self.note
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
        centre, size = self._stone.centre, self._stone.width
        effects.shatter(f"shard/{self._colour}", centre, size * 0.6, count=14)
        effects.swell(f"ring/{self._colour}", centre, size * 0.7, size * 2)
        effects.sparkle(self._stone, count=5, size=40)
        self._is_zooming = zooms
        (self._zoom if zooms else self._bounce).start()

    def draw_glow(self, canvas: Canvas) -> None:
        """It is too soft to be seen to stand still, so it can go in the backdrop."""
        glow = "glow/white" if self.is_day else f"glow/{self._colour}"
        canvas.sprite(glow, *self._stone.centre, self._stone.width * 2, alpha=0.55)

    def draw(self, canvas: Canvas) -> None:
        time = int((self.kit.clock.drift() + self.phase) * _STEPS_A_SECOND) / _STEPS_A_SECOND
        motion = time, self._bounce.progress, self._zoom.progress
        art = canvas.has(self._sprite), canvas.has(f"{self._sprite}/0")
        key = self.appearance, motion, art, self.note, self.waiting, self.is_day
        canvas.again(self.memo, key, partial(self._draw_at, time))

    def _draw_at(self, time: float, canvas: Canvas) -> None:
        across = self.kit.motion(_DRIFT * sin(time * 0.53))
        down = self.kit.motion(_DRIFT * cos(time * 0.71))
        with canvas.group(self.rect.centre, across=across / 2, down=down / 2):
            self._draw_plaque(canvas)
        stone = self._stone.moved(across, down)
        turn = self.kit.motion(sin(time * 0.8))
        if canvas.has(self._sprite):
            draw_turned(canvas, self._sprite, stone.centre, stone.width * self._scale(time), turn)
        if self.waiting:
            draw_count(canvas, self.waiting, Point(stone.right - 10, stone.y + 14), size=26)
        self.draw_focus(canvas, 28)

    @property
    def _stone(self) -> Rect:
        below = _PLAQUE_HEIGHT + _NOTE_HEIGHT
        size = min(self.rect.width - 2 * _DRIFT, self.rect.height - below - _DRIFT, _LARGEST)
        return Rect.around(Point(self.rect.centre.x, self.rect.centre.y - below / 2), size, size)

    def _scale(self, time: float) -> float:
        depth = 0.05 * sin(time * 0.43) - 0.05
        touch = 0.14 * wobble(self._bounce.progress, 2) + 0.05 * self.hovered.value
        if self._is_zooming:
            t = self._zoom.progress
            touch += 0.3 * arch(part(t, 0, 0.4)) + _ZOOM * ease_in(part(t, 0.3, 1))
        return 1 + self.kit.motion(depth + touch) - 0.1 * self.pressed.value

    def _draw_plaque(self, canvas: Canvas) -> None:
        surface, name, note = (
            (_DAY_PLAQUE, _DAY_JEWEL_NAME, _DAY_JEWEL_NOTE)
            if self.is_day
            else (_NIGHT_PLAQUE, theme.JEWEL_NAME, _JEWEL_NOTE)
        )
        width = min(124, self.rect.width - _DRIFT)
        height = _PLAQUE_HEIGHT + (_NOTE_HEIGHT if self.note else 0)
        plaque = Rect(self.rect.centre.x - width / 2, self._stone.bottom, width, height)
        canvas.surface(plaque, surface)
        x, room = plaque.centre.x, width - 16
        canvas.text(self.name, Point(x, plaque.y + 16), name, room=room)
        if self.note:
            canvas.text(self.note, Point(x, plaque.bottom - 12), note, room=room)


def place_jewels(jewels: Sequence[Jewel], room: Rect) -> None:
    """Any number of them, in the grid where they are largest."""

    def size_in(columns: int) -> float:
        width, height = room.width / columns, room.height / ceil(len(jewels) / columns)
        return min(width - _BESIDE, height - _BELOW) if width >= _NARROWEST else -columns

    columns = max(range(2, len(jewels) + 1), key=size_in)
    rows = ceil(len(jewels) / columns)
    stagger = min(_STAGGER, max(0, room.height - rows * 170) / 2)
    for row, line in enumerate(room.band(0, room.height - stagger).rows(rows, 2)):
        places = list(zip(jewels[row * columns :], line.columns(columns, 4), strict=False))
        # A short last row stands in the middle, and hangs low to clear those above.
        shift = round(line.right - places[-1][1].right) / 2
        for column, (jewel, slot) in enumerate(places):
            jewel.place(slot.moved(shift, stagger if shift or column % 2 else 0))

"""Writes a frame's draw list. Group transforms are applied here, to keep hosts thin."""

import re
from array import array
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from game.ui.core.draw_list import FLOAT_SIZE, MODELLED, NO_OUTLINE, STILLS_KEPT, Op, packer
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import TYPEFACES, Font, Paint, Surface
from game.ui.core.typesetter import Typesetter

# Shared by every canvas, since a host outlives them and keeps its pictures by this number.
_still_serials = count(1)
# Marks that stand on a letter, and the scripts of India, whose letters join.
_UNTRACKABLE = re.compile("[\u0300-\u036f\u0900-\u0dff]")
_sprite, _stamp, _fill, _text = map(packer, (Op.SPRITE, Op.STAMP, Op.FILL, Op.TEXT))


class Memo:
    """The commands that something was last drawn with."""

    def __init__(self) -> None:
        self.key: Hashable = self
        self.commands = bytearray()


class _Still(NamedTuple):
    serial: int
    commands: bytearray
    # What `has` answered while it was drawn.
    late_sprites: dict[str, bool]


class Canvas:
    def __init__(self, sprite_ids: Mapping[str, int], typesetter: Typesetter) -> None:
        self.sprite_ids = sprite_ids
        self.type = typesetter
        self._commands = bytearray()
        self._x, self._y, self._scale, self._alpha = 0.0, 0.0, 1.0, 1.0
        self._stills: dict[Hashable, _Still] = {}
        # Those of the still that is being drawn, if one is.
        self._late_sprites: dict[str, bool] | None = None

    def has(self, sprite: str) -> bool:
        """Whether a sprite that loads late has arrived. A still that asks follows the answer."""
        if self._late_sprites is not None:
            self._late_sprites[sprite] = sprite in self.sprite_ids
        return sprite in self.sprite_ids

    def finish(self) -> "array[float]":
        """The frame drawn since the last call."""
        frame, self._commands = array("f", self._commands), bytearray()
        return frame

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        width: float,
        height: float | None = None,
        alpha: float = 1.0,
        angle: float = 0.0,
    ) -> None:
        """Centred on x, y."""
        scale, sprite = self._scale, self.sprite_ids[name]
        x, y = x * scale + self._x, y * scale + self._y
        height = (width if height is None else height) * scale
        self._commands += _sprite(sprite, x, y, width * scale, height, alpha * self._alpha, angle)

    def stamp(
        self,
        name: str,
        x: float,
        y: float,
        width: float,
        height: float | None = None,
        alpha: float = 1.0,
    ) -> None:
        """A sprite at a size that recurs, which a host keeps ready and puts on whole pixels."""
        if self._scale != 1:
            self.sprite(name, x, y, width, height, alpha)
        else:
            x, y, height = x + self._x, y + self._y, width if height is None else height
            self._commands += _stamp(
                self.sprite_ids[name], x, y, width, height, alpha * self._alpha
            )

    def stamp_all(self, places: Iterable[tuple[str, float, float]], size: float) -> None:
        """Many square stamps, each a name and a centre. A full board is most of a frame's work."""
        if self._scale != 1:
            for place in places:
                self.sprite(*place, size)
        else:
            ids, left, top, alpha = self.sprite_ids, self._x, self._y, self._alpha
            stamps = [
                _stamp(ids[name], x + left, y + top, size, size, alpha) for name, x, y in places
            ]
            self._commands += b"".join(stamps)

    def particles(self, particles: bytes | bytearray, time: float) -> None:
        self._add(Op.PARTICLES, time, self._x, self._y, self._scale, self._alpha, more=particles)

    def fill(self, rect: Rect, paint: Paint, radius: float = 0, alpha: float = 1.0) -> None:
        if alpha > 0:
            self._commands += _fill(*self._shape(rect, radius), *self._faded(paint, alpha))

    def stroke(
        self, rect: Rect, paint: Paint, radius: float, width: float, alpha: float = 1.0
    ) -> None:
        """A line just inside the shape's edge."""
        shape = self._shape(rect.inset(width / 2), max(0, radius - width / 2))
        self._add(Op.STROKE, *shape, *self._faded(paint, alpha), width * self._scale)

    def path(self, points: Sequence[tuple[float, float]], paint: Paint, width: float) -> None:
        """A line through the points, with round ends and corners, in the paint's top colour."""
        scale, left, top = self._scale, self._x, self._y
        axes = array("f", [axis for x, y in points for axis in (x * scale + left, y * scale + top)])
        alpha = paint.top_alpha * self._alpha
        self._add(Op.PATH, paint.top, alpha, width * scale, more=axes.tobytes())

    def surface(self, rect: Rect, surface: Surface) -> None:
        self.fill(rect, surface.fill, surface.radius)
        self.stroke(rect, surface.rim, surface.radius, surface.rim_width)

    def shadow(self, rect: Rect, paint: Paint, radius: float, blur: float) -> None:
        """Blurring is slow on every host, so keep this inside `soft`."""
        alpha = paint.top_alpha * self._alpha
        self._add(Op.SHADOW, *self._shape(rect, radius), paint.top, alpha, blur)

    def text(
        self,
        text: str,
        at: Point,
        font: Font,
        align: float = 0.5,
        alpha: float = 1,
        room: float | None = None,
    ) -> None:
        """One line, with its capitals centred on `at.y`. `align` is 0 for left, 1 for right.

        Given `room`, it takes the size that the player prefers, or less if that would not fit.
        """
        font = font if room is None else self.type.fitted(text, font, room)
        if _UNTRACKABLE.search(text):
            font = font._replace(tracking=0)
        x = (at.x - align * self.type.width(text, font)) * self._scale + self._x
        y = (at.y + TYPEFACES[font.face].cap_height * font.size / 2) * self._scale + self._y
        ink = font.colour, NO_OUTLINE if font.outline is None else font.outline, alpha * self._alpha
        face = font.face + MODELLED * font.is_modelled
        head = _text(x, y, face, font.size, font.tracking, self._scale, *ink, len(text))
        self._commands += head + _letters_of(text)

    @contextmanager
    def group(
        self, about: Point, scale: float = 1, alpha: float = 1, across: float = 0, down: float = 0
    ) -> Iterator[None]:
        """Scale about a point, fade and shift everything drawn inside."""
        outer = self._x, self._y, self._scale, self._alpha
        self._x += (about.x * (1 - scale) + across) * self._scale
        self._y += (about.y * (1 - scale) + down) * self._scale
        self._scale *= scale
        self._alpha *= alpha
        try:
            yield
        finally:
            self._x, self._y, self._scale, self._alpha = outer

    @contextmanager
    def clip(self, rect: Rect) -> Iterator[None]:
        self._add(Op.CLIP, *self._shape(rect, 0)[:4])
        yield
        self._add(Op.UNCLIP)

    @contextmanager
    def soft(self) -> Iterator[None]:
        """The opaque start of a still: gradients, glows and shadows, with no detail to lose.

        A host may paint it at a fraction of the density, which shortens the first frame a lot.
        """
        start = len(self._commands)
        yield
        self._add(Op.SOFT, more=self._take_from(start))

    def again(self, memo: Memo, key: Hashable, draw: Callable[["Canvas"], None]) -> None:
        """Repeat a drawing while `key` holds, since most of a screen is the same at every frame."""
        art = len(self.sprite_ids)
        key = key, self._x, self._y, self._scale, self._alpha, self.type.is_big, art
        if key == memo.key:
            self._commands += memo.commands
        else:
            start = len(self._commands)
            draw(self)
            memo.key, memo.commands = key, self._commands[start:]

    def still(
        self, key: Hashable, draw: Callable[["Canvas"], None], shift: float = 0, alpha: float = 1
    ) -> None:
        """An opaque, full-screen picture that a host paints once and reuses while `key` holds."""
        still = self._stills.pop(key, None)
        if not still or any(self.has(name) != had for name, had in still.late_sprites.items()):
            still = self._record(draw)
        self._stills[key] = still
        if len(self._stills) > STILLS_KEPT:
            del self._stills[next(iter(self._stills))]
        self._add(Op.STILL, still.serial, shift, alpha, more=still.commands)

    def _add(self, op: Op, *arguments: float, more: bytes | bytearray | None = None) -> None:
        """`more` is the floats that follow a counted command."""
        if more is None:
            self._commands += packer(op)(*arguments)
        else:
            self._commands += packer(op)(*arguments, len(more) // FLOAT_SIZE)
            self._commands += more

    def _record(self, draw: Callable[["Canvas"], None]) -> _Still:
        start = len(self._commands)
        late_sprites = self._late_sprites = {}
        try:
            draw(self)
        finally:
            self._late_sprites = None
        return _Still(next(_still_serials), self._take_from(start), late_sprites)

    def _take_from(self, start: int) -> bytearray:
        taken = self._commands[start:]
        del self._commands[start:]
        return taken

    def _shape(self, rect: Rect, radius: float) -> tuple[float, ...]:
        scale = self._scale
        width, height = max(0, rect.width * scale), max(0, rect.height * scale)
        radius = min(radius * scale, width / 2, height / 2)
        return rect.x * scale + self._x, rect.y * scale + self._y, width, height, radius

    def _faded(self, paint: Paint, alpha: float) -> tuple[float, ...]:
        alpha *= self._alpha
        return paint.top, paint.top_alpha * alpha, paint.bottom, paint.bottom_alpha * alpha


@lru_cache(maxsize=256)
def _letters_of(text: str) -> bytes:
    return array("f", map(ord, text)).tobytes()

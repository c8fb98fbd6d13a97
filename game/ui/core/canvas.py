"""Writes a frame's draw list. Group transforms are applied here, to keep hosts thin."""

from array import array
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count

from game.ui.core.draw_list import NO_OUTLINE, STILLS_KEPT, Op
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import TYPEFACES, Font, Paint, Surface
from game.ui.core.typesetter import Typesetter

# Shared by every canvas, since a host outlives them and keeps its pictures by this number.
_still_serials = count(1)


class Memo:
    """The commands that something was last drawn with."""

    def __init__(self) -> None:
        self.key: Hashable = self
        self.floats: list[float] = []


class Canvas:
    def __init__(self, sprite_ids: Mapping[str, int], typesetter: Typesetter) -> None:
        self.sprite_ids = sprite_ids
        self.type = typesetter
        self._floats: list[float] = []
        self._frame = array("f")
        self._x, self._y, self._scale, self._alpha = 0.0, 0.0, 1.0, 1.0
        self._stills: dict[Hashable, tuple[int, array[float]]] = {}
        self._is_recording_still = False

    def has(self, sprite: str) -> bool:
        """Whether a sprite that loads late has arrived."""
        return sprite in self.sprite_ids

    def finish(self) -> "array[float]":
        """The frame drawn since the last call."""
        self._flush()
        frame, self._frame = self._frame, array("f")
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
        height = width if height is None else height
        self._floats += (Op.SPRITE, *self._placed(name, x, y, width, height, alpha), angle)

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
            height = width if height is None else height
            self._floats += (Op.STAMP, *self._placed(name, x, y, width, height, alpha))

    def stamp_all(self, places: Iterable[tuple[str, float, float]], size: float) -> None:
        """Many square stamps, each a name and a centre. A full board is most of a frame's work."""
        op, angle = (Op.STAMP, ()) if self._scale == 1 else (Op.SPRITE, (0,))
        rest = (size * self._scale, size * self._scale, self._alpha, *angle)
        floats, ids, scale, left, top = (
            self._floats,
            self.sprite_ids,
            self._scale,
            self._x,
            self._y,
        )
        for name, x, y in places:
            floats += (op, ids[name], x * scale + left, y * scale + top)
            floats += rest

    def particles(self, floats: "array[float]", time: float) -> None:
        """Never inside `again` or `still`."""
        self._floats += (Op.PARTICLES, time, self._x, self._y, self._scale, self._alpha)
        self._add_array(floats)

    def fill(self, rect: Rect, paint: Paint, radius: float = 0, alpha: float = 1.0) -> None:
        if alpha > 0:
            self._floats += (Op.FILL, *self._shape(rect, radius), *self._faded(paint, alpha))

    def stroke(
        self, rect: Rect, paint: Paint, radius: float, width: float, alpha: float = 1.0
    ) -> None:
        """A line just inside the shape's edge."""
        shape = self._shape(rect.inset(width / 2), max(0, radius - width / 2))
        self._floats += (Op.STROKE, *shape, *self._faded(paint, alpha), width * self._scale)

    def path(self, points: Sequence[tuple[float, float]], paint: Paint, width: float) -> None:
        """A line through the points, with round ends and corners, in the paint's top colour."""
        scale, left, top = self._scale, self._x, self._y
        alpha = paint.top_alpha * self._alpha
        self._floats += (Op.PATH, paint.top, alpha, width * scale, 2 * len(points))
        self._floats += [axis for x, y in points for axis in (x * scale + left, y * scale + top)]

    def surface(self, rect: Rect, surface: Surface) -> None:
        self.fill(rect, surface.fill, surface.radius)
        self.stroke(rect, surface.rim, surface.radius, surface.rim_width)

    def shadow(self, rect: Rect, paint: Paint, radius: float, blur: float) -> None:
        """Blurring is slow on every host, so keep this inside `soft`."""
        alpha = paint.top_alpha * self._alpha
        self._floats += (Op.SHADOW, *self._shape(rect, radius), paint.top, alpha, blur)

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
        x = (at.x - align * self.type.width(text, font)) * self._scale + self._x
        y = (at.y + TYPEFACES[font.face].cap_height * font.size / 2) * self._scale + self._y
        outline = NO_OUTLINE if font.outline is None else font.outline
        self._floats += (Op.TEXT, x, y, font.face, font.size, font.tracking, self._scale)
        self._floats += (font.colour, outline, alpha * self._alpha, len(text), *map(ord, text))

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
        self._floats += (Op.CLIP, *self._shape(rect, 0)[:4])
        yield
        self._floats.append(Op.UNCLIP)

    @contextmanager
    def soft(self) -> Iterator[None]:
        """The opaque start of a still: gradients, glows and shadows, with no detail to lose.

        A host may paint it at a fraction of the density, which shortens the first frame a lot.
        """
        self._floats += (Op.SOFT, 0)
        start = len(self._floats)
        yield
        self._floats[start - 1] = len(self._floats) - start

    def again(self, memo: Memo, key: Hashable, draw: Callable[["Canvas"], None]) -> None:
        """Repeat a drawing while `key` holds, since most of a screen is the same at every frame."""
        key = key, self._x, self._y, self._scale, self._alpha, self.type.is_big
        if key == memo.key:
            self._floats += memo.floats
        else:
            start = len(self._floats)
            draw(self)
            memo.key, memo.floats = key, self._floats[start:]

    def still(self, key: Hashable, draw: Callable[["Canvas"], None], shift: float = 0) -> None:
        """An opaque, full-screen picture that a host paints once and reuses while `key` holds."""
        if self._is_recording_still:
            draw(self)
            return
        serial, floats = self._stills.pop(key) if key in self._stills else self._record(draw)
        self._stills[key] = serial, floats
        if len(self._stills) > STILLS_KEPT:
            del self._stills[next(iter(self._stills))]
        self._floats += (Op.STILL, serial, shift)
        self._add_array(floats)

    def _add_array(self, floats: "array[float]") -> None:
        """An array is copied many times faster than a list is converted."""
        self._floats.append(len(floats))
        self._flush()
        self._frame += floats

    def _flush(self) -> None:
        self._frame.fromlist(self._floats)
        self._floats.clear()

    def _record(self, draw: Callable[["Canvas"], None]) -> tuple[int, "array[float]"]:
        frame, self._floats = self._floats, []
        self._is_recording_still = True
        try:
            draw(self)
        finally:
            self._is_recording_still = False
            recorded, self._floats = self._floats, frame
        return next(_still_serials), array("f", recorded)

    def _placed(
        self, name: str, x: float, y: float, width: float, height: float, alpha: float
    ) -> tuple[float, ...]:
        scale = self._scale
        x, y = x * scale + self._x, y * scale + self._y
        return self.sprite_ids[name], x, y, width * scale, height * scale, alpha * self._alpha

    def _shape(self, rect: Rect, radius: float) -> tuple[float, ...]:
        scale = self._scale
        width, height = max(0, rect.width * scale), max(0, rect.height * scale)
        radius = min(radius * scale, width / 2, height / 2)
        return rect.x * scale + self._x, rect.y * scale + self._y, width, height, radius

    def _faded(self, paint: Paint, alpha: float) -> tuple[float, ...]:
        alpha *= self._alpha
        return paint.top, paint.top_alpha * alpha, paint.bottom, paint.bottom_alpha * alpha

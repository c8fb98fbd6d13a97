"""Decoration that is thrown and forgotten: shards, sparks, rings and floating words.

Each is a function of its age alone, so it looks the same at any frame rate. A shard or
ring whose sheet has not arrived yet is left out.
"""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from math import cos, sin, tau

from game.messages import _
from game.rules.dice import Dice
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_out, overshoot, part
from game.ui.core.geometry import Point, Rect, clamp, lerp
from game.ui.core.kit import Kit
from game.ui.core.style import Font, Look, flat
from game.ui.look import theme

_BANNER_BAND = flat(0x14062E, 0.72)
FIRST_PRAISED = 3
FLIGHT_TIME = 0.5
# Bounds the cost of a frame however large the cascade.
_MOST_PARTICLES, _MOST_FLYERS = 90, 16
_SHARD_SHAPES, _SHARD_GRAVITY = 3, 15

# It is given how far through its life it is, from 0 to 1.
Effect = Callable[[Canvas, float], None]
# Each one's birth, its life and itself.
_Layer = deque[tuple[float, float, Effect]]


class Effects:
    def __init__(self, kit: Kit, look: Look = theme.NEON) -> None:
        self._kit, self._look = kit, look
        # Its own dice, so that decoration can never disturb a game.
        self._dice = Dice(7)
        limits = None, _MOST_PARTICLES, _MOST_FLYERS, None, 1
        self._layers: list[_Layer] = [deque(maxlen=limit) for limit in limits]
        self._unseen, self._particles, self._flyers, self._words, self._banner = self._layers

    def shatter(
        self, shards: str, at: Point, size: float, count: int, delay: float = 0, scale: float = 1
    ) -> None:
        """Throw the sprites `shards`/0, /1 and /2 from a piece `size` across."""
        between = self._dice.between
        first_angle = between(0, tau)
        for number in range(count):
            angle = first_angle + tau * (number + between(-0.3, 0.3)) / count
            reach, life = size * between(0.7, 1.6), between(0.45, 0.7)
            way = Point(reach * cos(angle), reach * sin(angle) - size * 0.6)
            sprite, drop = f"{shards}/{number % _SHARD_SHAPES}", size * _SHARD_GRAVITY * life**2 / 2
            side, spin = size * scale * between(0.36, 0.58), between(-7, 7)
            self._throw(partial(_draw_shard, sprite, at, way, drop, side, spin), life, delay)

    def swell(self, sprite: str, at: Point, start: float, end: float, delay: float = 0) -> None:
        def draw(canvas: Canvas, t: float) -> None:
            if canvas.has(sprite):
                canvas.sprite(sprite, *at, lerp(start, end, ease_out(t)), alpha=1 - t)

        self._throw(draw, 0.36, delay)

    def twinkle(self, sprite: str, at: Point, size: float, delay: float = 0) -> None:
        def draw(canvas: Canvas, t: float) -> None:
            canvas.stamp(sprite, *at, round(size), alpha=arch(t**0.6))

        self._throw(draw, 0.4, delay)

    def fly(self, sprite: str, start: Point, end: Point, size: float) -> None:
        def draw(canvas: Canvas, t: float) -> None:
            # Sideways first, and then up, which makes a curve.
            x, y = lerp(start.x, end.x, t), lerp(start.y, end.y, t * t)
            canvas.stamp("spark", x, y, round(size) * 2)
            canvas.stamp(sprite, x, y, round(size))

        self._throw(draw, FLIGHT_TIME, 0, self._flyers)

    def sparkle(self, area: Rect, count: int, size: float) -> None:
        between = self._dice.between
        for _spark in range(count):
            at = Point(between(area.x, area.right), between(area.y, area.bottom))
            self.twinkle("spark", at, size * self._dice.choice((0.6, 1)), between(0.05, 0.4))

    def float_words(self, text: str, at: Point, font: Font, within: Rect) -> None:
        """These inform, so reduced motion keeps them, standing still."""
        font = self._kit.type.fitted(text, font, within.width)
        half, rise = self._kit.type.width(text, font) / 2, self._kit.motion(font.size * 1.3)
        at = Point(clamp(at.x, within.x + half, within.right - half), at.y)
        draw = partial(_draw_words, text, at, font, rise, bool(rise))
        self._add(self._words, draw, theme.FLOAT_TIME, 0)

    def tally(self, text: str, at: Point, font: Font, within: Rect) -> None:
        """A running total, in place of the one before it."""
        self._words.clear()
        self.float_words(text, at, font, within)

    def praise(self, chain: int, over: Rect, clear_of: Point) -> None:
        """For a long chain, a banner in the half of the board away from a point."""
        if chain >= FIRST_PRAISED:
            text = _(self._look.praise[min(chain - FIRST_PRAISED, len(self._look.praise) - 1)])
            self.announce(text, over, height=0.3 if clear_of.y > over.centre.y else 0.8)

    def announce(self, text: str, over: Rect, height: float = 0.5) -> None:
        """Words on a band, which keeps them readable over a busy board."""
        at, font = (
            Point(over.centre.x, over.y + over.height * height),
            self._banner_font(text, over),
        )
        width = min(over.width, self._kit.type.width(text, font) + font.size)
        band, is_springy = Rect.around(at, width, font.size * 1.3), bool(self._kit.motion(1))

        def draw(canvas: Canvas, t: float) -> None:
            presence = part(t, 0, 0.12) - part(t, 0.7, 1)
            canvas.fill(band, _BANNER_BAND, band.height / 2, presence)
            _draw_words(text, at, font, 0, is_springy, canvas, t)

        self._add(self._banner, draw, theme.BANNER_TIME, 0)

    def warm_up_text(self, lines: Iterable[tuple[str, Font]], over: Rect) -> None:
        """Draw words unseen, a few a frame, so that the host has them ready when they count."""
        banners = [(text, self._banner_font(text, over)) for text in map(_, self._look.praise)]
        for number, line in enumerate((*lines, *banners)):
            self._throw(partial(_draw_unseen, *line), life=0.05, delay=0.03 * number)

    def warm_up_sprites(self, placeholders: Iterable[Effect]) -> None:
        for number, placeholder in enumerate(placeholders):
            self._throw(placeholder, 0.035, 0.008 * number, self._unseen)

    def clear(self) -> None:
        for layer in self._layers:
            layer.clear()

    def draw(self, canvas: Canvas) -> None:
        now = self._kit.clock.now
        for layer in self._layers:
            while layer and now >= layer[0][0] + layer[0][1]:
                layer.popleft()
            for born, life, effect in layer:
                if born <= now < born + life:
                    effect(canvas, (now - born) / life)

    def _throw(
        self, effect: Effect, life: float, delay: float, layer: _Layer | None = None
    ) -> None:
        if not self._kit.clock.reduced_motion:
            self._add(self._particles if layer is None else layer, effect, life, delay)

    def _add(self, layer: _Layer, effect: Effect, life: float, delay: float) -> None:
        layer.append((self._kit.clock.now + delay, life, effect))
        self._kit.clock.animate(delay + life)

    def _banner_font(self, text: str, over: Rect) -> Font:
        font = self._look.banner.sized(round(over.width / 8.5))
        return self._kit.type.fitted(text, font, over.width)


def _draw_shard(
    sprite: str,
    at: Point,
    way: Point,
    drop: float,
    side: float,
    spin: float,
    canvas: Canvas,
    t: float,
) -> None:
    if canvas.has(sprite):
        x, y = at.x + way.x * t * (2 - t), at.y + way.y * t * (2 - t) + drop * t * t
        canvas.sprite(sprite, x, y, side * (1 - t**3), angle=spin * (t + 1))


def _draw_words(
    text: str, at: Point, font: Font, rise: float, is_springy: bool, canvas: Canvas, t: float
) -> None:
    scale = overshoot(part(t, 0, 0.25)) if is_springy else 1
    with canvas.group(at, scale, 1 - part(t, 0.7, 1), down=-rise * ease_out(t)):
        canvas.text(text, at, font)


def _draw_unseen(text: str, font: Font, canvas: Canvas, t: float) -> None:
    canvas.text(text, Point(0, 0), font, alpha=0)

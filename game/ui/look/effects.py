"""Decoration that is thrown and forgotten: shards, sparks, rings and floating words.

Each is a function of its age alone, so it looks the same at any frame rate. A shard or
ring whose sheet has not arrived yet is left out.
"""

from collections import deque
from collections.abc import Iterable
from math import cos, sin, tau
from typing import NamedTuple, Protocol

from game.messages import _
from game.rules.dice import Dice
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_out, overshoot, part
from game.ui.core.geometry import Point, Rect, clamp, lerp
from game.ui.core.kit import Kit
from game.ui.core.style import Font, Look
from game.ui.look import theme

FIRST_PRAISED = 3
FLIGHT_TIME = 0.5
# Bounds the cost of a frame however large the cascade.
_MOST_PARTICLES = 90
_MOST_FLYERS = 16
_SHARD_SHAPES = 3
_SHARD_GRAVITY = 15


class _Effect(Protocol):
    def draw(self, canvas: Canvas, t: float) -> None: ...


class _Live(NamedTuple):
    born: float
    life: float
    effect: _Effect


class _Shard(NamedTuple):
    sprite: str
    x: float
    y: float
    reach_x: float
    reach_y: float
    drop: float
    size: float
    spin: float

    def draw(self, canvas: Canvas, t: float) -> None:
        if not canvas.has(self.sprite):
            return
        out = t * (2 - t)
        x, y = self.x + self.reach_x * out, self.y + self.reach_y * out + self.drop * t * t
        canvas.sprite(self.sprite, x, y, self.size * (1 - t**3), angle=self.spin * (t + 1))


class _Swell(NamedTuple):
    sprite: str
    at: Point
    start_size: float
    end_size: float

    def draw(self, canvas: Canvas, t: float) -> None:
        size = lerp(self.start_size, self.end_size, ease_out(t))
        if canvas.has(self.sprite):
            canvas.sprite(self.sprite, *self.at, size, alpha=1 - t)


class _Twinkle(NamedTuple):
    sprite: str
    at: Point
    size: int

    def draw(self, canvas: Canvas, t: float) -> None:
        canvas.stamp(self.sprite, *self.at, self.size, alpha=arch(t**0.6))


class _Flyer(NamedTuple):
    sprite: str
    start: Point
    end: Point
    size: int

    def draw(self, canvas: Canvas, t: float) -> None:
        # Sideways first, and then up, which makes a curve.
        x, y = lerp(self.start.x, self.end.x, t), lerp(self.start.y, self.end.y, t * t)
        canvas.stamp("spark", x, y, self.size * 2)
        canvas.stamp(self.sprite, x, y, self.size)


class _Words(NamedTuple):
    text: str
    at: Point
    font: Font
    rise: float

    def draw(self, canvas: Canvas, t: float) -> None:
        scale = overshoot(part(t, 0, 0.25)) if self.rise else 1
        with canvas.group(self.at, scale, 1 - part(t, 0.7, 1), down=-self.rise * ease_out(t)):
            canvas.text(self.text, self.at, self.font)


class _Banner(NamedTuple):
    """Words on a band, which keeps them readable over a busy board."""

    words: _Words
    band: Rect

    def draw(self, canvas: Canvas, t: float) -> None:
        presence = part(t, 0, 0.12) - part(t, 0.7, 1)
        canvas.fill(self.band, theme.BANNER_BAND, self.band.height / 2, presence)
        with canvas.group(self.words.at, down=self.words.rise * ease_out(t)):
            self.words.draw(canvas, t)


class _Unseen(NamedTuple):
    text: str
    font: Font

    def draw(self, canvas: Canvas, t: float) -> None:
        canvas.text(self.text, Point(0, 0), self.font, alpha=0)


class Effects:
    def __init__(self, kit: Kit, look: Look = theme.NEON) -> None:
        self._kit = kit
        self._look = look
        # Its own dice, so that decoration can never disturb a game.
        self._dice = Dice(7)
        self._particles: deque[_Live] = deque(maxlen=_MOST_PARTICLES)
        self._words: deque[_Live] = deque()
        self._banner: deque[_Live] = deque(maxlen=1)
        self._flyers: deque[_Live] = deque(maxlen=_MOST_FLYERS)
        self._unseen: deque[_Live] = deque()
        self._layers = (self._unseen, self._particles, self._flyers, self._words, self._banner)

    def shatter(
        self, shards: str, at: Point, size: float, count: int, delay: float = 0, scale: float = 1
    ) -> None:
        """Throw the sprites `shards`/0, /1 and /2 from a piece `size` across."""
        between = self._dice.between
        first_angle = between(0, tau)
        for number in range(count):
            angle = first_angle + tau * (number + between(-0.3, 0.3)) / count
            reach, life = size * between(0.7, 1.6), between(0.45, 0.7)
            shard = _Shard(
                f"{shards}/{number % _SHARD_SHAPES}",
                *at,
                reach_x=reach * cos(angle),
                reach_y=reach * sin(angle) - size * 0.6,
                drop=size * _SHARD_GRAVITY * life * life / 2,
                size=size * scale * between(0.36, 0.58),
                spin=between(-7, 7),
            )
            self._throw(shard, life, delay)

    def swell(self, sprite: str, at: Point, start: float, end: float, delay: float = 0) -> None:
        self._throw(_Swell(sprite, at, start, end), 0.36, delay)

    def twinkle(self, sprite: str, at: Point, size: float, delay: float = 0) -> None:
        self._throw(_Twinkle(sprite, at, round(size)), 0.4, delay)

    def fly(self, sprite: str, start: Point, end: Point, size: float) -> None:
        if not self._kit.clock.reduced_motion:
            self._add(self._flyers, _Flyer(sprite, start, end, round(size)), FLIGHT_TIME, 0)

    def sparkle(self, area: Rect, count: int, size: float) -> None:
        between = self._dice.between
        for _spark in range(count):
            at = Point(between(area.x, area.right), between(area.y, area.bottom))
            self.twinkle("spark", at, size * self._dice.choice((0.6, 1)), between(0.05, 0.4))

    def float_words(self, text: str, at: Point, font: Font, within: Rect) -> None:
        """These inform, so reduced motion keeps them, standing still."""
        self._add(self._words, self._fit(text, at, font, within), theme.FLOAT_TIME, 0)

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
        at = Point(over.centre.x, over.y + over.height * height)
        words = self._fit(text, at, self._banner_font(over), over)
        size = words.font.size
        width = min(over.width, self._kit.type.width(text, words.font) + size)
        banner = _Banner(words, Rect.around(at, width, size * 1.3))
        self._add(self._banner, banner, theme.BANNER_TIME, 0)

    def warm_up_text(self, lines: Iterable[tuple[str, Font]], over: Rect) -> None:
        """Draw words unseen, a few a frame, so that the host has them ready when they count."""
        font, fitted = self._banner_font(over), self._kit.type.fitted
        banners = [(text, fitted(text, font, over.width)) for text in map(_, self._look.praise)]
        for number, (text, font) in enumerate((*lines, *banners)):
            self._throw(_Unseen(text, font), life=0.05, delay=0.03 * number)

    def warm_up_sprites(self, placeholders: Iterable[_Effect]) -> None:
        if not self._kit.clock.reduced_motion:
            for number, placeholder in enumerate(placeholders):
                self._add(self._unseen, placeholder, life=0.035, delay=0.008 * number)

    def clear(self) -> None:
        for queue in self._layers:
            queue.clear()

    def draw(self, canvas: Canvas) -> None:
        now = self._kit.clock.now
        for queue in self._layers:
            while queue and now >= queue[0].born + queue[0].life:
                queue.popleft()
            for born, life, effect in queue:
                if born <= now < born + life:
                    effect.draw(canvas, (now - born) / life)

    def _fit(self, text: str, at: Point, font: Font, within: Rect) -> _Words:
        font = self._kit.type.fitted(text, font, within.width)
        half = self._kit.type.width(text, font) / 2
        at = Point(clamp(at.x, within.x + half, within.right - half), at.y)
        return _Words(text, at, font, rise=self._kit.motion(font.size * 1.3))

    def _throw(self, effect: _Effect, life: float, delay: float) -> None:
        if not self._kit.clock.reduced_motion:
            self._add(self._particles, effect, life, delay)

    def _add(self, queue: deque[_Live], effect: _Effect, life: float, delay: float) -> None:
        queue.append(_Live(self._kit.clock.now + delay, life, effect))
        self._kit.clock.animate(delay + life)

    def _banner_font(self, over: Rect) -> Font:
        return self._look.banner.sized(round(over.width / 8.5))

"""Decoration that is thrown and forgotten: shards, sparks, rings and floating words.

Each is a function of its age alone, so it looks the same at any frame rate.
"""

from collections import deque
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import cycle
from math import cos, sin, tau
from typing import NamedTuple

from game.messages import _, format_number
from game.rules.dice import Dice
from game.ui.core.canvas import Canvas
from game.ui.core.draw_list import Op
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.style import Font, Look
from game.ui.look import theme
from game.ui.look.banner import Banner, banner_over
from game.ui.look.floating import Floating, floating
from game.ui.look.particles import ParticleSystem

FIRST_PRAISED = 3
FLIGHT_TIME = 0.5
# By when the figures and the praise have been warmed up.
_AFTER_PRAISE = 0.5
_READING_TIME = 0.6
_MOST_PARTICLES, _MOST_FLYERS = 90, 16
_SHARD_SHAPES, _SHARD_GRAVITY, _BURST_VARIANTS = 3, 15, 5
# Cubics. A flare is brightest a third of the way through its life.
_OPAQUE, _FADING, _FLARING = (1, 0, 0, 0), (1, -1, 0, 0), (0, 6.75, -13.5, 6.75)
_UPRIGHT = (0, 0, 0, 0)

# It is given how far through its life it is, from 0 to 1.
Effect = Callable[[Canvas, float], None]
# Each one's birth, its life and itself.
_Layer = deque[tuple[float, float, Effect]]


class _Shard(NamedTuple):
    """Lengths are shares of the piece's size."""

    shape: str
    life: float
    across: float
    down: float
    drop: float
    side: float
    spin: float


class Effects:
    def __init__(self, kit: Kit, look: Look = theme.NEON) -> None:
        self._kit, self._look = kit, look
        # Its own dice, so that decoration can never disturb a game.
        self._dice = Dice(7)
        self._variants = cycle(range(_BURST_VARIANTS))
        self._particles = ParticleSystem(kit.clock, _MOST_PARTICLES)
        self._flyers = ParticleSystem(kit.clock, 2 * _MOST_FLYERS)
        self._layers: list[_Layer] = [deque(maxlen=limit) for limit in (None, None, 1, None)]
        self._unseen, self._words, self._banner, self._prizes = self._layers
        # The latest praise, until the banner before it has been up for long enough to be read.
        self._waiting: Banner | None = None

    def shatter(
        self, shards: str, at: Point, size: float, count: int, delay: float = 0, scale: float = 1
    ) -> None:
        """Throw the sprites `shards`/0, /1 and /2 from a piece `size` across."""
        (x, y), side = at, size * scale
        thrown = []
        for shape, life, across, down, drop, share, spin in _burst(count, next(self._variants)):
            across, down, drop, width = across * size, down * size, drop * size, side * share
            place = x, 2 * across, -across, 0, y, 2 * down, drop - down, 0
            path = *place, width, 0, 0, -width, *_OPAQUE, spin, spin, 0, 0
            thrown.append((shards + shape, life, path))
        self._particles.throw(Op.SPRITE, delay, *thrown)

    def swell(self, sprite: str, at: Point, start: float, end: float, delay: float = 0) -> None:
        gain = end - start
        path = *_standing(at), start, 3 * gain, -3 * gain, gain, *_FADING, *_UPRIGHT
        self._particles.throw(Op.SPRITE, delay, (sprite, 0.36, path))

    def twinkle(self, sprite: str, at: Point, size: float, delay: float = 0) -> None:
        path = *_standing(at), round(size), 0, 0, 0, *_FLARING, *_UPRIGHT
        self._particles.throw(Op.STAMP, delay, (sprite, 0.4, path))

    def fly(self, sprite: str, start: Point, end: Point, size: float) -> None:
        # Sideways first, and then up, which makes a curve.
        place = start.x, end.x - start.x, 0, 0, start.y, 0, end.y - start.y, 0
        for name, side in (("spark", round(size) * 2), (sprite, round(size))):
            path = *place, side, 0, 0, 0, *_OPAQUE, *_UPRIGHT
            self._flyers.throw(Op.STAMP, 0, (name, FLIGHT_TIME, path))

    def sparkle(self, area: Rect, count: int, size: float) -> None:
        between = self._dice.between
        for _spark in range(count):
            at = Point(between(area.x, area.right), between(area.y, area.bottom))
            self.twinkle("spark", at, size * self._dice.choice((0.6, 1)), between(0.05, 0.4))

    def float_words(self, text: str, at: Point, font: Font, within: Rect) -> None:
        """These inform, so reduced motion keeps them, standing still."""
        self._add(self._words, floating(self._kit, text, at, font, within), theme.FLOAT_TIME, 0)

    def float_points(self, points: int, at: Point, font: Font, within: Rect) -> None:
        """Points that would cover others are added to them instead."""
        words = floating(self._kit, f"+{format_number(points)}", at, font, within, points)
        for entry in [*self._words]:
            born, life, other = entry
            is_shown = self._kit.clock.now < born + life
            if is_shown and isinstance(other, Floating) and other.points and words.meets(other):
                self._words.remove(entry)
                self.float_points(points + other.points, other.at, font, within)
                return
        self._add(self._words, words, theme.FLOAT_TIME, 0)

    def tally(self, text: str, at: Point, font: Font, within: Rect) -> None:
        """A running total, in place of the one before it."""
        self._words.clear()
        self.float_words(text, at, font, within)

    def praise(self, chain: int, over: Rect, clear_of: Point) -> None:
        """For a long chain, a banner in the half of the board away from a point."""
        if chain >= FIRST_PRAISED:
            rank = min(chain - FIRST_PRAISED, len(self._look.praise) - 1)
            self._waiting = self._praise(rank, over, 0.3 if clear_of.y > over.centre.y else 0.8)
            self._kit.clock.animate(theme.BANNER_TIME)

    def announce(self, text: str, over: Rect, height: float = 0.5) -> None:
        self._raise(banner_over(self._kit, text, self._look.banner, over, height))

    def present(self, prize: Effect, life: float) -> float:
        """In place of any banner, and after any other prize. It returns the wait for its turn."""
        self._banner.clear()
        self._waiting = None
        wait = max(
            [0, *(born + its_life - self._kit.clock.now for born, its_life, _prize in self._prizes)]
        )
        self._add(self._prizes, prize, life, wait)
        return wait

    def warm_up_text(self, lines: Iterable[tuple[str, Font]], over: Rect) -> None:
        """Draw words unseen, a few a frame, so that the host has them ready when they count."""
        praise = (self._praise(rank, over) for rank in range(len(self._look.praise)))
        for number, line in enumerate((*lines, *((one.text, one.font) for one in praise))):
            self._warm_up(partial(_draw_unseen, *line), life=0.05, delay=0.03 * number)

    def warm_up_banner(self, text: str, over: Rect) -> None:
        font = banner_over(self._kit, text, self._look.banner, over).font
        self._warm_up(partial(_draw_unseen, text, font), life=0.05, delay=_AFTER_PRAISE)

    def warm_up_sprites(self, placeholders: Iterable[Effect]) -> None:
        for number, placeholder in enumerate(placeholders):
            self._warm_up(placeholder, life=0.035, delay=0.008 * number)

    def clear(self, keeps_prizes: bool = False) -> None:
        self._particles.clear()
        self._flyers.clear()
        self._waiting = None
        for layer in self._layers:
            if not (keeps_prizes and layer is self._prizes):
                layer.clear()

    def draw(self, canvas: Canvas) -> None:
        self._particles.draw(canvas)
        self._flyers.draw(canvas)
        now = self._kit.clock.now
        if self._waiting and all(now >= born + _READING_TIME for born, *_rest in self._banner):
            self._raise(self._waiting)
        for layer in self._layers:
            while layer and now >= layer[0][0] + layer[0][1]:
                layer.popleft()
            for born, life, effect in layer:
                if born <= now < born + life:
                    effect(canvas, (now - born) / life)

    def _warm_up(self, effect: Effect, life: float, delay: float) -> None:
        if not self._kit.clock.reduced_motion:
            self._add(self._unseen, effect, life, delay)

    def _add(self, layer: _Layer, effect: Effect, life: float, delay: float) -> None:
        layer.append((self._kit.clock.now + delay, life, effect))
        self._kit.clock.animate(delay + life)

    def _praise(self, rank: int, over: Rect, height: float = 0.5) -> Banner:
        look = self._look
        font = look.praise_fonts[rank] if look.praise_fonts else look.banner
        grandeur = rank / (len(look.praise) - 1)
        return banner_over(self._kit, _(look.praise[rank]), font, over, height, grandeur)

    def _raise(self, banner: Banner) -> None:
        self._waiting = None
        self._add(self._banner, banner.draw, theme.BANNER_TIME, 0)


@cache
def _burst(count: int, variant: int) -> list[_Shard]:
    """Rolled once, because dice are slow in the page."""
    between, shards = Dice(variant).between, []
    first_angle = between(0, tau)
    for number in range(count):
        angle = first_angle + tau * (number + between(-0.3, 0.3)) / count
        reach, life = between(0.7, 1.6), between(0.45, 0.7)
        way = reach * cos(angle), reach * sin(angle) - 0.6, _SHARD_GRAVITY * life**2 / 2
        shape = f"/{number % _SHARD_SHAPES}"
        shards.append(_Shard(shape, life, *way, side=between(0.36, 0.58), spin=between(-7, 7)))
    return shards


def _standing(at: Point) -> tuple[float, ...]:
    return at.x, 0, 0, 0, at.y, 0, 0, 0


def _draw_unseen(text: str, font: Font, canvas: Canvas, t: float) -> None:
    canvas.text(text, Point(0, 0), font, alpha=0)

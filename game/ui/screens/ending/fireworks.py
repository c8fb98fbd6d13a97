"""The display over the palace: what goes up, where and when. It goes round for ever."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.screens.ending import sparks
from game.ui.screens.ending.shells import HEART, STAR, WILLOW, Shell, peony, planet

# Seconds between bursts, which keeps them well below three flashes a second.
INTERVAL = 0.72
_ORIGIN = Point(0, 0)


class Firework(NamedTuple):
    shell: Shell
    # Where it bursts, as shares of the sky, and its size.
    across: float
    down: float
    size: float = 1


_PROGRAMME = (
    Firework(peony("pink", "gold"), 0.06, 0.6),
    Firework(peony("blue", "pink"), 0.94, 0.4),
    Firework(WILLOW, 0.22, 0, 1.05),
    Firework(HEART, 0.92, 0.8, 0.8),
    Firework(planet("green", "gold"), 0.04, 0.75, 0.85),
    Firework(peony("gold", "blue"), 0.82, 0.05, 1),
    Firework(STAR, 0.1, 0.7, 0.8),
    Firework(planet("pink", "blue"), 0.96, 0.7, 0.85),
    Firework(peony("green", "pink"), 0.12, 0.15),
    Firework(WILLOW, 0.9, 0.3),
    Firework(HEART, 0.05, 0.85, 0.75),
    Firework(peony("blue", "gold"), 0.86, 0.2, 1),
)
# Which of them the still picture shows, and at what age.
_POSED = (0, 0.5), (5, 0.45)


def firework(number: int) -> Firework:
    return _PROGRAMME[number % len(_PROGRAMME)]


class Display(NamedTuple):
    # The bursts' middles are in it.
    sky: Rect
    radius: float
    # The height from which rockets are first seen.
    launch: float

    def draw(self, canvas: Canvas, time: float) -> None:
        for number, age in _aloft(time):
            self._draw_one(canvas, firework(number), age)

    def draw_posed(self, canvas: Canvas) -> None:
        for number, age in _POSED:
            self._draw_one(canvas, firework(number), sparks.RISE_TIME + age)

    def _draw_one(self, canvas: Canvas, one: Firework, age: float) -> None:
        sky, scale = self.sky, self.radius * one.size / sparks.RADIUS
        x, y = lerp(sky.x, sky.right, one.across), lerp(sky.y, sky.bottom, one.down)
        with canvas.group(_ORIGIN, scale, across=x, down=y):
            if age < sparks.RISE_TIME + 0.4:
                start = complex(0.2 * (sky.centre.x - x), self.launch - y) / scale
                sparks.draw_rocket(canvas, start, age)
            if age >= sparks.RISE_TIME:
                sparks.draw_burst(canvas, one.shell, age - sparks.RISE_TIME)


def _aloft(time: float) -> Iterator[tuple[int, float]]:
    """Each one's number and its age."""
    oldest = int((time - sparks.RISE_TIME - sparks.LONGEST_BURST) // INTERVAL) + 1
    for number in range(max(0, oldest), int(time // INTERVAL) + 1):
        yield number, time - number * INTERVAL

"""Sprites on fixed paths. Each is written down once, and the host moves it from then on."""

from array import array
from collections.abc import Sequence

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.core.draw_list import PARTICLE_LENGTH, Op

# Where a particle's birth and life are among its floats.
_BORN, _LIFE = 2, 3


class ParticleSystem:
    def __init__(self, clock: Clock, most: int) -> None:
        """Past `most`, the oldest go, which bounds a frame's cost however large the cascade."""
        self._clock, self._most = clock, most
        self._floats = array("f")
        # They wait for a canvas, which knows the sprites' numbers.
        self._new: list[tuple[Op, str, float, float, Sequence[float]]] = []
        # Times are counted from the first birth, since a float keeps few digits.
        self._first_birth = self._last_death = 0.0

    def throw(self, op: Op, sprite: str, life: float, delay: float, path: Sequence[float]) -> None:
        """`path` is the five cubics that core/draw_list.py describes."""
        clock = self._clock
        if clock.reduced_motion:
            return
        if clock.now >= self._last_death:
            self.clear()
            self._first_birth = clock.now
        self._new.append((op, sprite, clock.now + delay - self._first_birth, life, path))
        if (death := clock.now + delay + life) > self._last_death:
            self._last_death = death
            clock.animate(delay + life)

    def clear(self) -> None:
        del self._floats[:], self._new[:]

    def draw(self, canvas: Canvas) -> None:
        """One whose sheet has not arrived yet is left out."""
        if self._clock.now >= self._last_death:
            return
        floats, time = self._floats, self._clock.now - self._first_birth
        for op, sprite, born, life, path in self._new[-self._most :]:
            if sprite in canvas.sprite_ids:
                floats.extend((op, canvas.sprite_ids[sprite], born, life, *path))
        self._new.clear()
        del floats[: -self._most * PARTICLE_LENGTH]
        while floats and floats[_BORN] + floats[_LIFE] <= time:
            del floats[:PARTICLE_LENGTH]
        canvas.particles(floats, time)

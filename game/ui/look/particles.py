"""Sprites on fixed paths. Each is written down once, and the host moves it from then on."""

from collections.abc import Sequence

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.core.draw_list import PARTICLE, Op

# Its sprite, its life, and the five cubics that core/draw_list.py describes.
Particle = tuple[str, float, Sequence[float]]


class ParticleSystem:
    def __init__(self, clock: Clock, most: int) -> None:
        """Past `most`, the oldest go, which bounds a frame's cost however large the cascade."""
        self._clock, self._most = clock, most
        self._particles = bytearray()
        # They wait for a canvas, which knows the sprites' numbers.
        self._new: list[tuple[Op, str, float, float, Sequence[float]]] = []
        # Times are counted from the first birth, since a float keeps few digits.
        self._first_birth = self._last_death = 0.0

    def throw(self, op: Op, delay: float, *particles: Particle) -> None:
        clock = self._clock
        if clock.reduced_motion or not particles:
            return
        if clock.now >= self._last_death:
            self.clear()
            self._first_birth = clock.now
        born = clock.now + delay - self._first_birth
        self._new += [(op, sprite, born, life, path) for sprite, life, path in particles]
        longest = delay + max([life for _sprite, life, _path in particles])
        self._last_death = max(self._last_death, clock.now + longest)
        clock.animate(longest)

    def clear(self) -> None:
        del self._particles[:], self._new[:]

    def draw(self, canvas: Canvas) -> None:
        """One whose sheet has not arrived yet is left out."""
        if self._clock.now >= self._last_death:
            return
        if self._new:
            for op, sprite, born, life, path in self._new[-self._most :]:
                if (number := canvas.sprite_ids.get(sprite)) is not None:
                    self._particles += PARTICLE.pack(op, number, born, life, *path)
            del self._particles[: -self._most * PARTICLE.size], self._new[:]
        canvas.particles(self._particles, self._clock.now - self._first_birth)

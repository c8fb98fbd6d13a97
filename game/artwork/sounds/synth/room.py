"""A small, warm room that puts the effects in one place, and a hall like it for music."""

from functools import cache

import numpy as np

from game.artwork.sounds.synth.envelopes import decay, faded
from game.artwork.sounds.synth.filters import high_pass, low_pass
from game.artwork.sounds.synth.noise import white
from game.artwork.sounds.synth.signals import Samples, convolved, delayed, mix, timeline

_ROOM_RING = 0.8
_HALL_RING = 4.5
_FIRST_ECHO = 0.014


def in_room(samples: Samples, wetness: float) -> Samples:
    return mix(samples, wetness * convolved(samples, _echoes(_ROOM_RING)))


def in_hall(samples: Samples, wetness: float) -> Samples:
    return mix(samples, wetness * convolved(samples, _echoes(_HALL_RING)))


@cache
def _echoes(ring: float) -> Samples:
    """The room's answer to a click, at unit energy. Its treble dies first, as in real air."""
    time = timeline(ring)
    warm = low_pass(white(ring, seed=1), 2500) * decay(time, ring)
    bright = low_pass(white(ring, seed=2), 6000) * decay(time, ring / 2)
    tail = faded(high_pass(warm + 0.6 * bright, 350), attack=0.01, release=0.1)
    return delayed(tail / float(np.linalg.norm(tail)), _FIRST_ECHO)

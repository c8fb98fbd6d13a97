"""How a sound's level changes with time. Each shape is smooth, because a corner is a click."""

import numpy as np

from game.artwork.sounds.synth.signals import Samples, sample_count, sine, timeline

_SIXTY_DECIBELS = np.log(1000.0)


def decay(time: Samples, ring: float) -> Samples:
    """Die away like a struck object, by 60 dB in `ring` seconds."""
    gains: Samples = np.exp(-_SIXTY_DECIBELS * time / ring)
    return gains


def swell(seconds: float, crest: float) -> Samples:
    """Rise from silence and return to it, peaking `crest` (0 to 1) of the way through."""
    height = np.interp(timeline(seconds) / seconds, [0, crest, 1], [0, 1, 0])
    return _eased(height)


def faded(samples: Samples, attack: float, release: float) -> Samples:
    time = timeline(max(attack, release))[: len(samples)]
    rise, fall = (_eased(time[: sample_count(span)] / span) for span in (attack, release))
    shaped = samples.copy()
    shaped[: len(rise)] *= rise
    shaped[::-1][: len(fall)] *= fall
    return shaped


def _eased(progress: Samples) -> Samples:
    return sine(np.pi / 2 * np.minimum(progress, 1)) ** 2

"""Gentle filters of 12 dB an octave, which do not ring."""

import numpy as np

from game.artwork.sounds.synth.signals import Samples, filtered


def low_pass(samples: Samples, cutoff: float) -> Samples:
    return filtered(samples, lambda hertz: 1 / np.hypot(1, (hertz / cutoff) ** 2))


def high_pass(samples: Samples, cutoff: float) -> Samples:
    return filtered(samples, lambda hertz: hertz**2 / np.hypot(cutoff**2, hertz**2))

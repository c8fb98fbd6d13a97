"""Shaped noise: breath, and the moment of contact when something is struck."""

import numpy as np

from game.artwork.sounds.synth.envelopes import decay, faded, swell
from game.artwork.sounds.synth.signals import Samples, filtered, phase_of, sample_count, timeline


def white(seconds: float, seed: int) -> Samples:
    return np.random.default_rng(seed).standard_normal(sample_count(seconds))


def band(seconds: float, centre: float, width: float) -> Samples:
    """Noise of unit power in a bell curve around `centre`."""
    source = white(seconds, seed=round(centre + width))
    noise = filtered(source, lambda hertz: np.exp(-(((hertz - centre) / width) ** 2)))
    return noise / float(noise.std())


def contact(centre: float, ring: float = 0.025) -> Samples:
    """The tick of two surfaces meeting: the harder they are, the higher the `centre`."""
    burst = band(ring, centre, width=0.6 * centre) * decay(timeline(ring), ring)
    return faded(burst, attack=0.0007, release=ring / 4)


def whoosh(seconds: float, start: float, end: float, crest: float = 0.45) -> Samples:
    """Air whose pitch glides from `start` to `end`."""
    # Slow noise times a carrier is a band of noise that follows the carrier.
    carrier = np.sin(phase_of(np.geomspace(start, end, sample_count(seconds))))
    breath = band(seconds, centre=0, width=0.35 * min(start, end))
    hiss = band(seconds, centre=start + end, width=start + end)
    return (breath * carrier + 0.14 * hiss) * swell(seconds, crest)

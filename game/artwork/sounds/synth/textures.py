"""Things that slide, squash and break. Each peaks near 1."""

from collections.abc import Sequence

import numpy as np

from game.artwork.sounds.synth.envelopes import decay, faded
from game.artwork.sounds.synth.noise import band, contact
from game.artwork.sounds.synth.signals import Samples, delayed, mix, phase_of, timeline
from game.artwork.sounds.synth.voices import thud

_HIGHEST_HARMONIC = 4500.0


def contour(seconds: float, hertz: Sequence[float]) -> Samples:
    """A pitch that slides through `hertz`, taking as long over each leg."""
    legs = np.linspace(0, seconds, len(hertz))
    path: Samples = np.exp(np.interp(timeline(seconds), legs, np.log(hertz)))
    return path


def flutter(seconds: float, rate: float, depth: float) -> Samples:
    """A factor that wavers about 1: vibrato on a pitch, tremolo on a level."""
    return 1 + depth * np.sin(2 * np.pi * rate * timeline(seconds))


def whistle(path: Samples, edge: float = 0.0) -> Samples:
    """A tone that follows `path`: pure with no `edge`, buzzing at 1."""
    phase = phase_of(path)
    return np.sin(phase + edge * np.sin(phase))


def vowel(path: Samples, mouth: Samples) -> Samples:
    """A buzz at `path` through a resonance at `mouth`: "wa" as that rises, "ow" as it falls."""
    phase = phase_of(path)
    harmonics = [
        np.sin(number * phase) / (1 + (4 * np.log(number * path / mouth)) ** 2) / number**0.5
        for number in range(1, int(_HIGHEST_HARMONIC / path.max()) + 1)
    ]
    return _at_full_scale(mix(*harmonics))


def crackle(seconds: float, grains: int, centre: float) -> Samples:
    """Ticks around `centre` that thin out and fade, like a wrapper let go."""
    random = np.random.default_rng(grains)
    places = (np.arange(grains) + random.uniform(0, 0.9, grains)) / grains
    ticks = [
        delayed(
            random.uniform(0.4, 1)
            * (1 - 0.75 * place)
            * contact(centre * random.uniform(0.7, 1.3), 0.022),
            seconds * place**1.5,
        )
        for place in places
    ]
    return _at_full_scale(mix(*ticks))


def boom(pitch: float, ring: float) -> Samples:
    """A thump and its rush of air, which is what carries the size of it on a phone."""
    time = timeline(ring)
    air = band(ring, 520, 420) * decay(time, ring) + 0.5 * band(ring, 1300, 900) * decay(time, 0.2)
    blow = mix(0.8 * thud(pitch, ring), 0.2 * faded(air, attack=0.004, release=ring / 4))
    # Overdriven, it is fuller for the same peak.
    return 0.7 * np.tanh(2.2 * blow)


def _at_full_scale(samples: Samples) -> Samples:
    return samples / float(np.abs(samples).max())

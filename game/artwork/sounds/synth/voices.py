"""The pitched instruments. Each peaks near 1; a `ring` is the seconds it takes to die away."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.artwork.sounds.synth.envelopes import decay, faded, swell
from game.artwork.sounds.synth.noise import contact
from game.artwork.sounds.synth.signals import RATE, Samples, mix, phase_of, sine, timeline


class Mode(NamedTuple):
    """One way an object vibrates. All three figures are relative to its lowest mode."""

    ratio: float
    gain: float
    ring: float


# The slightly sharp twin beats slowly against the lowest mode, as in a glass that is not quite
# round. The modes outside the harmonic series die early: they say "glass" but blur no chord.
_GLASS = (
    Mode(1, 0.72, 1),
    Mode(1.004, 0.2, 0.9),
    Mode(2, 0.16, 0.6),
    Mode(2.83, 0.24, 0.2),
    Mode(5.42, 0.15, 0.12),
    Mode(8.77, 0.08, 0.06),
)
_TUNED_BAR = (Mode(1, 0.9, 1), Mode(2, 0.1, 0.5), Mode(4, 0.2, 0.25), Mode(9.9, 0.05, 0.08))
_PEBBLE = (Mode(1, 0.5, 1), Mode(1.59, 0.45, 0.7), Mode(2.37, 0.35, 0.5), Mode(3.41, 0.2, 0.35))

# Overtones roll off above this, so high notes come out rounder than low ones, not shriller.
_BRIGHTNESS_LIMIT = 5500.0


def glass(pitch: float, ring: float) -> Samples:
    """A small goblet, tapped."""
    return mix(struck(_GLASS, pitch, ring, attack=0.0015), 0.05 * contact(4200, 0.015))


def mallet(pitch: float, ring: float) -> Samples:
    """A marimba bar under a felt beater."""
    return mix(struck(_TUNED_BAR, pitch, ring, attack=0.003), 0.08 * contact(1400))


def bell(pitch: float, ring: float) -> Samples:
    """A celesta-like FM tone that starts bright and mellows."""
    time = timeline(ring)
    phase = 2 * np.pi * pitch * time
    depth = min(1.3, 900 / pitch) * decay(time, 0.8 * ring)
    tone = sine(phase + depth * sine(3 * phase))
    return faded(tone * decay(time, ring), attack=0.003, release=ring / 4)


def bubble(pitch: float, ring: float) -> Samples:
    """A pop that scoops up to its pitch."""
    time = timeline(ring)
    phase = phase_of(pitch * (1 - 0.5 * decay(time, 0.6 * ring)))
    tone = sine(phase) + 0.15 * sine(2 * phase)
    return faded(tone * decay(time, ring), attack=0.002, release=ring / 4)


def thud(pitch: float, ring: float) -> Samples:
    """A padded knock that sags to its pitch."""
    time = timeline(ring)
    phase = phase_of(pitch * (1 + 0.35 * decay(time, 0.1)))
    # A phone plays next to none of the fundamental; the ear infers it from the harmonics.
    harmonics = [
        gain * sine(number * phase) * decay(time, ring / number**0.3)
        for number, gain in enumerate((0.35, 0.45, 0.32, 0.16, 0.07), start=1)
    ]
    return faded(mix(*harmonics), attack=0.004, release=ring / 4)


def triangle(pitch: float, ring: float) -> Samples:
    """A hollow triangle wave that sags to its pitch."""
    time = timeline(ring)
    phase = phase_of(pitch * (1 + 0.5 * decay(time, 0.12)))
    # Built from its first harmonics, because the corners of a true triangle would alias.
    harmonics = [(-1) ** (number // 2) * sine(number * phase) / number**2 for number in (1, 3, 5)]
    return faded(mix(*harmonics) * decay(time, ring), attack=0.004, release=ring / 4)


def stone(pitch: float, ring: float) -> Samples:
    """A pebble, knocked against another."""
    return mix(struck(_PEBBLE, pitch, ring, attack=0.0008), 0.3 * contact(2200, 0.02))


def glow(pitch: float, ring: float, crest: float = 0.2) -> Samples:
    """A soft chorused tone like a rubbed rim, to lay under struck notes."""
    phase = 2 * np.pi * pitch * timeline(ring)
    chorus = [
        gain * (sine(detune * phase) + 0.2 * sine(2 * detune * phase))
        for detune, gain in ((0.997, 0.18), (1, 0.6), (1.004, 0.18))
    ]
    return mix(*chorus) * swell(ring, crest)


def pad(pitch: float, brightness: Samples) -> Samples:
    """A held, chorused tone as long as `brightness`: pure at 0, warm at 1 and reedy at 3."""
    phase = 2 * np.pi * pitch * np.arange(len(brightness), dtype=np.float64) / RATE
    chorus = [
        gain * sine(detune * phase + brightness * sine(detune * phase))
        for detune, gain in ((0.9977, 0.15), (1, 0.7), (1.0031, 0.15))
    ]
    return mix(*chorus)


def struck(modes: Sequence[Mode], pitch: float, ring: float, attack: float) -> Samples:
    """Any object that is hit or plucked, given its `modes`."""
    partials = [_partial(pitch * mode.ratio, mode.gain, ring * mode.ring) for mode in modes]
    return faded(mix(*partials), attack, release=ring / 4)


def _partial(pitch: float, gain: float, ring: float) -> Samples:
    time = timeline(ring)
    softened = gain / (1 + (pitch / _BRIGHTNESS_LIMIT) ** 4)
    return softened * sine(2 * np.pi * pitch * time) * decay(time, ring)

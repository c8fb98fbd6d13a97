"""The band for composed music. Each takes a pitch and the seconds for which the note is held."""

from collections.abc import Callable, Sequence

import numpy as np

from game.artwork.sounds.synth.envelopes import decay, faded
from game.artwork.sounds.synth.noise import band
from game.artwork.sounds.synth.signals import Samples, phase_of, sample_count, sine, timeline
from game.artwork.sounds.synth.textures import flutter, whistle
from game.artwork.sounds.synth.voices import Mode, pad, struck

Instrument = Callable[[float, float], Samples]

_TINE = (Mode(1, 0.85, 1), Mode(2, 0.14, 0.5), Mode(4, 0.08, 0.2), Mode(6.27, 0.12, 0.06))
_ROSEWOOD = (Mode(1, 1, 1), Mode(2, 0.1, 0.5), Mode(4, 0.28, 0.22), Mode(9.9, 0.04, 0.06))


def music_box(pitch: float, held: float) -> Samples:
    return _damped(struck(_TINE, pitch, 2.8, attack=0.004), held, release=0.8)


def marimba(pitch: float, held: float) -> Samples:
    ring = 1.1 * (440 / pitch) ** 0.4
    return _damped(struck(_ROSEWOOD, pitch, ring, attack=0.004), held, release=0.4)


def steel_pan(pitch: float, held: float) -> Samples:
    """The octave and twelfth bloom just after the strike, a little out of tune."""
    time = timeline(held + 0.4)
    phase = 2 * np.pi * pitch * time
    bloom = (1 - decay(time, 0.12)) * decay(time, 1) * min(1, 700 / pitch)
    overtones = 0.7 * sine(2.004 * phase) + 0.28 * sine(2.995 * phase)
    return faded(0.75 * sine(phase) * decay(time, 2) + bloom * overtones, 0.005, release=0.4)


def lute(pitch: float, held: float) -> Samples:
    return _damped(_string(pitch, 2.4, (0.6, 0.42, 0.26, 0.12, 0.04, 0.05, 0.04)), held, 0.35)


def harp(pitch: float, held: float) -> Samples:
    return _damped(_string(pitch, 2.8, (0.8, 0.28, 0.1, 0.04)), held, release=0.6)


def upright(pitch: float, held: float) -> Samples:
    """A plucked bass, strong in the harmonics that a phone can play."""
    return _damped(_string(pitch, 3, (0.5, 0.5, 0.36, 0.24, 0.08, 0.07)), held, release=0.09)


def flute(pitch: float, held: float) -> Samples:
    seconds = held + 0.07
    time, phase = timeline(seconds), _sung(pitch, seconds, vibrato=0.005)
    breath = band(seconds, 0, 260) * (0.03 + 0.12 * decay(time, 0.35))
    tone = (1 + breath) * sine(phase) + (0.2 + breath) * sine(2 * phase)
    shape = flutter(seconds, 5.2, 0.06) * decay(time, 18)
    return faded(0.5 * shape * (tone + 0.05 * sine(3 * phase)), attack=0.06, release=0.13)


def clarinet(pitch: float, held: float) -> Samples:
    seconds = held + 0.03
    time, phase = timeline(seconds), _sung(pitch, seconds, vibrato=0.003)
    # Modulating at the octave leaves only the odd harmonics of a reed in a closed pipe.
    reediness = min(1.1, 400 / pitch) * (0.6 + 0.4 * decay(time, 2))
    tone = sine(phase - reediness * sine(2 * phase))
    return faded(0.55 * tone * decay(time, 7), attack=0.03, release=0.08)


def cornet(pitch: float, held: float) -> Samples:
    seconds = 0.85 * held + 0.04
    time, phase = timeline(seconds), _sung(pitch, seconds, vibrato=0.004)
    blare = min(1.5, 750 / pitch) * (1 - decay(time, 0.15)) * decay(time, 8)
    tone = 0.75 * sine(phase + blare * sine(phase)) + 0.25 * sine(phase)
    return faded(0.65 * tone * decay(time, 5), attack=0.02, release=0.07)


def pulse(pitch: float, held: float) -> Samples:
    """A rounded synthesiser pluck."""
    time = timeline(held + 0.1)
    phase = 2 * np.pi * pitch * time
    edge = min(1.2, 520 / pitch) * (0.3 + 0.7 * decay(time, 0.5))
    tone = sine(phase - edge * sine(2 * phase)) + 0.2 * sine(2.003 * phase)
    return faded(0.7 * tone * decay(time, 2.6), attack=0.006, release=0.12)


def strings(pitch: float, held: float) -> Samples:
    return faded(0.5 * pad(pitch, np.full(sample_count(held + 0.4), 0.9)), 0.3, release=0.5)


def kick() -> Samples:
    time = timeline(0.2)
    return faded(whistle(98 * (1 + 1.6 * decay(time, 0.12)), 0.6) * decay(time, 0.3), 0.003, 0.08)


def conga() -> Samples:
    time = timeline(0.22)
    skin = whistle(294 * (1 + 0.15 * decay(time, 0.08)), edge=0.4) * decay(time, 0.26)
    return faded(skin + 0.15 * band(0.22, 900, 600) * decay(time, 0.05), 0.002, release=0.05)


def woodblock() -> Samples:
    return struck((Mode(1, 0.8, 1), Mode(1.5, 0.3, 0.6), Mode(2.6, 0.2, 0.4)), 880, 0.09, 0.0015)


def anvil() -> Samples:
    modes = (Mode(1, 0.6, 1), Mode(1.5, 0.3, 0.7), Mode(2.01, 0.3, 0.5), Mode(2.76, 0.25, 0.3))
    return struck(modes, 1175, 0.7, attack=0.002)


def brush() -> Samples:
    return faded(0.55 * band(0.16, 1700, 1400) * decay(timeline(0.16), 0.2), 0.003, release=0.05)


def shaker() -> Samples:
    return faded(0.8 * band(0.08, 4200, 1500) * decay(timeline(0.08), 0.13), 0.012, release=0.03)


def _string(pitch: float, ring: float, gains: Sequence[float]) -> Samples:
    modes = [Mode(number, gain, number**-0.7) for number, gain in enumerate(gains, start=1)]
    return struck(modes, pitch, ring, attack=0.004)


def _damped(note: Samples, held: float, release: float) -> Samples:
    """Stopped soon after it is let go, so that one chord does not blur the next."""
    return faded(note[: sample_count(held + release)], attack=0.001, release=release)


def _sung(pitch: float, seconds: float, vibrato: float) -> Samples:
    """The phase of a blown note: it finds its pitch, and wavers only once it is held."""
    time = timeline(seconds)
    waver = (flutter(seconds, 5.2, vibrato) - 1) * np.clip((time - 0.18) / 0.35, 0, 1)
    return phase_of(pitch * (1 - 0.015 * decay(time, 0.12) + waver))

"""Mono signals and the ways to arrange them. Times are in seconds, pitches in hertz."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44100
_LONGEST_FILTER_TAIL = 2 * RATE

Samples = NDArray[np.float64]
Response = Callable[[Samples], Samples]
"""A filter, as the gain it gives to each of an array of frequencies."""


def sample_count(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Samples:
    return np.arange(sample_count(seconds), dtype=np.float64) / RATE


def phase_of(pitches: Samples) -> Samples:
    """The phase of an oscillator whose pitch changes from sample to sample."""
    return 2 * np.pi * np.cumsum(pitches) / RATE


def sine(phase: Samples) -> Samples:
    """Several times as quick as `np.sin`, and right to 120 dB: numpy vectorises only float32's."""
    turns = phase * (1 / (2 * np.pi))
    turns -= np.rint(turns)
    return np.asarray(np.sin(turns.astype(np.float32) * (2 * np.pi)), np.float64)


def delayed(samples: Samples, seconds: float) -> Samples:
    return np.pad(samples, (sample_count(seconds), 0))


def mix(*layers: Samples) -> Samples:
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def sequence(sounds: Iterable[Samples], gap: float) -> Samples:
    """Start the sounds `gap` apart and let each ring on under the next."""
    return mix(*(delayed(sound, index * gap) for index, sound in enumerate(sounds)))


def wrapped(samples: Samples, seconds: float) -> Samples:
    """One period of a loop: whatever rings on past `seconds` is heard under the start."""
    period = sample_count(seconds)
    return mix(*(samples[start : start + period] for start in range(0, len(samples), period)))


def filtered(samples: Samples, response: Response) -> Samples:
    size = _unwrapped_size(len(samples), min(len(samples), _LONGEST_FILTER_TAIL))
    gains = response(np.linspace(0, RATE / 2, size // 2 + 1))
    return np.fft.irfft(np.fft.rfft(samples, size) * gains, size)[: len(samples)]


def convolved(samples: Samples, impulse: Samples) -> Samples:
    size = _unwrapped_size(len(samples), len(impulse))
    spectrum = np.fft.rfft(samples, size) * np.fft.rfft(impulse, size)
    return np.fft.irfft(spectrum, size)[: len(samples) + len(impulse) - 1]


def _unwrapped_size(first: int, second: int) -> int:
    """A quick transform size, long enough that a tail does not wrap round to the start."""
    return min(odd << ((first + second) // odd).bit_length() for odd in (1, 3, 5, 9, 15))

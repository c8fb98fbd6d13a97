"""What the tests of the effects and of the music both measure with."""

import pickle
from functools import cache

import numpy as np

from game.artwork.sounds.catalogue import BANKS, TRACKS
from game.artwork.sounds.synth.signals import RATE, sample_count

CLEARS = [f"clear-{wave}" for wave in range(1, 9)]
CHIMES = [f"chime-{tier}" for tier in range(2, 9)]
GLASSES = [f"glass-{tier}" for tier in range(2, 12)]
REWARDS = [*CLEARS, *CHIMES, *GLASSES, "best", "win"]
SOUNDS = {name: make for bank in BANKS.values() for name, make in bank.items()}
CODEC_DELAY = 1105
MUSIC_PEAK = 0.15
WHITE_KEYS = (0, 2, 4, 5, 7, 9, 11)


@cache
def period_of(track):
    """Made from a pickled copy, which is how the build hands a track to its workers."""
    return pickle.loads(pickle.dumps(TRACKS[track]))()


def peak(samples):
    return np.abs(samples).max()


def spectrum(samples):
    power = np.abs(np.fft.rfft(samples)) ** 2
    return np.fft.rfftfreq(len(samples), 1 / RATE), power / power.sum()


def power_by_window(samples, seconds):
    size = sample_count(seconds)
    return (samples[: len(samples) // size * size].reshape(-1, size) ** 2).mean(axis=1)

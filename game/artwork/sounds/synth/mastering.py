"""The last step of every sound: its room, its length, clean edges and its level in the mix."""

import numpy as np

from game.artwork.sounds.synth.envelopes import faded
from game.artwork.sounds.synth.filters import high_pass
from game.artwork.sounds.synth.room import in_room
from game.artwork.sounds.synth.signals import Samples, sample_count

_RUMBLE = 110.0
_PHONE_SPEAKER_CUTOFF = 350.0
_EAR_INTEGRATION_TIME = 0.2


def master(dry: Samples, *, seconds: float, level: float, wetness: float) -> Samples:
    """Finish a sound so that it lasts `seconds` and its `loudness` is `level`."""
    wet = high_pass(in_room(dry, wetness), _RUMBLE)
    sound = faded(wet[: sample_count(seconds)], attack=0.001, release=0.3 * seconds)
    return at_level(sound, level)


def at_level(samples: Samples, level: float) -> Samples:
    return samples * 10 ** ((level - loudness(samples)) / 20)


def loudness(samples: Samples) -> float:
    """The power of the loudest fifth of a second through a phone speaker, in dB of full scale."""
    audible = high_pass(samples, _PHONE_SPEAKER_CUTOFF)
    window = sample_count(_EAR_INTEGRATION_TIME)
    energy = np.cumsum(np.pad(audible**2, (window, 0)))
    power = (energy[window:] - energy[:-window]) / window
    return float(10 * np.log10(power.max()))

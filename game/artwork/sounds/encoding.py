"""MP3, the compressed format that every phone browser decodes."""

import lameenc
import numpy as np

from game.artwork.sounds.synth.signals import RATE, Samples

_KILOBITS_A_SECOND = 96
_HIGH_QUALITY = 2
_FULL_SCALE = 32767


def encode(samples: Samples) -> bytes:
    """A mono MP3. Decoded, it starts 1105 samples (25 ms) late: the codec's own delay."""
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(RATE)
    encoder.set_bit_rate(_KILOBITS_A_SECOND)
    encoder.set_quality(_HIGH_QUALITY)
    return bytes(encoder.encode(_pcm(samples)) + encoder.flush())


def _pcm(samples: Samples) -> bytes:
    # An overflowing sample would wrap round to the opposite extreme: a loud crack.
    return np.round(np.clip(samples, -1, 1) * _FULL_SCALE).astype("<i2").tobytes()

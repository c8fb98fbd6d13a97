"""MP3, the compressed format that every phone browser decodes."""

import lameenc
import numpy as np

from game.artwork.sounds.synth.signals import RATE, Samples, sample_count

LOOP_LEAD = 0.5
"""The seconds of a loop's own wrap-around that are encoded before it and after it."""

_EFFECT_KILOBITS_A_SECOND = 96
_MUSIC_KILOBITS_A_SECOND = 80
# LAME's default of 3 is quicker, but lets a click in ahead of a sharp attack.
_EFFECT_QUALITY, _MUSIC_QUALITY = 2, 3
_FULL_SCALE = 32767


def encode(samples: Samples) -> bytes:
    """A mono MP3. Decoded, it starts 1105 samples (25 ms) late: the codec's own delay."""
    return _mp3(samples, _EFFECT_KILOBITS_A_SECOND, _EFFECT_QUALITY)


def encode_loop(period: Samples) -> bytes:
    """A mono MP3 to loop from LOOP_LEAD to LOOP_LEAD plus the length of `period`.

    MP3 pads both ends and decoders disagree by how much. With the music carried on past both
    loop points, they stay exactly one period apart in it, however far it is shifted.
    """
    padded = np.pad(period, sample_count(LOOP_LEAD), mode="wrap")
    return _mp3(padded, _MUSIC_KILOBITS_A_SECOND, _MUSIC_QUALITY)


def _mp3(samples: Samples, kilobits_a_second: int, quality: int) -> bytes:
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(RATE)
    encoder.set_bit_rate(kilobits_a_second)
    encoder.set_quality(quality)
    return bytes(encoder.encode(_pcm(samples)) + encoder.flush())


def _pcm(samples: Samples) -> bytes:
    # An overflowing sample would wrap round to the opposite extreme: a loud crack.
    return np.round(np.clip(samples, -1, 1) * _FULL_SCALE).astype("<i2").tobytes()

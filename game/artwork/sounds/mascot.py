"""The mascot's voice: vowels sung very high, with no words to translate."""

from collections.abc import Sequence

import numpy as np

from game.artwork.sounds.synth.envelopes import faded
from game.artwork.sounds.synth.mastering import master
from game.artwork.sounds.synth.scale import pitches
from game.artwork.sounds.synth.signals import Samples, delayed, mix, phase_of, sequence, sine
from game.artwork.sounds.synth.textures import contour, flutter

# The two resonances of each vowel, in the throat of something very small.
_Vowel = tuple[float, float]
_EE, _EH, _AH, _OH, _OO = (620, 3700), (950, 3000), (1300, 2000), (820, 1400), (600, 1200)
_HARMONICS = 7


def yay() -> Samples:
    call = _syllable(0.42, "G5 C6 E6 E6 D6 C6", (_EE, _AH, _AH, _EH, _EE))
    return master(call, seconds=0.52, level=-26, wetness=0.12)


def uh_oh() -> Samples:
    first, second = _syllable(0.12, "A5 C6 C6", (_AH, _AH)), _syllable(0.28, "A5 G5 E5", (_OH, _OO))
    return master(mix(first, delayed(0.8 * second, 0.18)), seconds=0.56, level=-27, wetness=0.1)


def giggle() -> Samples:
    slides = ("D6 G6 E6", "C6 E6 D6", "C6 E6 C6", "A5 D6 C6", "A5 C6 A5")
    laughs = (0.88**n * _syllable(0.07, slide, (_EH, _EE)) for n, slide in enumerate(slides))
    return master(sequence(laughs, 0.1), seconds=0.58, level=-27, wetness=0.1)


def _syllable(seconds: float, notes: str, vowels: Sequence[_Vowel]) -> Samples:
    path = contour(seconds, pitches(notes)) * flutter(seconds, 11, 0.014)
    low, high = (contour(seconds, resonance) for resonance in zip(*vowels, strict=True))
    phase = phase_of(path)
    harmonics = [
        sine(n * phase) * (0.08 + _near(n * path, low) + 0.8 * _near(n * path, high)) / n**1.3
        for n in range(1, _HARMONICS + 1)
    ]
    return faded(mix(*harmonics), attack=0.014, release=0.45 * seconds)


def _near(hertz: Samples, resonance: Samples) -> Samples:
    return np.asarray(1 / (1 + (4 * np.log(hertz / resonance)) ** 2))

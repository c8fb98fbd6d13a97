"""Players that turn a written line into sound. Each rings on past the end of its line."""

from itertools import groupby

import numpy as np

from game.artwork.sounds.synth.envelopes import decay, faded
from game.artwork.sounds.synth.scale import pitch, pitches
from game.artwork.sounds.synth.signals import Samples, delayed, mix, sequence, timeline
from game.artwork.sounds.synth.voices import glass, mallet, pad

_REST = "."
_PAD_FADE = 1.8
# Two eased fades that overlap by this much cross at half power, so a change of note has no dip.
_PAD_OVERLAP = 1.27 * _PAD_FADE


def pad_voice(line: str, step: float, breath: float) -> Samples:
    """One note every `step` seconds, repeats tied, brightening and dimming every `breath`."""
    voice, start = np.zeros(0), 0.0
    for note, repeats in groupby(pitches(line)):
        seconds = step * len(list(repeats))
        time = start + timeline(seconds + _PAD_OVERLAP)
        tone = pad(_stretched(note), brightness=0.95 + 0.4 * np.sin(2 * np.pi * time / breath))
        voice = mix(voice, delayed(faded(tone, _PAD_FADE, _PAD_FADE), start))
        start += seconds
    return voice


def bass(line: str, step: float) -> Samples:
    """One soft note every `step` seconds, with enough harmonics to be heard on a phone."""
    time = timeline(step + 1)
    brightness = 0.85 + 0.55 * decay(time, 3 * step)
    shape = faded(decay(time, 9 * step), attack=0.6, release=1.6)
    return sequence((shape * pad(note, brightness) for note in pitches(line)), gap=step)


def melody(line: str, step: float) -> Samples:
    """One note or rest every `step` seconds, each note answered by two fading echoes."""
    tune = np.zeros(0)
    for index, note in enumerate(line.split()):
        if note != _REST:
            accent = 1 if index % 4 == 0 else 0.75
            tune = mix(tune, delayed(accent * _soft_chime(pitch(note)), index * step))
    return sequence((tune, 0.22 * tune, 0.07 * tune), gap=3 * step)


def _stretched(note: float) -> float:
    """Octaves a shade wide, as on a piano: exact ones can lock out of phase and cancel."""
    return float(note * (note / pitch("A4")) ** 0.002)


def _soft_chime(note: float) -> Samples:
    # The slow attack keeps the tune from being mistaken for an effect.
    return faded(mix(0.6 * mallet(note, 2.2), 0.5 * glass(note, 3.6)), attack=0.014, release=0.5)

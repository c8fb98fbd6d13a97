"""Gems being handled. These repeat the most, so they sit well under the rewards."""

import numpy as np

from game.artwork.sounds.synth.envelopes import swell
from game.artwork.sounds.synth.mastering import master
from game.artwork.sounds.synth.noise import contact, whoosh
from game.artwork.sounds.synth.scale import pitch, pitches
from game.artwork.sounds.synth.signals import Samples, delayed, mix, phase_of, sequence
from game.artwork.sounds.synth.voices import bell, bubble, glass, glow, mallet, thud

_SWAP_SECONDS = 0.18


def select() -> Samples:
    dry = mix(glass(pitch("C6"), 0.2), 0.45 * bubble(pitch("C5"), 0.06))
    return master(dry, seconds=0.22, level=-28, wetness=0.12)


def swap() -> Samples:
    start, end = pitches("C5 G6")
    shape = swell(_SWAP_SECONDS, crest=0.35)
    # A faint whistle inside the air makes the direction of the glide audible.
    whistle = shape * np.sin(phase_of(np.geomspace(start, end, len(shape))))
    dry = mix(whoosh(_SWAP_SECONDS, start, end, crest=0.35), 0.7 * whistle)
    return master(dry, seconds=_SWAP_SECONDS, level=-29, wetness=0.08)


def refuse() -> Samples:
    """A knock and its softer, lower rebound: the two halves of the wiggle."""
    knock = mix(thud(pitch("A3"), 0.24), 0.15 * contact(700, 0.04))
    dry = sequence((knock, 0.6 * thud(pitch("G3"), 0.28)), gap=0.1)
    return master(dry, seconds=0.36, level=-27, wetness=0.08)


def land() -> Samples:
    tick = mix(mallet(pitch("G4"), 0.06), 0.3 * contact(1300), 0.25 * glass(pitch("G6"), 0.04))
    dry = sequence((tick, 0.35 * mallet(pitch("C5"), 0.05)), gap=0.028)
    return master(dry, seconds=0.12, level=-41, wetness=0.06)


def shuffle() -> Samples:
    notes = pitches("G5 D6 A5 E6 C6 G6 D6 A6 E6 C7 G6 D6 A6 E6 C6 G6 D6 A5 C6")
    turn = np.linspace(0, 1, len(notes))
    # The ticks crowd together and grow louder mid-swirl, where the gems move fastest.
    starts = 0.52 * (turn + 0.07 * np.sin(2 * np.pi * turn))
    gains = 0.45 + 0.55 * np.sin(np.pi * turn)
    ticks = [
        delayed(gain * glass(note, 0.11), start)
        for note, start, gain in zip(notes, starts, gains, strict=True)
    ]
    air = sequence((whoosh(0.36, 600, 1600), whoosh(0.36, 1600, 700)), gap=0.24)
    return master(mix(*ticks, 0.15 * air), seconds=0.75, level=-25, wetness=0.2)


def deal() -> Samples:
    notes = pitches("C5 E5 G5 A5 C6 D6 E6 G6 A6 C7")
    run = sequence((mix(glass(note, 0.35), 0.3 * bell(note, 0.4)) for note in notes), gap=0.046)
    bed = mix(*(glow(note, 0.7, crest=0.5) for note in pitches("C5 G5")))
    dry = mix(run, 0.2 * bed, 0.1 * whoosh(0.62, 900, 3400, crest=0.65))
    return master(dry, seconds=0.8, level=-23, wetness=0.28)


def hint() -> Samples:
    first, second, third = (glass(note, 0.4) for note in pitches("E6 A6 G6"))
    dry = sequence((0.7 * first, 0.6 * second, third), gap=0.085)
    return master(dry, seconds=0.62, level=-35, wetness=0.35)

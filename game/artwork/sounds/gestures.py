"""The figures that the candy sounds share, so that a combination is heard to be its parts."""

from collections.abc import Callable

import numpy as np

from game.artwork.sounds.synth.envelopes import decay, faded, swell
from game.artwork.sounds.synth.noise import whoosh
from game.artwork.sounds.synth.scale import pitch, pitches
from game.artwork.sounds.synth.signals import Samples, delayed, mix, sequence, timeline
from game.artwork.sounds.synth.textures import boom, contour, crackle, flutter, whistle
from game.artwork.sounds.synth.voices import bell, bubble, glass, glow, mallet

Voice = Callable[[float, float], Samples]
"""An instrument, as the sound it makes for a pitch and a ring."""


def run(voice: Voice, notes: str, ring: float, gap: float, growth: float = 1.0) -> Samples:
    """The notes in turn, each `growth` times as strong as the one before."""
    struck = (growth**index * voice(note, ring) for index, note in enumerate(pitches(notes)))
    return sequence(struck, gap)


def sweet(note: float, ring: float) -> Samples:
    """The candy modes' own chime: a drop of juice, then wood and celesta."""
    return mix(0.3 * bubble(note, 0.07), 0.5 * mallet(note, ring), 0.45 * bell(note, ring))


def toot(note: float, seconds: float) -> Samples:
    """A toy trumpet that scoops up to its note and holds it."""
    time = timeline(seconds)
    path = note * (1 - 0.05 * decay(time, 0.07)) * flutter(seconds, 6, 0.003)
    tone = 0.7 * whistle(path, edge=min(1.4, 800 / note)) + 0.3 * whistle(path)
    return faded(tone * decay(time, 3 * seconds), attack=0.012, release=0.45 * seconds)


def chord(notes: str, ring: float) -> Samples:
    """Bells strummed upwards over a glow of the lowest two notes."""
    bed = mix(*(glow(note, 0.8 * ring, crest=0.12) for note in pitches(notes)[:2]))
    return mix(0.45 * run(bell, notes, ring, gap=0.017), 0.13 * bed)


def sprinkles(notes: str, gap: float) -> Samples:
    return run(glass, notes, 0.35, gap, growth=0.88)


def zipper(notes: str, seconds: float) -> Samples:
    """A striped candy: a ribbed glide."""
    path = contour(seconds, pitches(notes))
    ribs = whistle(path, edge=0.5) * flutter(seconds, 48, 0.5) * swell(seconds, crest=0.12)
    return mix(0.6 * ribs, 0.18 * whoosh(seconds, path[0], path[-1], crest=0.2))


def burst(note: str, ring: float) -> Samples:
    """A wrapped candy: a thump, then its wrapper."""
    return mix(boom(pitch(note), ring), delayed(0.5 * crackle(0.6 * ring, 22, 2400), 0.04))


def sparks(notes: str, gap: float) -> Samples:
    """A colour bomb: arcs that each dive to a note, in a crackle."""
    arcs = run(_arc, notes, 0.13, gap, growth=0.95)
    return mix(0.7 * arcs, 0.5 * crackle(gap * len(notes.split()), 36, 2500))


def dart(notes: str, gap: float) -> Samples:
    """A fish: a wiggle through the water, with a bubble on each note."""
    seconds = gap * len(notes.split()) + 0.08
    path = contour(seconds, pitches(notes)) * flutter(seconds, 17, 0.07)
    wiggle = np.sqrt(swell(seconds, crest=0.4)) * whistle(path)
    return mix(run(bubble, notes, 0.12, gap), 0.13 * faded(wiggle, attack=0.02, release=0.04))


def _arc(note: float, ring: float) -> Samples:
    time = timeline(ring)
    tone = whistle(note * (1 + 0.8 * decay(time, 0.04)), edge=0.45) * flutter(ring, 110, 0.4)
    return faded(tone * decay(time, 1.3 * ring), attack=0.003, release=ring / 3)

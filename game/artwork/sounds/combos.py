"""Two specials swapped together: a wind-up while they fuse, then the voices of both at once."""

import numpy as np

from game.artwork.sounds.gestures import burst, chord, dart, run, sparks, sprinkles, sweet, zipper
from game.artwork.sounds.synth.envelopes import faded
from game.artwork.sounds.synth.mastering import master
from game.artwork.sounds.synth.noise import whoosh
from game.artwork.sounds.synth.scale import pitch, pitches
from game.artwork.sounds.synth.signals import Samples, delayed, mix, sequence
from game.artwork.sounds.synth.textures import boom, contour, crackle, flutter, whistle
from game.artwork.sounds.synth.voices import bubble, glass

WIND_UP = 0.35
"""The seconds from the start of a combination to its strike."""


def cross() -> Samples:
    """One beam falls while the other rises through it."""
    beams = sequence((zipper("C7 G5 G4", 0.42), 0.8 * zipper("G4 G5 G6", 0.42)), gap=0.09)
    strike = mix(beams, 0.8 * chord("G5 D6", 0.7))
    return _fused(_rise("G4 G5", ribs=48), strike, seconds=1, level=-20.5)


def wide() -> Samples:
    """A thump, then three rows and three columns."""
    rows = run(_falling_beam, "C5 E5 G5", 0.34, gap=0.02)
    columns = run(_falling_beam, "E5 G5 C6", 0.36, gap=0.02)
    strike = mix(burst("G3", 0.6), 0.55 * rows, delayed(0.45 * columns, 0.26))
    return _fused(mix(_rise("C4 C5", ribs=48), _rustle()), strike, seconds=1.12, level=-20)


def double() -> Samples:
    """Two blasts, the second deeper."""
    first = mix(burst("C4", 0.55), 0.8 * chord("G4 C5 E5", 0.6))
    second = mix(burst("G3", 0.75), 0.7 * chord("E4 G4 C5", 0.8))
    wind_up = mix(0.7 * _rise("G3 G4", ribs=14), _rustle())
    return _fused(wind_up, sequence((first, 0.85 * second), gap=0.27), seconds=1.2, level=-21)


def colour() -> Samples:
    """A charge, and one bright chord that scatters into sparks."""
    strike = mix(chord("E5 A5 E6", 0.7), delayed(0.6 * sparks("A6 E7 C7 G6 D7", 0.05), 0.04))
    return _fused(_charge(), strike, seconds=1.05, level=-21)


def stripes() -> Samples:
    """Sparks that set off a climbing volley of beams."""
    volley = run(_falling_beam, "G4 A4 C5 D5 E5 G5 A5 C6", 0.18, gap=0.075, growth=0.95)
    strike = mix(chord("C5 G5 D6", 0.9), 0.7 * sparks("C7 G6 A6", 0.05), 0.7 * volley)
    return _fused(mix(_rise("C5 C6", ribs=48), _charge()), strike, seconds=1.3, level=-19.5)


def wrap() -> Samples:
    """Sparks that set off a tumbling string of firecrackers."""
    string = run(_firecracker, "E5 D5 C5 A4 G4", 0.3, gap=0.105, growth=0.92)
    blow = mix(0.7 * burst("A3", 0.7), chord("A4 E5 A5 C6", 1), 0.5 * sparks("A6 E6 C7 G6", 0.06))
    strike = mix(blow, delayed(0.65 * string, 0.13))
    return _fused(mix(_rustle(), _charge()), strike, seconds=1.35, level=-19.5)


def everything() -> Samples:
    """The whole board: the deepest blow, the widest chord and the longest shower."""
    strike = mix(
        boom(pitch("G3"), 1.3),
        delayed(chord("C4 G4 C5 E5 G5 C6 E6", 1.9), 0.01),
        delayed(0.12 * whoosh(0.9, 2200, 500, crest=0.15), 0.03),
        delayed(0.45 * sparks("C7 G6 A6 E6 G6 D6 E6 C6", 0.06), 0.1),
        delayed(0.4 * sprinkles("G6 C7 A6 E7 C7 D7 G6 C7", 0.09), 0.45),
    )
    wind_up = mix(0.8 * _rise("C4 C6", ribs=22), 0.6 * _rise("G4 G6", ribs=33), _charge())
    return _fused(wind_up, strike, seconds=1.8, level=-18.5)


def school() -> Samples:
    """A splash, and three fish leave one after another."""
    fish = (dart(notes, 0.05) for notes in ("G4 C5 E5 G5", "C5 E5 G5 C6", "E5 G5 C6 E6"))
    strike = mix(_splash("C5 E5 G5"), delayed(0.6 * sequence(fish, gap=0.16), 0.06))
    return _fused(_boil("C4 E4 D4 G4 E4 A4 C5"), strike, seconds=1.12, level=-20.5)


def striped_school() -> Samples:
    """A splash, and fish that leave with a whistle each."""
    whistles = run(_falling_beam, "G5 C6 E6", 0.2, gap=0.13)
    strike = mix(_splash("G4 D5 G5"), delayed(0.7 * whistles, 0.08))
    wind_up = mix(_boil("G4 A4 C5 D5 E5"), 0.6 * _rise("G4 G5", ribs=48))
    return _fused(wind_up, strike, seconds=1.1, level=-20.5)


def wrapped_school() -> Samples:
    """A deep splash, and three heavy bubbles."""
    bubbles = run(_firecracker, "A4 C5 E5", 0.24, gap=0.14)
    strike = mix(_splash("A4 C5 E5"), delayed(0.6 * bubbles, 0.09))
    return _fused(mix(_boil("A3 C4 E4 G4 A4"), _rustle()), strike, seconds=1.15, level=-20.5)


def shoal() -> Samples:
    """A sparkling splash, and two rounds of fish."""
    first, second = dart("A4 D5 G5 D5 A5 D6 G6", 0.04), dart("D5 G5 C6 G5 D6 G6 C7", 0.04)
    strike = mix(
        _splash("D5 G5 A5 D6"),
        0.5 * sparks("D7 A6 G6 D6", 0.05),
        delayed(0.65 * sequence((first, second), gap=0.36), 0.07),
        delayed(0.3 * sprinkles("A6 D7 G6", 0.08), 0.62),
    )
    wind_up = mix(_boil("D4 G4 E4 A4 G4 D5 C5 G5 A5"), 0.7 * _charge())
    return _fused(wind_up, strike, seconds=1.38, level=-19.5)


def _fused(wind_up: Samples, strike: Samples, seconds: float, level: float) -> Samples:
    # The wind-up lets go just early: the breath before the strike makes it seem louder.
    growth = contour(WIND_UP - 0.015, (0.5, 1))
    drawn = faded(growth * mix(wind_up, 0 * growth)[: len(growth)], attack=0.008, release=0.03)
    drawn *= 0.45 * np.abs(strike).max() / np.abs(drawn).max()
    return master(mix(drawn, delayed(strike, WIND_UP)), seconds=seconds, level=level, wetness=0.22)


def _rise(notes: str, ribs: float) -> Samples:
    return 0.5 * whistle(contour(WIND_UP, pitches(notes)), edge=1) * flutter(WIND_UP, ribs, 0.5)


def _rustle() -> Samples:
    return crackle(WIND_UP, 30, 2000)[::-1]


def _charge() -> Samples:
    return 0.6 * run(glass, "C5 E5 G5 A5 C6 D6 E6 G6 A6 C7", 0.15, gap=WIND_UP / 11)


def _boil(notes: str) -> Samples:
    return run(bubble, notes, 0.1, gap=WIND_UP / (len(notes.split()) + 1))


def _splash(notes: str) -> Samples:
    return mix(0.6 * run(sweet, notes, 0.7, gap=0.014), 0.2 * whoosh(0.3, 1900, 900, crest=0.08))


def _falling_beam(note: float, seconds: float) -> Samples:
    path = contour(seconds, (3 * note, 1.2 * note, note, note))
    ribs = 0.6 * whistle(path, edge=0.5) * flutter(seconds, 48, 0.5)
    return faded(ribs, attack=0.012, release=0.8 * seconds)


def _firecracker(note: float, ring: float) -> Samples:
    return mix(0.7 * boom(note / 2, ring), 0.6 * bubble(note, 0.12), 0.3 * crackle(0.1, 8, 2400))

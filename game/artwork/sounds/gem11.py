"""Gem 11: rough stones that merge into ever clearer glass."""

import numpy as np

from game.artwork.sounds.synth.envelopes import decay, faded
from game.artwork.sounds.synth.mastering import master
from game.artwork.sounds.synth.noise import whoosh
from game.artwork.sounds.synth.scale import pitch, pitches
from game.artwork.sounds.synth.signals import Samples, delayed, mix, sequence, timeline
from game.artwork.sounds.synth.voices import bell, glass, glow, mallet, pad, stone, thud

# Keyed by the tier a merge makes: its own note, then the chord that the radiant tiers add.
CHIMES = {
    2: "G4",
    3: "A4",
    4: "C5",
    5: "D5",
    6: "E5",
    7: "G5",
    8: "A5 A4 E5 E6",
    9: "C6 C5 G5 E6 G6",
    10: "D6 G4 D5 G5 G6 A6",
    11: "E6 C4 G4 C5 G5 G6 C7",
}
_DRONE_SECONDS = 2.5


def clack() -> Samples:
    """A stone set down in its slot, and the small bounce as it settles."""
    knock = mix(stone(pitch("A5"), 0.13), 0.4 * thud(pitch("A3"), 0.09))
    dry = sequence((knock, 0.5 * stone(pitch("C6"), 0.08)), gap=0.034)
    return master(dry, seconds=0.18, level=-31.5, wetness=0.12)


def merge(tier: int) -> Samples:
    note, *chord = pitches(CHIMES[tier])
    goblet = _goblet(note, ring=1.1 + 0.045 * tier)
    if chord:
        dry = mix(goblet, delayed(_halo(chord), 0.025))
        return master(dry, seconds=1.2, level=-19.5, wetness=0.18)
    return master(goblet, seconds=0.95, level=-19.5, wetness=0.08)


def arpeggio() -> Samples:
    """Starts softly and climbs above the chimes, so it adds to a chain without masking it."""
    notes, gains = pitches("C6 E6 G6 A6 C7 E7"), (0.45, 0.8, 1, 0.9, 0.7, 0.5)
    run = (
        gain * mix(glass(note, 0.5), 0.3 * bell(note, 0.5))
        for note, gain in zip(notes, gains, strict=True)
    )
    return master(sequence(run, gap=0.07), seconds=0.9, level=-26.5, wetness=0.35)


def drone() -> Samples:
    """A low open fifth that darkens as it dies. A phone plays only its harmonics."""
    time = timeline(_DRONE_SECONDS)
    brightness = np.linspace(4.6, 2.6, len(time))
    fifth = mix(*(pad(note, brightness) for note in pitches("A2 E3")))
    held = faded(mix(fifth, 0.7 * pad(pitch("A3"), 0.6 * brightness)), attack=0.05, release=1)
    dry = mix(held * decay(time, 16), 0.6 * thud(pitch("A3"), 0.9))
    return master(dry, seconds=_DRONE_SECONDS, level=-24, wetness=0.25)


def win() -> Samples:
    """A call, the same call a step up the chord, and then the whole chord in a shower of glass."""
    dry = mix(
        0.8 * _call("G4 C5 E5 G5"),
        delayed(0.9 * _call("C5 E5 G5 A5"), 0.48),
        delayed(0.08 * whoosh(0.7, 900, 3000, crest=0.7), 0.45),
        delayed(_radiant_chord(), 0.96),
    )
    return master(dry, seconds=2.6, level=-18, wetness=0.28)


def _goblet(note: float, ring: float) -> Samples:
    # Without the octave above, the low tiers would sound like wood on a phone.
    sheen = min(0.6, 230 / note) * glass(2 * note, 0.75 * ring)
    # Eased in, and the octave a moment late, so that it leaves the hard peak to the clack.
    strike = mix(glass(note, ring), delayed(sheen, 0.018), 0.15 * bell(note, ring))
    return faded(strike, attack=0.009, release=ring / 4)


def _halo(chord: list[float]) -> Samples:
    """The chord strummed upwards over a glow of its lowest two notes."""
    strum = sequence((bell(note, 1) for note in chord), gap=0.028)
    bed = mix(*(glow(note, 1.1) for note in chord[:2]))
    return mix(0.3 * strum, 0.09 * bed)


def _call(notes: str) -> Samples:
    struck = (mix(mallet(note, 0.5), 0.6 * bell(note, 0.7)) for note in pitches(notes))
    return sequence(struck, gap=0.08)


def _radiant_chord() -> Samples:
    strum = sequence((bell(note, 2.2) for note in pitches("C5 G5 E6 G6")), gap=0.016)
    bed = mix(*(glow(note, 1.65, crest=0.2) for note in pitches("C4 G4 E5 C6")))
    notes = pitches("C7 G6 E7 C7 A6 D7 G6 C7")
    shower = sequence((0.88**index * glass(note, 0.5) for index, note in enumerate(notes)), 0.11)
    return mix(glass(pitch("C6"), 2.2), 0.48 * strum, 0.2 * bed, delayed(0.3 * shower, 0.2))

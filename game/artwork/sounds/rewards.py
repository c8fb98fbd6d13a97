"""Clears and records: the loudest sounds, with headroom left for all of them at once."""

from game.artwork.sounds.synth.mastering import master
from game.artwork.sounds.synth.noise import contact, whoosh
from game.artwork.sounds.synth.scale import pitch, pitches
from game.artwork.sounds.synth.signals import Samples, delayed, mix, sequence
from game.artwork.sounds.synth.voices import bell, bubble, glass, glow, mallet

# Each rung is its own note, then the quiet grace notes that follow it. The ladder stops at E6,
# an octave under the range where the ear is most easily tired.
_LADDER = (
    "C5 G5",
    "D5 A5",
    "E5 A5 E6",
    "G5 D6 G6",
    "A5 E6 A6",
    "C6 E6 G6 C7",
    "D6 G6 A6 D7",
    "E6 G6 A6 C7 E7",
)
RUNGS = len(_LADDER)


def clear(wave: int) -> Samples:
    """The pop and chime for a cascade's `wave`, from 1 to RUNGS."""
    note, *graces = pitches(_LADDER[wave - 1])
    richness = (wave - 1) / (RUNGS - 1)
    flourish = sequence((glass(grace, 0.45) for grace in graces), gap=0.04)
    dry = mix(
        _pop(note),
        delayed(_chime(note, richness), 0.02),
        delayed((0.28 + 0.14 * richness) * flourish, 0.07),
    )
    return master(dry, seconds=0.7 + 0.2 * richness, level=-19, wetness=0.16 + 0.08 * richness)


def big_clear() -> Samples:
    """Starts softly and stays above the ladder, so it adds to a clear without masking it."""
    notes = pitches("G6 C7 A6 E7 D7 G7 C7 E7 A6")
    shards = (0.84**index * glass(note, 0.3) for index, note in enumerate(notes))
    dry = mix(
        delayed(sequence(shards, gap=0.042), 0.03), 0.06 * whoosh(0.4, 2600, 4400, crest=0.15)
    )
    return master(dry, seconds=0.72, level=-26, wetness=0.35)


def best() -> Samples:
    """Three quick steps up to a held chord."""
    steps = (mix(mallet(note, 0.35), 0.5 * bell(note, 0.4)) for note in pitches("G5 C6 E6"))
    dry = mix(0.9 * sequence(steps, gap=0.1), delayed(_final_chord(), 0.33))
    return master(dry, seconds=1.3, level=-18, wetness=0.24)


def _pop(note: float) -> Samples:
    return mix(1.1 * bubble(note, 0.1), 0.24 * contact(2600, 0.05))


def _chime(note: float, richness: float) -> Samples:
    """Glass, with more bell and more body from the octave below as `richness` goes 0 to 1."""
    return mix(
        glass(note, 0.8),
        # Without the octave above, the low rungs would sound like wood on a phone.
        0.45 * (1 - richness) * glass(2 * note, 0.6),
        (0.15 + 0.25 * richness) * bell(note, 0.7),
        (0.15 + 0.35 * richness) * mallet(note / 2, 0.45),
        0.1 * richness * glow(note / 2, 0.7),
    )


def _final_chord() -> Samples:
    strum = sequence((bell(note, 1.2) for note in pitches("C5 G5 C6 E6")), gap=0.014)
    bed = mix(*(glow(note, 0.95, crest=0.15) for note in pitches("C4 G4 E5")))
    glitter = sequence((glass(note, 0.45) for note in pitches("C7 G6 E7 C7")), gap=0.085)
    top = glass(pitch("G6"), 1.2)
    return mix(0.7 * top, 0.42 * strum, 0.16 * bed, delayed(0.16 * glitter, 0.16))

"""Drop: gems landing, gems merging and the well filling up."""

from game.artwork.sounds.synth.envelopes import faded
from game.artwork.sounds.synth.mastering import master
from game.artwork.sounds.synth.noise import contact
from game.artwork.sounds.synth.scale import pitch, pitches
from game.artwork.sounds.synth.signals import Samples, delayed, mix, sequence
from game.artwork.sounds.synth.voices import bell, glass, glow, mallet, thud, triangle

# Keyed by the tier a merge makes. Each pair starts one step under the note that ended the one
# before, so a chain is heard as one climbing tune.
CHIMES = {2: "A4 D5", 3: "C5 E5", 4: "D5 G5", 5: "E5 A5", 6: "G5 C6", 7: "A5 D6", 8: "C6 E6"}


def land() -> Samples:
    # The triangle sits just inside a phone speaker's range; the knock under it gives the weight.
    dry = mix(triangle(pitch("E4"), 0.22), 0.7 * thud(pitch("A3"), 0.2), 0.08 * contact(800))
    return master(dry, seconds=0.24, level=-29, wetness=0.08)


def merge(tier: int) -> Samples:
    """Two rising notes, short enough to have faded when the next merge of a chain comes."""
    first, second = pitches(CHIMES[tier])
    richness = (tier - min(CHIMES)) / (max(CHIMES) - min(CHIMES))
    notes = (0.7 * _chime(first, 0.36, richness), _chime(second, 0.85, richness))
    # MP3 smears a hard attack backwards, which at the very start would be a click.
    dry = faded(sequence(notes, gap=0.085), attack=0.005, release=0.1)
    return master(dry, seconds=0.72, level=-19, wetness=0.12)


def game_over() -> Samples:
    """A phrase that slows as it falls and settles on the home chord: an ending, not a rebuke."""
    notes, starts = pitches("C6 A5 G5 E5 D5 C5"), (0, 0.17, 0.35, 0.55, 0.78, 1.06)
    phrase = [
        delayed(mix(mallet(note, 0.8 + start), 0.35 * bell(note, 0.9 + start)), start)
        for note, start in zip(notes, starts, strict=True)
    ]
    bed = mix(*(glow(note, 1.3, crest=0.3) for note in pitches("C4 E4 G4")))
    return master(mix(*phrase, delayed(0.13 * bed, 0.85)), seconds=2.1, level=-23, wetness=0.26)


def _chime(note: float, ring: float, richness: float) -> Samples:
    """A bell whose glassy octave above gives way to body below as `richness` goes 0 to 1."""
    return mix(
        0.6 * bell(note, ring),
        0.55 * glass(note, ring),
        (0.22 - 0.12 * richness) * glass(2 * note, 0.7 * ring),
        0.4 * richness * mallet(note / 2, 0.7 * ring),
    )

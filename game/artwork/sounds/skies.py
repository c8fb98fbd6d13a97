"""The change of Cascade's sky."""

from game.artwork.sounds.gestures import chord, run, sprinkles
from game.artwork.sounds.synth.mastering import master
from game.artwork.sounds.synth.noise import whoosh
from game.artwork.sounds.synth.signals import Samples, delayed, mix
from game.artwork.sounds.synth.voices import glass


def new_sky() -> Samples:
    """A sweep of glass that opens on a wide chord, as long as the sky takes to change."""
    sweep = run(glass, "C5 D5 E5 G5 A5 C6 D6", 0.6, gap=0.06, growth=1.04)
    dry = mix(
        0.55 * sweep,
        0.06 * whoosh(0.7, 700, 2400, crest=0.6),
        delayed(chord("C5 G5 D6 E6", 1.4), 0.45),
        delayed(0.2 * sprinkles("G6 C7 A6 E7", 0.13), 0.7),
    )
    return master(dry, seconds=1.8, level=-20, wetness=0.34)

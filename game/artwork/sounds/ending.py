"""The party at the end of the Trail."""

from game.artwork.sounds.gestures import chord, run, sprinkles
from game.artwork.sounds.results import trumpets
from game.artwork.sounds.synth.envelopes import decay, faded
from game.artwork.sounds.synth.mastering import master
from game.artwork.sounds.synth.noise import band, whoosh
from game.artwork.sounds.synth.scale import pitch
from game.artwork.sounds.synth.signals import Samples, delayed, mix, timeline
from game.artwork.sounds.synth.textures import boom, contour, crackle, flutter, whistle
from game.artwork.sounds.synth.voices import thud

# The fanfare's last chord, which the crown lands on.
CROWNING = 1.5
_CALLS = (
    (0, "G4", 0.1),
    (0.11, "G4", 0.1),
    (0.22, "C5 G4", 0.26),
    (0.5, "C5 G4", 0.1),
    (0.61, "E5 C5", 0.1),
    (0.72, "G5 E5", 0.26),
    (1.0, "E5 C5", 0.14),
    (1.16, "G5 D5", 0.14),
    (1.32, "A5 D5", 0.16),
    (CROWNING, "C6 G5 E5 C5", 0.85),
)


def fanfare() -> Samples:
    """Three calls, each higher, over a drum roll that swells into the last chord."""
    calls = (delayed(trumpets(notes, seconds), start) for start, notes, seconds in _CALLS)
    roll = 0.07 * run(thud, "G3 " * 12, 0.14, gap=0.06, growth=1.14)
    crown = mix(0.5 * boom(pitch("C4"), 0.6), 0.7 * chord("C4 G4 E6 G6", 1.2))
    glitter = 0.3 * sprinkles("G6 C7 E7 D7 G6 C7", 0.08)
    dry = mix(*calls, delayed(roll, 0.76), delayed(crown, CROWNING), delayed(glitter, 1.62))
    return master(dry, seconds=2.35, level=-18.5, wetness=0.3)


def rocket() -> Samples:
    path = contour(0.5, (900, 1600, 2100)) * flutter(0.5, 24, 0.012)
    tone = faded(whistle(path) * decay(timeline(0.5), 2), attack=0.02, release=0.25)
    dry = mix(0.4 * tone, 0.5 * whoosh(0.5, 700, 2000, crest=0.15))
    return master(dry, seconds=0.4, level=-31, wetness=0.2)


def firework() -> Samples:
    """A thump far off, its rumble, and a few sparks."""
    return master(_burst(sparks=9, level=0.2), seconds=0.52, level=-25, wetness=0.4)


def crackling() -> Samples:
    return master(_burst(sparks=36, level=0.55), seconds=0.62, level=-25, wetness=0.4)


def _burst(sparks: int, level: float) -> Samples:
    rumble = faded(band(0.8, 560, 320) * decay(timeline(0.8), 1.1), attack=0.01, release=0.3)
    sizzle = delayed(level * crackle(0.45, sparks, 2100), 0.14)
    return mix(0.8 * boom(pitch("G3"), 0.35), 0.2 * rumble, sizzle)

"""Special candies being made and fired. A clear always sounds with them, so they sit under it."""

from game.artwork.sounds.gestures import burst, chord, dart, run, sparks, sprinkles, sweet, zipper
from game.artwork.sounds.synth.envelopes import swell
from game.artwork.sounds.synth.mastering import master
from game.artwork.sounds.synth.noise import contact, whoosh
from game.artwork.sounds.synth.scale import pitch, pitches
from game.artwork.sounds.synth.signals import Samples, delayed, mix, sequence
from game.artwork.sounds.synth.textures import contour, crackle, flutter, vowel, whistle
from game.artwork.sounds.synth.voices import bubble, glass, mallet


def make_striped() -> Samples:
    """Zipped up, and two bright stripes. Like each birth, it lands after the clear's attack."""
    stripes = run(glass, "G6 C7", 0.36, gap=0.06)
    dry = mix(0.6 * zipper("G5 G6", 0.16), delayed(stripes, 0.12))
    return master(dry, seconds=0.5, level=-23, wetness=0.2)


def make_wrapped() -> Samples:
    """A twist of the wrapper at each end, and a plump chord."""
    twists = sequence((crackle(0.05, 6, 1900), crackle(0.05, 7, 2500)), gap=0.075)
    dry = mix(0.7 * twists, delayed(run(sweet, "G4 E5 C6", 0.5, gap=0.022), 0.15))
    return master(dry, seconds=0.55, level=-23, wetness=0.18)


def make_bomb() -> Samples:
    """Every note of the scale, as it holds every colour."""
    rainbow = run(glass, "C6 D6 E6 G6 A6 C7", 0.25, gap=0.034, growth=1.08)
    halo = chord("G5 D6 G6", 0.8)
    shimmer = halo * flutter(1, 13, 0.45)[: len(halo)]
    dry = mix(0.4 * rainbow, delayed(mix(shimmer, 0.3 * sprinkles("E7 C7 D7 A6", 0.07)), 0.2))
    return master(dry, seconds=0.8, level=-22, wetness=0.3)


def make_fish() -> Samples:
    """Two gulps and a chirp."""
    path = contour(0.2, pitches("G5 E6 D6 G6")) * flutter(0.2, 24, 0.03)
    chirp = whistle(path) * swell(0.2, crest=0.3)
    dry = mix(run(bubble, "E5 A5", 0.14, gap=0.075), delayed(0.4 * chirp, 0.14))
    return master(dry, seconds=0.42, level=-24, wetness=0.16)


def beam() -> Samples:
    dry = mix(zipper("C7 G5 C5 G4", 0.32), 0.12 * contact(2600))
    return master(dry, seconds=0.4, level=-23, wetness=0.14)


def blast() -> Samples:
    """It swells for a moment first, which keeps its thump off the clear's attack."""
    dry = mix(0.4 * bubble(pitch("G4"), 0.08), delayed(burst("A3", 0.7), 0.045))
    return master(dry, seconds=0.58, level=-24.5, wetness=0.16)


def zap() -> Samples:
    hum = whistle(contour(0.55, pitches("C5 G5")), edge=1.3) * flutter(0.55, 33, 0.8)
    arcs = sparks("G6 C6 A6 E6 C7 D6 G6 E6 A6 C7", gap=0.048)
    return master(mix(arcs, 0.1 * hum * swell(0.55, 0.3)), seconds=0.7, level=-23, wetness=0.2)


def swim() -> Samples:
    dry = mix(dart("G4 D5 C5 G5 E5 C6 E6", gap=0.047), 0.08 * whoosh(0.36, 500, 1400))
    return master(dry, seconds=0.48, level=-25, wetness=0.16)


def bite() -> Samples:
    """Teeth, "nom", and a swallow."""
    nom = vowel(contour(0.11, pitches("A4 E4")), contour(0.11, (1700, 600))) * swell(0.11, 0.2)
    teeth = mix(0.25 * contact(2000), 0.5 * mallet(pitch("A5"), 0.05))
    dry = mix(teeth, delayed(0.8 * nom, 0.012), delayed(0.6 * bubble(pitch("D5"), 0.1), 0.1))
    return master(dry, seconds=0.25, level=-27, wetness=0.1)

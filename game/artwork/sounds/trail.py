"""Candy Trail: its stars, goals, boosters and map."""

from game.artwork.sounds.gestures import chord, run, sprinkles, sweet, toot, zipper
from game.artwork.sounds.synth.envelopes import swell
from game.artwork.sounds.synth.mastering import master
from game.artwork.sounds.synth.noise import whoosh
from game.artwork.sounds.synth.scale import pitch, pitches
from game.artwork.sounds.synth.signals import Samples, delayed, mix
from game.artwork.sounds.synth.textures import boom, contour, crackle, flutter, whistle
from game.artwork.sounds.synth.voices import bell, bubble, glass, glow, mallet, stone, thud

# Each star's own note, the chord under it and the glints after it. The three spell the home chord.
STARS = {
    1: ("C6", "C5 G5", "G6"),
    2: ("E6", "C5 G5 C6", "G6 C7"),
    3: ("G6", "C5 G5 C6 E6", "C7 E7 A6 D7 C7"),
}


def star(number: int) -> Samples:
    """Stamped onto the card, and ringing longer than the star before."""
    note, under, glints = STARS[number]
    seconds = 0.45 + 0.2 * number
    dry = mix(
        0.35 * thud(pitch("C4"), 0.14),
        delayed(mix(glass(pitch(note), 1.5 * seconds), 0.4 * bell(pitch(note), seconds)), 0.008),
        delayed(0.45 * chord(under, seconds), 0.025),
        delayed(0.28 * sprinkles(glints, 0.075), 0.11),
    )
    return master(dry, seconds=seconds, level=-20.5 + 0.75 * number, wetness=0.24)


def goal() -> Samples:
    """A tick in a box: a short stroke down, a long one up."""
    strokes = mix(run(sweet, "A5 G5", 0.16, gap=0.07), delayed(chord("C6 E6 G6", 0.7), 0.17))
    return master(strokes, seconds=0.64, level=-21, wetness=0.22)


def smash() -> Samples:
    """A toy mallet: the bonk, its squeak and the pieces."""
    bonk = mix(boom(pitch("C4"), 0.35), 0.6 * stone(pitch("G4"), 0.2))
    squeak = whistle(contour(0.13, pitches("C6 A6 E6")), edge=0.4) * swell(0.13, crest=0.4)
    pieces = mix(0.5 * crackle(0.2, 14, 1800), 0.25 * sprinkles("A6 E6 G6", 0.05))
    dry = mix(bonk, delayed(0.22 * squeak, 0.04), delayed(pieces, 0.06))
    return master(dry, seconds=0.46, level=-24.5, wetness=0.14)


def rush() -> Samples:
    """A slide whistle over a racing scale, and a bugle call to set it all off."""
    slide = whistle(contour(0.5, pitches("C5 C7")) * flutter(0.5, 12, 0.03)) * swell(0.5, 0.75)
    scale = run(sweet, "C4 E4 G4 A4 C5 D5 E5 G5 A5 C6 D6", 0.16, gap=0.042, growth=1.04)
    call = mix(run(toot, "G5 G5", 0.09, gap=0.1), delayed(toot(pitch("C6"), 0.45), 0.2))
    fizz = mix(0.8 * chord("C5 E5 G5 E6", 0.8), 0.3 * sprinkles("G6 C7 A6 E7 C7", 0.06))
    dry = mix(0.5 * scale, 0.2 * slide, delayed(0.8 * call, 0.48), delayed(fizz, 0.68))
    return master(dry, seconds=1.3, level=-19, wetness=0.22)


def convert() -> Samples:
    """Dry and over in a tenth of a second, so that a burst of them does not smear."""
    dry = mix(bubble(pitch("E6"), 0.09), 0.4 * zipper("A5 A6", 0.06))
    return master(dry, seconds=0.1, level=-31, wetness=0.03)


def rescue() -> Samples:
    """A second wind: a harp sweeps up out of the minor chord of defeat into the major."""
    sweep = run(mallet, "A4 C5 E5 A5 G5 C6 E6", 0.45, gap=0.055, growth=1.06)
    warmth = mix(*(glow(note, 0.8, crest=0.4) for note in pitches("C5 E5 G5")))
    top = delayed(run(bell, "G6 C6", 0.7, gap=0.02), 0.4)
    dry = mix(0.6 * sweep, delayed(0.2 * warmth, 0.15), 0.5 * top, 0.05 * whoosh(0.5, 700, 2400))
    return master(dry, seconds=0.95, level=-21, wetness=0.3)


def advance() -> Samples:
    """A spring off one stone, and a two-footed landing on the next."""
    path = contour(0.22, pitches("G4 G5 C6 A5")) * flutter(0.22, 22, 0.04)
    hop = whistle(path, edge=0.5) * swell(0.22, crest=0.2)
    dry = mix(0.5 * hop, delayed(run(sweet, "G5 C6", 0.3, gap=0.06), 0.24))
    return master(dry, seconds=0.54, level=-24, wetness=0.14)

"""What stands in the way, each in the voice of its own material and clear of the chimes."""

from game.artwork.sounds.gestures import burst, chord, run, sweet
from game.artwork.sounds.synth.envelopes import decay, faded, swell
from game.artwork.sounds.synth.mastering import master
from game.artwork.sounds.synth.noise import band, contact, whoosh
from game.artwork.sounds.synth.scale import pitch, pitches
from game.artwork.sounds.synth.signals import Samples, delayed, mix, sequence, timeline
from game.artwork.sounds.synth.textures import boom, contour, crackle, flutter, vowel, whistle
from game.artwork.sounds.synth.voices import bubble, glass, mallet, stone, thud, triangle


def jelly() -> Samples:
    path = contour(0.2, pitches("E4 A3 G4")) * flutter(0.2, 28, 0.09)
    squash = vowel(path, contour(0.2, (1900, 550, 1500))) * swell(0.2, crest=0.15)
    drips = delayed(0.45 * run(bubble, "A5 E5 C6", 0.06, gap=0.04), 0.07)
    dry = mix(squash, drips, 0.08 * whoosh(0.12, 2200, 800, crest=0.15))
    return master(dry, seconds=0.28, level=-26, wetness=0.1)


def unlock() -> Samples:
    """The strap creaks and snaps, and its ends fly up."""
    snap = mix(stone(pitch("D6"), 0.09), 0.6 * triangle(pitch("D5"), 0.16))
    ends = delayed(0.55 * run(mallet, "A5 D6", 0.2, gap=0.05), 0.08)
    dry = mix(0.4 * stone(pitch("G5"), 0.05), delayed(snap, 0.035), ends)
    return master(dry, seconds=0.3, level=-28, wetness=0.12)


def crunch() -> Samples:
    bites = sequence((crackle(0.08, 16, 1300), 0.8 * crackle(0.12, 18, 950)), gap=0.075)
    body = run(thud, "D4 C4", 0.13, gap=0.075, growth=0.8)
    return master(mix(bites, 0.4 * body), seconds=0.28, level=-29, wetness=0.08)


def spread() -> Samples:
    """Slow, thick and sinking, then a last glug."""
    path = contour(0.4, pitches("C4 D4 A3 G3")) * flutter(0.4, 11, 0.05)
    ooze = vowel(path, contour(0.4, (480, 950, 700, 420))) * swell(0.4, crest=0.4)
    glugs = run(bubble, "A4 G4 E4", 0.16, gap=0.15)
    return master(mix(ooze, 0.55 * glugs), seconds=0.5, level=-27, wetness=0.1)


def frosting() -> Samples:
    crack = mix(0.7 * stone(pitch("A6"), 0.07), 0.7 * crackle(0.09, 12, 2300))
    splinters = run(glass, "D7 A6 C7 G6", 0.16, gap=0.034, growth=0.8)
    dry = faded(mix(crack, delayed(0.5 * splinters, 0.025)), attack=0.003, release=0.02)
    return master(dry, seconds=0.34, level=-29, wetness=0.2)


def swirl() -> Samples:
    """A jaw harp: the pitch and the mouth wobble together, and settle."""
    time = timeline(0.4)
    wobble = (flutter(0.4, 15, 1) - 1) * decay(time, 1.1)
    path = pitch("A3") * (1 - 0.3 * decay(time, 0.15) + 0.1 * wobble)
    twang = vowel(path, contour(0.4, (600, 1500, 1100)) * (1 + 0.35 * wobble)) * decay(time, 1)
    return master(faded(twang, 0.004, 0.1), seconds=0.4, level=-27, wetness=0.08)


def hatch() -> Samples:
    """Two pecks, a pop and a cheep."""
    pecks = run(stone, "E6 G6", 0.05, gap=0.06)
    pop = mix(bubble(pitch("G5"), 0.12), 0.4 * crackle(0.06, 7, 2200))
    cheep = whistle(contour(0.09, pitches("E6 C7 A6"))) * swell(0.09, crest=0.4)
    dry = mix(0.6 * pecks, delayed(pop, 0.12), delayed(0.4 * sequence((cheep, cheep), 0.1), 0.19))
    return master(dry, seconds=0.46, level=-26, wetness=0.14)


def collect() -> Samples:
    """It slides down, plops into the basket and is thanked."""
    slide = whistle(contour(0.12, pitches("G6 G5"))) * swell(0.12, crest=0.25)
    thanks = mix(bubble(pitch("C5"), 0.14), delayed(run(sweet, "E5 G5 E6", 0.5, gap=0.07), 0.04))
    return master(mix(0.3 * slide, delayed(thanks, 0.1)), seconds=0.66, level=-21, wetness=0.2)


def fuse() -> Samples:
    """A double tick with a spit of the fuse, so that it is not taken for the clock."""
    spit = band(0.14, 2600, 900) * swell(0.14, crest=0.3)
    dry = mix(run(stone, "A5 A5", 0.08, gap=0.07, growth=0.8), 0.07 * spit)
    return master(dry, seconds=0.19, level=-30, wetness=0.08)


def explode() -> Samples:
    """A cartoon bang and falling crumbs. It has no bright chord, being no reward."""
    fall = whistle(contour(0.7, pitches("A5 A4 A3")), edge=0.8) * swell(0.7, crest=0.15)
    dry = mix(
        burst("A3", 1.3),
        delayed(0.7 * boom(pitch("E3"), 1), 0.09),
        0.2 * contact(1200, 0.09),
        delayed(mix(0.16 * fall, 0.3 * chord("A3 E4", 1)), 0.08),
        delayed(0.25 * crackle(0.6, 17, 1100), 0.3),
    )
    return master(dry, seconds=1.15, level=-22.5, wetness=0.28)

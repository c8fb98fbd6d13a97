"""What only a level or a pasted board has: pouring candy, machines, portals and the cake."""

import numpy as np

from game.artwork.sounds.gestures import burst, chord, run, sprinkles, sweet, toot
from game.artwork.sounds.synth.envelopes import swell
from game.artwork.sounds.synth.mastering import master
from game.artwork.sounds.synth.noise import band, contact, whoosh
from game.artwork.sounds.synth.scale import pitch, pitches
from game.artwork.sounds.synth.signals import Samples, delayed, mix, sequence
from game.artwork.sounds.synth.textures import contour, crackle, flutter, vowel, whistle
from game.artwork.sounds.synth.voices import bubble, glass, mallet, stone, thud

# When the cake bursts, after its platter has wound up.
_BANG = 0.45


def pour() -> Samples:
    """Boiled sweets tumbling into a jar. It is short, and overlaps itself while a pour lasts."""
    random, notes = np.random.default_rng(4), pitches("G5 A5 C6 D6 E6 G6 A6")
    knocks = [
        delayed(
            random.uniform(0.45, 1) * (stone if number % 3 else glass)(random.choice(notes), 0.07),
            0.019 * (number + random.uniform(0, 0.9)),
        )
        for number in range(20)
    ]
    rush = band(0.44, 1100, 700) * swell(0.44, crest=0.35)
    return master(mix(*knocks, 0.06 * rush), seconds=0.48, level=-29, wetness=0.12)


def dispense() -> Samples:
    """A catch clicks, and a sweet pops out of the spout."""
    catch = run(stone, "E6 A5", 0.04, gap=0.03)
    dry = mix(0.5 * catch, delayed(bubble(pitch("D5"), 0.11), 0.05))
    return master(dry, seconds=0.2, level=-31, wetness=0.08)


def portal() -> Samples:
    """Sucked down, and let out again higher up."""
    path = contour(0.3, pitches("A5 D5 A5 E6")) * flutter(0.3, 26, 0.035)
    warp = whistle(path, edge=0.3) * swell(0.3, crest=0.2)
    shimmer = delayed(0.4 * run(glass, "E6 A6 D7", 0.2, gap=0.04, growth=0.8), 0.17)
    dry = mix(0.7 * warp, 0.12 * whoosh(0.3, 700, 2200), shimmer)
    return master(dry, seconds=0.46, level=-29, wetness=0.28)


def convey() -> Samples:
    """A motor whirs under a ratchet, and stops with a knock as the pieces do."""
    path = contour(0.32, pitches("G3 D4 D4 A3")) * flutter(0.32, 36, 0.03)
    motor = vowel(path, contour(0.32, (520, 900, 600))) * swell(0.32, crest=0.45)
    ratchet = run(stone, "A5 G5 A5 G5 A5 G5 A5", 0.035, gap=0.043)
    stop = delayed(mix(thud(pitch("D4"), 0.12), 0.2 * contact(1100)), 0.3)
    return master(mix(0.45 * motor, 0.4 * ratchet, stop), seconds=0.45, level=-30, wetness=0.08)


def cake_slice() -> Samples:
    """A knife through sponge, its tap on the plate, and a hum of approval."""
    cut = mix(0.25 * whoosh(0.09, 2200, 800, crest=0.25), 0.3 * crackle(0.1, 9, 1000))
    hum = vowel(contour(0.2, pitches("E4 A4 G4")), contour(0.2, (700, 1300, 520)))
    after = mix(0.5 * glass(pitch("E6"), 0.2), 0.6 * mallet(pitch("A5"), 0.15))
    dry = mix(cut, delayed(after, 0.06), delayed(0.6 * hum * swell(0.2, crest=0.35), 0.08))
    return master(dry, seconds=0.34, level=-26, wetness=0.14)


def cake() -> Samples:
    """The last slice: a rising rattle of the plate, a party popper and a toy fanfare."""
    rattle = run(sweet, "C5 D5 E5 G5 A5 C6 D6", 0.12, gap=0.055, growth=1.12)
    fanfare = sequence((toot(pitch("G5"), 0.1), toot(pitch("C6"), 0.45)), gap=0.11)
    bang = mix(
        burst("C4", 0.7),
        0.7 * chord("C5 G5 C6 E6", 0.9),
        delayed(0.4 * fanfare, 0.08),
        delayed(0.3 * sprinkles("C7 A6 G6 E6 G6 D6", 0.06), 0.2),
    )
    return master(mix(0.25 * rattle, delayed(bang, _BANG)), seconds=1.35, level=-20, wetness=0.25)

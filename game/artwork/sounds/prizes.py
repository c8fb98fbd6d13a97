"""The reward screens: claims, the chest, stickers, the town and the race."""

from game.artwork.sounds.gestures import chord, run, sprinkles, sweet, toot
from game.artwork.sounds.synth.envelopes import faded, swell
from game.artwork.sounds.synth.mastering import master
from game.artwork.sounds.synth.noise import contact, whoosh
from game.artwork.sounds.synth.scale import pitch, pitches
from game.artwork.sounds.synth.signals import Samples, delayed, mix
from game.artwork.sounds.synth.textures import boom, contour, crackle, flutter, vowel, whistle
from game.artwork.sounds.synth.voices import bell, bubble, glass, glow, mallet, stone, thud

BURST = 0.45
"""The seconds that the chest creaks for before it flies open."""


def claim() -> Samples:
    """Sweets tipped into a pocket."""
    dry = mix(run(sweet, "G5 C6 E6", 0.3, gap=0.055), delayed(0.4 * sprinkles("G6 C7", 0.06), 0.17))
    return master(dry, seconds=0.56, level=-21, wetness=0.2)


def chest() -> Samples:
    """The latch, a hinge that strains upwards, and the burst."""
    hinge = vowel(contour(0.4, (150, 190, 175, 290)), contour(0.4, (700, 1400)))
    creak = hinge * flutter(0.4, 34, 0.8) * swell(0.4, crest=0.7)
    glitter = delayed(0.3 * sprinkles("G6 C7 A6 E7 D7 C7", 0.07), 0.1)
    burst = mix(0.9 * boom(pitch("C4"), 0.4), 0.9 * chord("C5 G5 C6 E6", 0.9), glitter)
    dry = mix(0.3 * stone(pitch("G4"), 0.1), delayed(0.16 * creak, 0.03), delayed(burst, BURST))
    return master(dry, seconds=1.35, level=-19.5, wetness=0.22)


def tear() -> Samples:
    """Foil ripping faster as it goes, and the pop of the last corner."""
    rip = whoosh(0.28, 1100, 2300, crest=0.6) * flutter(0.28, 70, 0.7)
    pop = delayed(0.5 * bubble(pitch("G5"), 0.1), 0.26)
    dry = mix(0.3 * rip, 0.6 * crackle(0.28, 30, 1900), pop)
    return master(dry, seconds=0.42, level=-26, wetness=0.1)


def sticker() -> Samples:
    """Patted onto the page."""
    pat = mix(0.4 * thud(pitch("G4"), 0.08), 0.15 * contact(1600))
    dry = mix(pat, delayed(run(sweet, "E5 A5", 0.25, gap=0.06), 0.02))
    return master(dry, seconds=0.36, level=-24, wetness=0.14)


def rare_sticker() -> Samples:
    """The same pat, and a shimmer across the foil."""
    shimmer = run(glass, "E5 A5 C6 E6 G6 A6", 0.4, gap=0.045)
    top = mix(chord("A5 E6 A6", 0.8), delayed(0.25 * sprinkles("C7 E7 D7", 0.08), 0.1))
    dry = mix(0.4 * thud(pitch("G4"), 0.08), delayed(0.6 * shimmer, 0.02), delayed(top, 0.3))
    return master(dry, seconds=1.05, level=-20.5, wetness=0.3)


def build() -> Samples:
    """Three knocks of a mallet, then the windows light one by one."""
    warmth = mix(*(glow(note, 0.7, crest=0.3) for note in pitches("C5 G5")))
    windows = mix(0.55 * run(bell, "C5 G5 C6 E6", 0.6, gap=0.075), 0.18 * warmth)
    dry = mix(0.6 * run(stone, "G4 A4 C5", 0.12, gap=0.1), delayed(windows, 0.32))
    return master(dry, seconds=1.1, level=-21, wetness=0.24)


def dash() -> Samples:
    """Clockwork feet pattering off."""
    feet = run(mallet, "G5 E5 A5 G5 C6 A5 D6 C6", 0.07, gap=0.055)
    dry = mix(feet, 0.25 * crackle(0.44, 16, 2000), 0.1 * whoosh(0.48, 600, 1700))
    return master(dry, seconds=0.56, level=-25, wetness=0.08)


def trophy() -> Samples:
    """A podium fanfare in two parts."""
    held = mix(toot(pitch("G5"), 0.6), 0.6 * toot(pitch("E5"), 0.6), 0.8 * chord("C5 G5 C6 E6", 1))
    glitter = delayed(0.28 * sprinkles("G6 C7 E7 C7", 0.08), 0.56)
    dry = mix(run(toot, "G4 C5 E5 C5", 0.1, gap=0.11), delayed(0.8 * held, 0.44), glitter)
    return master(dry, seconds=1.35, level=-19, wetness=0.24)


def streak() -> Samples:
    """A flame catching."""
    flare = mix(0.22 * whoosh(0.3, 450, 1500, crest=0.3), 0.2 * crackle(0.35, 12, 1800))
    dry = mix(flare, delayed(run(sweet, "C5 G5 D6", 0.35, gap=0.07, growth=1.15), 0.08))
    return master(dry, seconds=0.64, level=-22.5, wetness=0.18)


def shield() -> Samples:
    """A blow that glances off, and leaves the shield humming."""
    clang = mix(0.5 * stone(pitch("D5"), 0.12), 0.6 * run(bell, "D5 A5 D6", 0.7, gap=0.008))
    hum = whistle(contour(0.5, pitches("A5 A5"))) * flutter(0.5, 11, 0.6)
    dry = mix(clang, 0.1 * faded(hum, attack=0.1, release=0.35))
    return master(dry, seconds=0.68, level=-22.5, wetness=0.22)

"""The clock, and how a candy level goes and ends."""

from game.artwork.sounds.gestures import chord, run, sprinkles, sweet, toot
from game.artwork.sounds.synth.mastering import master
from game.artwork.sounds.synth.noise import whoosh
from game.artwork.sounds.synth.scale import pitch, pitches
from game.artwork.sounds.synth.signals import Samples, delayed, mix, sequence
from game.artwork.sounds.synth.textures import boom
from game.artwork.sounds.synth.voices import bell, glass, glow, mallet, stone


def tick() -> Samples:
    dry = mix(mallet(pitch("D6"), 0.12), 0.5 * stone(pitch("D5"), 0.07))
    return master(dry, seconds=0.13, level=-30, wetness=0.08)


def time_bonus() -> Samples:
    """The clock is wound, and its bell rings."""
    ratchet = run(stone, "D5 E5 G5 A5", 0.05, gap=0.03, growth=1.1)
    dry = mix(0.45 * ratchet, delayed(run(glass, "D6 A6", 0.6, gap=0.07), 0.12))
    return master(dry, seconds=0.52, level=-23, wetness=0.2)


def level_up() -> Samples:
    """Two flights of stairs, the second a step higher, and the landing."""
    flights = (run(sweet, notes, 0.28, gap=0.06) for notes in ("C5 E5 G5", "D5 G5 A5"))
    landing = mix(0.6 * toot(pitch("C6"), 0.5), chord("C5 G5 E6", 1))
    dry = mix(
        0.8 * sequence(flights, gap=0.22),
        delayed(landing, 0.46),
        delayed(0.25 * sprinkles("G6 C7 E7 C7", 0.08), 0.6),
    )
    return master(dry, seconds=1.2, level=-19, wetness=0.24)


def time_up() -> Samples:
    """An alarm clock rings, and runs down."""
    alarm = run(bell, "A5 C6 " * 5, 0.16, gap=0.045)
    dry = mix(0.7 * alarm, delayed(run(toot, "E5 A4", 0.36, gap=0.2), 0.48))
    return master(dry, seconds=1.1, level=-21, wetness=0.18)


def victory() -> Samples:
    """Toy trumpets in harmony: a pick-up, a turn, and the home chord under confetti."""
    calls = (
        (0, "G4", 0.12),
        (0.11, "C5 G4", 0.12),
        (0.22, "E5 C5", 0.12),
        (0.33, "G5 E5", 0.24),
        (0.6, "E5 C5", 0.12),
        (0.71, "A5 D5", 0.2),
        (0.93, "C6 G5 E5", 0.85),
    )
    fanfare = mix(*(delayed(trumpets(notes, seconds), start) for start, notes, seconds in calls))
    crown = mix(0.5 * boom(pitch("C4"), 0.5), 0.7 * chord("C4 G4 E6 G6", 1.4))
    confetti = 0.3 * sprinkles("C7 G6 E7 A6 D7 G6 C7", 0.09)
    dry = mix(fanfare, delayed(crown, 0.93), delayed(confetti, 1.1))
    return master(dry, seconds=2, level=-18.5, wetness=0.26)


def defeat() -> Samples:
    """Two sighs that come to rest on the relative minor."""
    sighs = (run(_murmur, notes, 0.8, gap=0.19) for notes in ("G5 E5", "D5 C5"))
    bed = mix(*(glow(note, 0.85, crest=0.25) for note in pitches("A3 E4 C5")))
    rest = mix(_murmur(pitch("A4"), 1.2), 0.16 * bed)
    dry = mix(sequence(sighs, gap=0.38), delayed(rest, 0.78))
    return master(dry, seconds=1.5, level=-24, wetness=0.25)


def praise() -> Samples:
    """Held tones rather than struck ones, so that it is heard through a cascade's chimes."""
    lift = run(toot, "G5 A5 C6 D6", 0.09, gap=0.055, growth=1.12)
    top = mix(toot(pitch("E6"), 0.38), 0.5 * toot(pitch("G5"), 0.38), 0.4 * glass(pitch("C7"), 0.5))
    dry = mix(0.6 * lift, delayed(top, 0.22), 0.08 * whoosh(0.35, 900, 2800, crest=0.65))
    return master(dry, seconds=0.7, level=-23, wetness=0.28)


def trumpets(notes: str, seconds: float) -> Samples:
    lead, *harmony = pitches(notes)
    under = (0.35 * toot(note, seconds) for note in harmony)
    return mix(0.7 * toot(lead, seconds), 0.35 * bell(2 * lead, 0.4), *under)


def _murmur(note: float, ring: float) -> Samples:
    return mix(0.7 * mallet(note, ring), 0.2 * toot(note, 0.4 * ring))

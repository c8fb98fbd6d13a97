"""Buttons, panels and messages. Rising means on or open; falling means off or closed."""

from game.artwork.sounds.synth.envelopes import faded
from game.artwork.sounds.synth.mastering import master
from game.artwork.sounds.synth.noise import contact, whoosh
from game.artwork.sounds.synth.scale import pitch, pitches
from game.artwork.sounds.synth.signals import Samples, delayed, mix, sample_count, sequence
from game.artwork.sounds.synth.voices import bell, bubble, glass, mallet


def tap() -> Samples:
    note = pitch("G5")
    dry = mix(0.6 * bubble(note / 2, 0.07), mallet(note, 0.16), 0.25 * glass(2 * note, 0.12))
    return master(dry, seconds=0.18, level=-29, wetness=0.08)


def switch_on() -> Samples:
    return master(_toggle("E5", "A5"), seconds=0.28, level=-26, wetness=0.1)


def switch_off() -> Samples:
    return master(_toggle("A5", "E5"), seconds=0.28, level=-28, wetness=0.1)


def open_panel() -> Samples:
    notes = sequence((glass(note, 0.4) for note in pitches("C5 G5 C6")), gap=0.045)
    dry = mix(0.35 * whoosh(0.2, 600, 1700, crest=0.35), delayed(notes, 0.02))
    return master(dry, seconds=0.48, level=-25, wetness=0.18)


def close_panel() -> Samples:
    notes = sequence((mallet(note, 0.26) for note in pitches("G5 C5")), gap=0.06)
    dry = mix(0.3 * whoosh(0.17, 1500, 550, crest=0.25), delayed(notes, 0.015))
    return master(dry, seconds=0.36, level=-27, wetness=0.14)


def notice() -> Samples:
    notes = (mix(mallet(note, 0.6), 0.4 * bell(note, 0.75)) for note in pitches("G5 C6"))
    return master(sequence(notes, gap=0.15), seconds=0.8, level=-24, wetness=0.2)


def pop() -> Samples:
    """A jewel on the home screen pops, and its shards scatter."""
    body = mix(bubble(pitch("G5"), 0.13), 0.6 * bubble(pitch("C5"), 0.16), 0.2 * contact(2400))
    notes = pitches("C6 G6 E6 C7 A6 E7")
    shards = sequence((0.82**index * glass(note, 0.36) for index, note in enumerate(notes)), 0.03)
    burst = mix(0.55 * shards, 0.07 * whoosh(0.3, 1400, 3200, crest=0.12))
    return master(mix(body, delayed(burst, 0.045)), seconds=0.5, level=-24, wetness=0.22)


def undo() -> Samples:
    """A rising shimmer played backwards, so that it swells as it falls."""
    shimmer = sequence((glass(note, 0.7) for note in pitches("G5 C6 E6 A6")), gap=0.04)
    # Cut while it still rings: reversed, a quiet tail would feel like a late answer to the tap.
    rewound = faded(shimmer[: sample_count(0.24)][::-1], attack=0.02, release=0.015)
    return master(rewound, seconds=0.38, level=-27, wetness=0.22)


def _toggle(first: str, second: str) -> Samples:
    """A light press, then the firmer note of the switch coming to rest."""
    rest = mix(mallet(pitch(second), 0.2), 0.4 * glass(pitch(second), 0.2))
    return sequence((0.8 * mallet(pitch(first), 0.1), rest), gap=0.055)

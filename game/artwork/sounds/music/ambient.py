"""The loop for the home screen and the gem modes: sixteen slow bars, two to a chord."""

from game.artwork.sounds.music import parts
from game.artwork.sounds.synth.mastering import at_level
from game.artwork.sounds.synth.room import in_hall
from game.artwork.sounds.synth.signals import Samples, delayed, mix, wrapped

# About 71 to the minute. The loop is then a whole number of MP3 frames, so both ends are encoded
# alike, and a whole number of samples at 48 kHz, the rate that most phones resample it to.
_BEAT = 0.84
_CHORD = 8 * _BEAT
_PERIOD = 8 * _CHORD

# Read downwards: Cadd9, Am7, D7sus4, Gsus2, Am, C/E, D7sus2, Gsus4. Every voice holds its note
# or moves one step of the scale, from the last chord to the first too.
_PAD_VOICES = (
    "D5 C5 C5 D5 C5 C5 C5 C5",
    "G4 G4 G4 A4 A4 G4 A4 G4",
    "E4 E4 D4 D4 E4 E4 E4 D4",
    "G3 A3 A3 G3 A3 C4 A3 G3",
)
_BASS = "C3 A2 D3 G2 A2 E3 D3 G2"

# A row to a chord, in half beats. The phrase ends on a question; its variation climbs higher,
# fills in the leaps, and comes down to lead back into the phrase.
_PHRASE = """
    .  .  E5 .  G5 .  .  .  D6 .  .  .  .  .  C6 .
    A5 .  .  .  .  .  .  .  .  .  G5 .  E5 .  .  .
    .  .  D5 .  E5 .  .  .  A5 .  .  .  .  .  G5 .
    D5 .  .  .  .  .  .  .  .  .  A4 .  D5 .  .  .
"""
_VARIATION = """
    .  .  E5 G5 A5 .  .  .  E6 .  .  .  .  D6 C6 .
    G5 .  .  .  .  .  .  .  .  .  A5 C6 D6 .  .  .
    .  .  E6 .  D6 .  .  .  A5 .  .  .  .  G5 E5 .
    G5 .  .  .  .  .  D5 .  .  .  .  .  .  .  .  .
"""


def loop() -> Samples:
    tune = in_hall(parts.melody(_PHRASE + _VARIATION, _BEAT / 2), wetness=0.45)
    struck = mix(tune, 0.6 * parts.bass(_BASS, _CHORD))
    # The pads set off a beat early, so that each chord has bloomed when the others reach it.
    piece = mix(0.42 * _pads(), delayed(struck, _BEAT))
    return at_level(wrapped(piece, _PERIOD), level=-29)


def _pads() -> Samples:
    # Each voice breathes at its own pace, so the colour of a held chord keeps changing.
    voices = (
        parts.pad_voice(line, _CHORD, breath=_PERIOD / breaths)
        for line, breaths in zip(_PAD_VOICES, (7, 5, 4, 3), strict=True)
    )
    return in_hall(mix(*voices), wetness=0.18)

"""Time Attack: a chase in A minor, driven by its bass line rather than by loud drums."""

from game.artwork.sounds.music.piece import Piece
from game.artwork.sounds.music.players import Bass, Drum, Figure, Held, Second, Tune
from game.artwork.sounds.synth.instruments import (
    brush,
    kick,
    marimba,
    pulse,
    shaker,
    steel_pan,
    strings,
    upright,
)

_A = """
    Am:    A4 .  A4 C5 E5 -  D5 C5 | Am:    E5 -  A5 -  E5 -  .  .
    F:     A4 .  A4 C5 F5 -  E5 C5 | G:     D5 -  G5 -  D5 -  .  .
    Am:    A4 .  A4 C5 E5 -  D5 C5 | C:     E5 -  G5 -  C6 -  G5 -
    Dm7:   A5 -  G5 F5 D5 -  C5 D5 | Em7:   E5 -  -  -  .  .  D5 B4
"""
_A_VARIED = """
    Am:    A4 C5 A4 C5 E5 -  D5 C5 | Am:    E5 -  A5 -  C6 -  A5 -
    F:     A5 .  A5 G5 F5 -  E5 C5 | G:     D5 -  G5 -  D6 -  .  .
    F:     C6 .  C6 A5 C6 -  A5 G5 | Em7:   G5 .  G5 E5 G5 -  E5 D5
    Am:    E5 -  C5 -  A4 -  -  -  | Am:    .  .  .  .  A4 C5 D5 E5
"""
_B = """
    Dm7:   A5 -  -  F5 -  -  D5 -  | G:     G5 -  -  -  -  -  D5 -
    C:     G5 -  -  E5 -  -  C5 -  | Fmaj7: E5 -  -  -  -  -  C5 -
    Dm7:   D5 -  -  F5 -  -  A5 -  | Am7:   C6 -  -  A5 -  -  E5 -
    Esus:  A5 -  -  -  E5 -  A5 -  | Em7:   G5 -  E5 -  D5 -  B4 -
"""
_A_LAST = """
    Am:    A4 .  A4 C5 E5 -  A5 C6 | Am:    E6 -  C6 -  A5 -  .  .
    F:     C6 .  C6 A5 F5 -  A5 C6 | G:     D6 -  B5 -  G5 -  .  .
    F:     A5 .  A5 G5 A5 -  C6 A5 | Em7:   G5 .  G5 E5 G5 -  E5 D5
    Am:    C5 -  E5 -  A5 -  -  -  | Em7:   .  .  E5 .  D5 .  B4 G4
"""

_DRIVE = (
    Bass(upright, 0.4, "1 1 8 1 1 8 1 5"),
    Drum(kick, 0.26, "x . . . x . . . | x . . . x . . x"),
    Drum(shaker, 0.15, ". x"),
)
_BACKBEAT = Drum(brush, 0.24, ". . x . . . x .")
_RUNNING = Figure(marimba, 0.34, "C4", "1 3 2 3 1 3 2 4")
_STABS = Figure(pulse, 0.2, "C4", "123 . . 123 . . 123 .")

PIECE = Piece(
    tempo=336,
    accents=(1, 0.78, 0.9, 0.82, 0.96, 0.78, 0.9, 0.82),
    wetness=0.13,
    form=(
        (_A, (Tune(pulse, 1), _RUNNING, *_DRIVE)),
        (_A_VARIED, (Tune(pulse, 0.95), Second(pulse, 0.36), _RUNNING, _BACKBEAT, *_DRIVE)),
        (_B, (Tune(steel_pan, 0.9), _STABS, Held(strings, 0.2, "E4"), *_DRIVE)),
        (_A_LAST, (Tune(pulse, 0.95), Second(steel_pan, 0.36), _RUNNING, _BACKBEAT, *_DRIVE)),
    ),
)

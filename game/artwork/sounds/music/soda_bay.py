"""Soda Bay: a calypso for steel pan and marimba in C major, lilting 3 + 3 + 2."""

from game.artwork.sounds.music.piece import Piece
from game.artwork.sounds.music.players import Bass, Drum, Figure, Held, Second, Tune
from game.artwork.sounds.synth.instruments import (
    conga,
    marimba,
    shaker,
    steel_pan,
    strings,
    upright,
    woodblock,
)

_A = """
    C:     G5 -  -  E5 -  -  G5 -  | F:     A5 -  -  C6 -  -  A5 -
    C:     G5 -  E5 G5 -  E5 C5 -  | G:     D5 -  -  -  -  -  .  .
    C:     G5 -  -  E5 -  -  G5 -  | F:     A5 -  -  C6 -  -  D6 C6
    Dm7:   A5 -  F5 A5 -  G5 F5 E5 | G:     D5 -  -  G5 -  -  .  .
"""
_A_VARIED = """
    C:     G5 -  G5 E5 -  -  G5 -  | F:     A5 -  A5 C6 -  -  A5 -
    C:     G5 -  E5 G5 -  C6 E6 -  | Am7:   E6 -  -  C6 -  -  .  .
    Dm7:   D6 -  -  A5 -  -  C6 -  | G:     B5 -  G5 D5 -  E5 G5 -
    C:     E5 -  -  C5 -  -  -  -  | C:     .  .  .  C5 D5 E5 G5 -
"""
_B = """
    F:     A5 -  -  -  -  -  G5 A5 | G:     D6 -  -  B5 -  -  G5 -
    Em7:   G5 -  -  -  -  -  E5 G5 | Am:    C6 -  -  A5 -  -  E5 -
    Dm7:   F5 -  -  A5 -  -  C6 -  | Dm7:   D6 -  C6 A5 -  -  .  .
    Gsus:  G5 -  G5 C6 -  -  D6 -  | G:     D6 -  -  -  .  D5 E5 F5
"""
_A_LAST = """
    C:     G5 -  -  E5 -  G5 C6 -  | F:     A5 -  -  C6 -  A5 C6 D6
    C:     E6 -  C6 G5 -  E5 G5 -  | Am7:   A5 -  -  -  -  -  .  .
    Dm7:   A5 -  F5 A5 -  C6 A5 -  | G:     G5 -  D5 G5 -  E5 D5 -
    C:     C5 -  -  E5 -  -  C5 -  | G:     .  .  .  D5 -  D5 E5 F5
"""

_GROOVE = (Bass(upright, 0.5, "1 - . 5 - . 8 ."), Drum(shaker, 0.12, "x . x x x . x x"))
_CONGA = Drum(conga, 0.32, ". . x . . . x x | . . x . . x . x")
_CLAVE = Drum(woodblock, 0.3, "x . . x . . x . | . . x . x . . .")
_SKANK = Figure(marimba, 0.27, "E4", ". . 123 . . 12 . 23")
_WAVES = Figure(steel_pan, 0.34, "C4", "1 2 3 4 3 2 3 2")

PIECE = Piece(
    tempo=308,
    accents=(1, 0.7, 0.8, 0.95, 0.75, 0.78, 0.92, 0.75),
    swing=0.1,
    wetness=0.17,
    form=(
        (_A, (Tune(steel_pan, 1), _SKANK, *_GROOVE)),
        (_A_VARIED, (Tune(steel_pan, 0.9), Second(marimba, 0.45), _SKANK, _CONGA, *_GROOVE)),
        (_B, (Tune(marimba, 1.1), _WAVES, Held(strings, 0.2, "G3"), _CLAVE, *_GROOVE)),
        (_A_LAST, (Tune(steel_pan, 0.9), Second(steel_pan, 0.4), _SKANK, _CONGA, _CLAVE, *_GROOVE)),
    ),
)
